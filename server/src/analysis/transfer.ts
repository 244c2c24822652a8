import type { NoWrap } from '../range/arithmetic';
import type { Predicate } from '../range/comparison';
import type { Range } from '../range/range';

/**
 * What an instruction computes, as the solver sees it. `transfers.ts` has the usual ones; a dialect may write its own,
 * which needs only `name` and `apply`. A poison operand makes the result poison, and an undef operand makes it undef.
 */
export interface Transfer {
  /** For the reasons on hover: "sum", "mask". */
  readonly name: string;
  /**
   * Every result that operands in these ranges can give, other than poison. `undefined` means that there is none:
   * the result is always poison, or the behaviour undefined. Where the hardware gives *some* value, include it.
   */
  apply(operands: readonly Range[], bits: number): Range | undefined;
  /** Whether operands in these ranges, none of them poison, may give poison. Never, when absent. */
  mayCreatePoison?(operands: readonly Range[], bits: number): boolean;
  /** What the operand at `index` must be for the result to lie in `result`. Lets a test of the result narrow the operand. */
  invert?(result: Range, operands: readonly Range[], index: number): Range | undefined;
  /** The operands come from another thread or lane, so conditions that hold here say nothing about them. */
  readonly readsElsewhere?: boolean;
  /** Set on the operations that conditions and loop counters are made of. */
  readonly form?: Form;
  readonly predicate?: Predicate;
  readonly noWrap?: NoWrap;
}

export type Form =
  'add' | 'sub' | 'mul' | 'and' | 'or' | 'xor' | 'compare' | 'zext' | 'sext' | 'trunc' | 'lshr' | 'udiv';
