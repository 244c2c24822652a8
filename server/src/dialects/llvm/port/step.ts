import type { TextEdit } from '../../../text/edit';
import type { Span } from '../../../text/span';
import type { LlvmChange } from '../edits/change';
import type { FunctionType } from '../model/types';
import type { LlvmUnit } from '../module/module';

/** One way in which releases differ. `port` and the quick fixes both come from its pieces. */
export interface Step {
  /** What it changes, for the summary. */
  readonly id: string;
  /** What in a unit must be written otherwise for a release. */
  find(unit: LlvmUnit, release: number): Iterable<Piece | Obstacle>;
}

/** Its spans count from the start of its unit. */
interface Titled {
  readonly at: Span;
  readonly title: string;
  /** The release reads the old text too, so the port goes on if this cannot be done. */
  readonly isOptional?: boolean;
  /** The pieces of a step that share a group are valid only together, so a quick fix makes them all. */
  readonly group?: string;
}

export interface Respelling extends Titled {
  /** They may reach outside the unit. */
  readonly edits: readonly TextEdit[];
  /** A function that the new text calls, and that is declared if the module lacks it. */
  readonly needs?: readonly [name: string, type: FunctionType];
  /** An intrinsic that loses a call. Its declaration goes with the last. */
  readonly loses?: string;
  /** An intrinsic whose declaration goes unless something still names it. */
  readonly retires?: string;
}

export interface Rebuilding extends Titled {
  readonly change: LlvmChange;
}

export type Piece = Respelling | Rebuilding;

/** What a release cannot say. The verifier finds most of these; a step adds what it would miss or explain badly. */
export interface Obstacle {
  readonly at: Span;
  readonly obstacle: string;
}
