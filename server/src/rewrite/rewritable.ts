import type { TextEdit } from '../text/edit';
import type { Problem } from '../text/problem';
import { meets, type Span } from '../text/span';
import type { Target } from './options';
import type { Finding, RuleDescription } from './rule';
import type { Work } from './work';

/**
 * A piece of a document that is checked by itself, such as a function. Units tile their document.
 *
 * The spans that it gives count from its own start, and it keeps its answers for as long as they hold. An edit
 * elsewhere leaves the same object in place, with a new `start`.
 */
export interface Unit<Change = unknown> {
  readonly start: number;
  readonly text: string;
  /** What the parser and the verifier found. */
  problems(): readonly Problem[];
  /** What one of the dialect's rules finds, for the unit's own target unless another is given. */
  findings(rule: string, target?: Target): readonly Finding<Change>[];
  /** Does with pauses what `findings` would do for these rules, where that can take long. */
  prepareFindings?(rules: readonly RuleDescription[]): Work<void>;
  readonly target: Target;
  /** Absent when the text does not say what it is compiled for. Units of one module share it. */
  readonly statedTarget?: StatedTarget;
  /** Where this unit holds the triple or the RUN line that names the `rival` of its stated target, if it does. */
  readonly rivalAt?: Span;
}

export interface RuleFinding<Change = unknown> {
  readonly rule: RuleDescription;
  readonly finding: Finding<Change>;
}

/** Its spans count from the start of the unit. */
export interface UnitFinding<Change = unknown> extends RuleFinding<Change> {
  readonly unit: Unit<Change>;
}

/** What a text itself says that it is compiled for. */
export interface StatedTarget {
  readonly by: 'the target triple' | 'a RUN line';
  /** What it names that the user's target does not suit, such as `x86_64`. */
  readonly rival?: string;
}

export interface Proposal<Change = unknown> {
  readonly unit: Unit<Change>;
  readonly change: Change;
}

export interface Plan {
  /** In document offsets. */
  readonly edits: readonly TextEdit[];
  /** The proposals that the edits carry out. One that conflicts with an earlier one waits for the next round. */
  readonly taken: ReadonlySet<Proposal>;
}

/** What the pass loop needs of a document. */
export interface Rewritable<Change = unknown> {
  /** Reading from it copies the whole document once, so what runs on every edit reads the units' text instead. */
  readonly text: string;
  readonly units: readonly Unit<Change>[];
  /** Turns changes into one consistent set of edits, in time linear in their number. */
  plan(proposals: readonly Proposal<Change>[]): Plan;
  edit(edits: readonly TextEdit[]): void;
  /** A copy that can be edited without touching this one. */
  fork(): this;
  /** The units whose answers the last edit may have changed, in order. When absent, any may have. */
  affectedUnits?(): readonly Unit<Change>[];
  /**
   * The folds in some units that `takes` accepts, with all that they expose in turn, there or elsewhere. They are valid only
   * together, and with no other change.
   */
  chainedFindings?(
    units: readonly Unit<Change>[],
    takes: (found: UnitFinding) => boolean,
  ): readonly UnitFinding<Change>[];
}

/** Those that a span meets. */
export const unitsIn = <T extends Pick<Unit, 'start' | 'text'>>(units: readonly T[], span: Span): T[] =>
  units.filter(({ start, text }) => meets({ start, end: start + text.length }, span));
