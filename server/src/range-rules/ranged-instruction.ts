import type { Extremum, Predicate } from '../range/comparison';
import { type Range, union } from '../range/range';
import type { Rule, RuleExample } from '../rewrite/rule';
import type { Span } from '../text/span';

export interface RangedOperand {
  /** As it is written: `%x`, `255`. */
  readonly text: string;
  readonly isConstant: boolean;
  /** The range of each lane where the instruction stands. One range stands for all lanes. */
  readonly lanes: readonly Range[];
}

/** An integer instruction without side effects, in code that the entry reaches. */
export interface RangedInstruction<Change> {
  /** What a diagnostic underlines, and where the cursor may be for its fix. */
  readonly at: Span;
  readonly within?: Span;
  /** The name of its result: `%x`. */
  readonly name: string;
  /** Covers all lanes. */
  result(): Range;
  /** Asked only of an `and`, a comparison, a minimum and a maximum. */
  operands(): readonly [RangedOperand, RangedOperand];
  /** All its integer operands, for a message that says why the result is what it is. */
  inputs(): readonly RangedOperand[];
  /** `value` is unsigned and goes in every lane. A true comparison gives all ones. */
  replaceByConstant(value: bigint): Change;
  replaceByOperand(index: 0 | 1): Change;
}

/** How a dialect shows its functions to the range rules. */
export interface RangedDialect<Subject, Change> {
  /** Those that could be replaced by 0 if that were their only result: not constants, and not comparisons. */
  computations(subject: Subject): Iterable<RangedInstruction<Change>>;
  /** Each bitwise `and`. */
  masks(subject: Subject): Iterable<RangedInstruction<Change>>;
  comparisons(subject: Subject): Iterable<[RangedInstruction<Change>, Predicate]>;
  extrema(subject: Subject): Iterable<[RangedInstruction<Change>, Extremum]>;
}

/** A rule that any dialect with ranges can have, given an example in its own syntax. */
export type RangeRule = <Subject, Change>(
  dialect: RangedDialect<Subject, Change>,
  example: RuleExample,
) => Rule<Subject, Change>;

export const allLanes = ({ lanes }: RangedOperand): Range => lanes.reduce((all, lane) => union(all, lane));

export function everyLane(a: RangedOperand, b: RangedOperand, holds: (a: Range, b: Range) => boolean): boolean {
  for (let lane = 0; lane < Math.max(a.lanes.length, b.lanes.length); lane++) {
    if (!holds(a.lanes[lane] ?? a.lanes[0], b.lanes[lane] ?? b.lanes[0])) return false;
  }
  return true;
}
