import { FALSE, firstOf } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Type } from '../model/types';

/** One integer, float or pointer. Its bits mean nothing where it is poison. */
export interface Lane {
  readonly bits: Term;
  readonly poison: Term;
}

/** A value, with its vectors, arrays and structs laid out flat. */
export type Lanes = readonly Lane[];

export interface Typed {
  readonly lane: Lane;
  readonly type: Type;
}

/** Its message names a construct that the prover has no exact meaning for. */
export class Unmodelled extends Error {}

export const defined = (bits: Term): Lane => ({ bits, poison: FALSE });

export const termsOf = (lanes: Lanes): Term[] => lanes.flatMap(({ bits, poison }) => [bits, poison]);

export const lanesFrom = (terms: readonly Term[]): Lanes =>
  Array.from({ length: terms.length / 2 }, (_, at) => ({ bits: terms[2 * at], poison: terms[2 * at + 1] }));

export const mayVary = ({ bits, poison }: Lane): boolean => bits.isUnstable || poison.isUnstable;

/** The first value whose condition holds, or else the last. */
export function firstValueOf(cases: readonly (readonly [condition: Term, value: Lanes])[]): Lanes {
  const all = cases.map(([condition, value]) => [condition, termsOf(value)] as const);
  return lanesFrom(all[0][1].map((_, at) => firstOf(all.map(([condition, terms]) => [condition, terms[at]]))));
}
