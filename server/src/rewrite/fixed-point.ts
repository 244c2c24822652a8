import type { TextEdit } from '../text/edit';
import { EditHistory } from '../text/edit-history';
import type { Proposal, Rewritable, Unit } from './rewritable';
import type { Work } from './work';

/** Each round changes something, so only rules that undo each other need more rounds than this and one for each character. */
const SPARE_ROUNDS = 1000;

/** Compiler output settles in a handful of rounds. A unit that still changes after these holds a chain of fixes. */
const PLAIN_ROUNDS = 8;

/** What one round looks at. */
export interface Round {
  readonly document: Rewritable;
  readonly units: readonly Unit[];
  readonly followsChains: boolean;
}

export interface Choice extends Proposal {
  readonly rule: string;
  /** Where the finding starts in the document. */
  readonly offset: number;
}

export interface Rewritten {
  readonly text: string;
  /** Turn the original into `text`. */
  readonly edits: readonly TextEdit[];
  /** With offsets in the original. */
  readonly applied: readonly { readonly rule: string; readonly offset: number }[];
}

/**
 * Applies the fixes that `choose` picks, round after round, until it picks none. A round looks only at the units that the
 * last one affected, and the final one at all. The original is left as it is.
 */
export function* rewriteToFixedPoint(original: Rewritable, choose: (round: Round) => Work<Choice[]>): Work<Rewritten> {
  const history = new EditHistory(original.text.length);
  const applied: { rule: string; offset: number }[] = [];
  let document = original;
  let { units } = document;
  /** The last round changed nothing, so this one looks at every unit, and ends the work if it finds nothing. */
  let isLastLook = false;
  const mostRounds = SPARE_ROUNDS + original.text.length;
  for (let round = 0; round < mostRounds; round++) {
    const choices = yield* choose({ document, units, followsChains: round >= PLAIN_ROUNDS && !isLastLook });
    const { edits, taken } = document.plan(choices);
    if (!edits.length && units.length === document.units.length) {
      applied.sort((a, b) => a.offset - b.offset);
      return { text: document.text, edits: history.editsTo(document.text), applied };
    }
    if (edits.length) {
      for (const choice of choices)
        if (taken.has(choice)) applied.push({ rule: choice.rule, offset: history.originalOffset(choice.offset) });
      history.record(edits);
      if (document === original) document = original.fork();
      document.edit(edits);
    }
    isLastLook = !edits.length;
    units = (!isLastLook && document.affectedUnits?.()) || document.units;
  }
  throw new Error(`The rewrites did not settle in ${mostRounds} rounds; the last was ${applied.at(-1)?.rule}`);
}
