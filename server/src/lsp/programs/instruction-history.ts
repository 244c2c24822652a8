import { pairInstructions, type Definition, type ListedInstruction } from '../../dialects/llvm/editor/definitions';
import { LineIndex } from '../../text/line-index';
import type { InstructionChange, InstructionHistory, SteppedPreview } from '../protocol';
import { outputOf } from './complaint';
import { fateOf } from './instruction-fate';
import { definitionsOfText, printedFunction } from './modules';
import { stepThrough } from './opt';
import { invocationOf, type OptRun } from './opt-run';
import { Refusal } from './process';

/** An instruction of the source, or of the text after some of the steps. */
export interface Followed {
  readonly definition: Definition;
  readonly index: number;
  readonly afterSteps?: number;
}

type Shown = SteppedPreview & { readonly runs: readonly number[] };

const instructionsIn = (text: string, name: string): ListedInstruction[] =>
  definitionsOfText(printedFunction(text, name) ?? '')[0]?.instructions() ?? [];

/** Of an instruction in a function or a module as `opt` prints it. */
function lineIn(text: string, name: string, index: number): number | undefined {
  const start = instructionsIn(text, name)[index]?.span.start;
  if (start === undefined) return undefined;
  return new LineIndex(text).positionAt(text.indexOf(printedFunction(text, name)!) + start).line;
}

/**
 * The steps that made, changed, moved or removed an instruction. Numbers change with every step, so the pipeline runs
 * once more, with a name for each value.
 */
export async function historyOf(optRun: OptRun, shown: Shown, followed: Followed): Promise<InstructionHistory> {
  const { definition, afterSteps } = followed;
  const { name } = definition;
  const named = await outputOf(invocationOf({ ...optRun, pipeline: 'instnamer' }));
  const { log, stepped } = await stepThrough({ ...optRun, text: named });
  const texts = [log.before ?? named, ...log.steps.map(({ text }) => text)];
  const listings: ListedInstruction[][] = [];
  const listingAt = (state: number): ListedInstruction[] => (listings[state] ??= instructionsIn(texts[state], name));

  const first = afterSteps ? log.runs.filter((run) => run <= shown.runs[afterSteps - 1]).length : 0;
  const own = definition.instructions();
  const start = pairInstructions(own, listingAt(first)).indexOf(own[followed.index]);
  if (start < 0) throw new Refusal('opt replaces this instruction, or one near it, as it reads the file');

  const shownTexts = [shown.before, ...shown.steps.map(({ text }) => text)];
  const changes: InstructionChange[] = [];
  const note = (state: number, kind: InstructionChange['kind'], index: number): void => {
    // A pass that only renames has no step among those shown.
    const step = shown.runs.indexOf(log.runs[state - 1]);
    if (step >= 0)
      changes.push({ step, kind, line: lineIn(shownTexts[kind === 'removed' ? step : step + 1], name, index) });
  };
  let isWhole = !stepped.limit && !shown.runs.includes(Infinity);
  for (let [state, index] = [first, start]; state > 0; state--) {
    const fate = fateOf(listingAt(state), listingAt(state - 1), index);
    if (fate && fate.kind !== 'kept') note(state, fate.kind === 'gone' ? 'added' : fate.kind, index);
    if (!fate) isWhole = false;
    if (!fate || fate.kind === 'gone') break;
    index = fate.index;
  }
  changes.reverse();
  for (let [state, index] = [first + 1, start]; state < texts.length; state++) {
    const fate = fateOf(listingAt(state - 1), listingAt(state), index);
    if (!fate) return { changes, isWhole: false };
    if (fate.kind === 'gone') {
      note(state, 'removed', index);
      break;
    }
    index = fate.index;
    if (fate.kind !== 'kept') note(state, fate.kind, index);
  }
  return { changes, isWhole: isWhole && stepped.status === 0 };
}
