import { window } from 'vscode';
import type { InstructionChange, InstructionHistory } from '../../../server/src/lsp/protocol';
import { asPlainText } from '../wording';
import type { Preview } from './preview';

const VERBS: Record<InstructionChange['kind'], string> = {
  added: 'made',
  changed: 'changed',
  moved: 'moved',
  removed: 'removed or replaced',
};

/** Where the question was asked: at a step, on the side before it or after it. The source is before the first. */
export interface Viewpoint {
  readonly step: number;
  readonly looksBack: boolean;
}

function nearest({ changes }: InstructionHistory, { step, looksBack }: Viewpoint): InstructionChange | undefined {
  return looksBack
    ? (changes.findLast((change) => change.step <= step) ?? changes[0])
    : (changes.find((change) => change.step >= step) ?? changes.at(-1));
}

async function goTo(preview: Preview, history: InstructionHistory, change: InstructionChange): Promise<void> {
  const { outcome, steps } = preview;
  const { step, kind, line } = change;
  await preview.goTo(step, line === undefined ? undefined : { line, isOnLeft: kind === 'removed' });
  const { changes } = history;
  const message = asPlainText(`${steps.all[step].name} ${VERBS[kind]} this instruction.`);
  const offer = changes.length > 1 ? [`Show All ${changes.length} Changes`] : [];
  if (!(await window.showInformationMessage(message, ...offer)) || preview.outcome !== outcome) return;
  const items = changes.map((each) => ({
    label: steps.all[each.step].name,
    description: `${each.step + 1}/${steps.all.length}, ${VERBS[each.kind]} it`,
    each,
  }));
  const picked = await window.showQuickPick(items, { title: 'Passes That Changed This Instruction' });
  if (picked && preview.outcome === outcome) await goTo(preview, history, picked.each);
}

/** Goes to the step that answers "Which pass changed this?". */
export async function showHistory(preview: Preview, viewpoint: Viewpoint): Promise<void> {
  const history = preview.outcome?.history;
  const change = history && nearest(history, viewpoint);
  if (change) return goTo(preview, history, change);
  const message = history?.isWhole
    ? 'No pass of this pipeline changes this instruction.'
    : 'This instruction could not be followed to the end of the pipeline. Until then, no pass changes it.';
  await window.showInformationMessage(message);
}
