import { type Memento, type QuickPickItem, window } from 'vscode';
import type { Status } from '../../../server/src/lsp/protocol';
import { countOfChanges, type Steps } from './steps';

const COMMON_PIPELINES = [
  'default<O2>',
  'default<O1>',
  'default<O3>',
  'default<Oz>',
  'instcombine',
  'sroa,simplifycfg',
];
const RECENT_PIPELINES = 'recentPipelines';
const RECENT_PIPELINE_COUNT = 5;

export async function pickPasses(
  passes: Status['passes'],
  chosen: readonly string[] | undefined,
): Promise<string[] | undefined> {
  const items = passes.map(({ id, summary, byDefault }) => ({
    label: id,
    description: summary,
    picked: chosen?.includes(id) ?? byDefault,
  }));
  const picked = await window.showQuickPick(items, {
    title: 'Passes to Preview',
    canPickMany: true,
    matchOnDescription: true,
  });
  return picked?.map(({ label }) => label);
}

export async function pickStep(steps: Steps): Promise<number | undefined> {
  const items = steps.all.map((step, index) => {
    const description = `${index + 1}/${steps.all.length}, ${countOfChanges(step)}${index === steps.index ? ' (shown)' : ''}`;
    return { label: step.name, description, index };
  });
  return (await window.showQuickPick(items, { title: 'Go to Pass', placeHolder: 'Search by name' }))?.index;
}

/** Offers recent and common pipelines, and takes any other that is typed. */
export async function pickPipeline(memory: Memento): Promise<string | undefined> {
  const recent = memory.get<string[]>(RECENT_PIPELINES, []);
  const pipeline = await pickOrType([...recent, ...COMMON_PIPELINES]);
  if (pipeline)
    await memory.update(RECENT_PIPELINES, [...new Set([pipeline, ...recent])].slice(0, RECENT_PIPELINE_COUNT));
  return pipeline;
}

function pickOrType(offered: readonly string[]): Promise<string | undefined> {
  const itemsFor = (typed: string): QuickPickItem[] =>
    [...new Set([typed.trim(), ...offered])].filter(Boolean).map((label) => ({ label }));
  const picker = window.createQuickPick();
  picker.title = 'Preview an opt Pipeline';
  picker.placeholder = 'Choose one, or type what you would give to opt -passes=';
  picker.items = itemsFor('');
  picker.onDidChangeValue((typed) => (picker.items = itemsFor(typed)));
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    // The list lags behind fast typing, and is then empty.
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.label ?? picker.value.trim()));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
