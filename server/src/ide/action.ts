import type { Work } from '../rewrite/work';
import type { TextEdit } from '../text/edit';
import type { Problem } from '../text/problem';

export const FIX_ALL = 'source.fixAll.irlens';

export interface ActionResult {
  readonly edits: readonly TextEdit[];
  /** Why there are no edits. */
  readonly refusal?: string;
  /** What the user should know about the edits. */
  readonly note?: string;
}

/** Something that the user can choose to have done to a document. Its edits are made only when asked for. */
export type Action = {
  readonly title: string;
  readonly kind: 'quickfix' | 'refactor.rewrite' | typeof FIX_ALL;
  /** The diagnostic that it answers, in document offsets. */
  readonly problem?: Problem;
  readonly isPreferred?: boolean;
  /** It mends text that is wrong, and so may rightly bring to light an error that the text hid. */
  readonly isRepair?: boolean;
  /** It may change what the program does, so its proof can be asked for. */
  readonly isUnproved?: boolean;
  /** Why it would do nothing, where that is known beforehand. */
  readonly refusal?: string;
} & (
  | { edits(): readonly TextEdit[] }
  /** Goes over the whole document. */
  | { work(): Work<ActionResult> }
);
