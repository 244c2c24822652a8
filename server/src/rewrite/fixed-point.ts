import type { TextEdit } from '../text/edit';
import { EditHistory } from '../text/edit-history';
import type { Proposal, Rewritable } from './rewritable';
import type { Work } from './work';

/** Each round takes a whole chain of fixes, so real input needs a handful. Only rules that undo each other get here. */
const MOST_ROUNDS = 1000;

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

/** Applies the fixes that `choose` picks, round after round, until it picks none. The original is left as it is. */
export function* rewriteToFixedPoint<Document extends Rewritable>(
  original: Document,
  choose: (document: Document) => Work<Choice[]>,
): Work<Rewritten> {
  const history = new EditHistory(original.text.length);
  const applied: { rule: string; offset: number }[] = [];
  let document = original;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const choices = yield* choose(document);
    const { edits, taken } = document.plan(choices);
    if (!edits.length) {
      applied.sort((a, b) => a.offset - b.offset);
      return { text: document.text, edits: history.editsTo(document.text), applied };
    }
    for (const choice of choices)
      if (taken.has(choice)) applied.push({ rule: choice.rule, offset: history.originalOffset(choice.offset) });
    history.record(edits);
    if (document === original) document = original.fork();
    document.edit(edits);
  }
  throw new Error(`The rewrites did not settle in ${MOST_ROUNDS} rounds; the last was ${applied.at(-1)?.rule}`);
}
