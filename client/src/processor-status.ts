import { type QuickPickItem, StatusBarAlignment, window } from 'vscode';
import type { Status } from '../../server/src/lsp/protocol';
import { AUTO } from './target-pickers';
import { originOf } from './origins';

type Processor = NonNullable<Status['processor']>;

const MOST_SHOWN = 2;

function describe({ cpus }: Processor): string {
  if (!cpus.length) return 'Processor: unknown';
  const more = cpus.length > MOST_SHOWN ? ` and ${cpus.length - MOST_SHOWN} more` : '';
  return `Processor: ${cpus.slice(0, MOST_SHOWN).join(', ')}${more}`;
}

function explain(processor: Processor): string {
  const { cpus, features, backEnd } = processor;
  const strangers = cpus.filter((cpu) => !backEnd.cpus.includes(cpu));
  return [
    cpus.length
      ? `${cpus.join(', ')}, ${originOf(processor)}.`
      : `The file names no processor, so a call is flagged only if no ${backEnd.name} processor compiles it.`,
    features && `Features: ${features.replaceAll(',', ' ')}`,
    strangers.length && `LLVM ${backEnd.release} has no ${backEnd.name} processor named ${strangers.join(' or ')}.`,
    `Calls are judged as by LLVM ${backEnd.release}. Click to try another processor on this file.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The item beside the target's, for a back end whose processors irlens knows. */
export class ProcessorItem {
  private readonly item = window.createStatusBarItem('processor', StatusBarAlignment.Right, 99.9);

  constructor() {
    this.item.name = 'IR Lens Processor';
    this.item.command = 'irlens.pickProcessor';
  }

  show(processor: Processor | undefined): void {
    if (!processor) return this.item.hide();
    // A name comes from the file, and must not be read as an icon.
    this.item.text = describe(processor).replaceAll('$(', '\\$(') + (processor.source === 'file' ? ' (trying)' : '');
    this.item.tooltip = explain(processor);
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}

export async function pickProcessor(processor: Processor): Promise<string | undefined> {
  const { cpus, backEnd } = processor;
  const items: QuickPickItem[] = [
    { label: AUTO, description: 'Follow the file and the settings' },
    ...backEnd.cpus
      .toSorted((a, b) => Number(cpus.includes(b)) - Number(cpus.includes(a)))
      .map((label) => ({ label, description: cpus.includes(label) ? originOf(processor) : undefined })),
  ];
  const picked = await window.showQuickPick(items, {
    title: `Try Another ${backEnd.name} Processor`,
    placeHolder: 'It replaces the processor and the features of every function. The text stays as it is',
  });
  return picked?.label;
}
