import { lowMask, max, min, signedMax, signedMin, trailingOnes } from './bits';
import {
  type Limits,
  type Range,
  constant,
  full,
  intersect,
  isConstant,
  isFull,
  restrict,
  splitBySign,
  union,
  wrapped,
} from './range';

/** Promises that a result does not wrap as an unsigned or as a signed number. A result that would has no value. */
export interface NoWrap {
  readonly nuw?: boolean;
  readonly nsw?: boolean;
}

export type Interval = readonly [low: bigint, high: bigint];

/** An operation whose exact result, for the unsigned and for the signed reading of its operands, may not fit. */
export interface Arithmetic {
  unsigned(a: Range, b: Range): Interval;
  signed(a: Range, b: Range): Interval;
  knownBits(a: Range, b: Range): Limits;
}

export const SUM: Arithmetic = {
  unsigned: (a, b) => [a.umin + b.umin, a.umax + b.umax],
  signed: (a, b) => [a.smin + b.smin, a.smax + b.smax],
  knownBits: (a, b) => bitsOfSum(a, b.zeros, b.ones, 0n),
};

export const DIFFERENCE: Arithmetic = {
  unsigned: (a, b) => [a.umin - b.umax, a.umax - b.umin],
  signed: (a, b) => [a.smin - b.smax, a.smax - b.smin],
  knownBits: (a, b) => bitsOfSum(a, b.ones, b.zeros, 1n),
};

export const PRODUCT: Arithmetic = {
  unsigned: (a, b) => [a.umin * b.umin, a.umax * b.umax],
  signed(a, b) {
    const corners = [a.smin * b.smin, a.smin * b.smax, a.smax * b.smin, a.smax * b.smax];
    return [corners.reduce(min), corners.reduce(max)];
  },
  knownBits(a, b) {
    // The unknown part of each operand is a multiple of 2^(its known low bits), and is scaled by the other's zeros.
    const fromA = trailingOnes(a.zeros | a.ones) + trailingOnes(b.zeros);
    const fromB = trailingOnes(b.zeros | b.ones) + trailingOnes(a.zeros);
    const known = lowMask(Math.min(fromA, fromB, a.bits));
    const ones = (a.ones * b.ones) & known;
    return { zeros: known ^ ones, ones };
  },
};

/** The results of the operation, wrapped to the width unless `promise` rules that out. */
export function compute(arithmetic: Arithmetic, a: Range, b: Range, promise: NoWrap = {}): Range | undefined {
  const { bits } = a;
  // The two promises together rule out more within each sign than they do over both.
  if (promise.nuw && promise.nsw && a.smin < 0n && a.smax >= 0n) {
    return splitBySign(a).reduce<Range | undefined>(
      (all, part) => union(all, compute(arithmetic, part, b, promise)),
      undefined,
    );
  }
  const [umin, umax] = arithmetic.unsigned(a, b);
  let result: Range | undefined = wrapped(bits, umin, umax);
  if (promise.nuw) result = restrict(result, { umin, umax });
  if (promise.nsw || a.smin < 0n || b.smin < 0n) {
    const [smin, smax] = arithmetic.signed(a, b);
    result = intersect(result, wrapped(bits, smin, smax));
    if (promise.nsw) result &&= restrict(result, { smin, smax });
  }
  return result && restrict(result, arithmetic.knownBits(a, b));
}

/** Whether some operands in these ranges could break the promise. */
export function mayWrap(arithmetic: Arithmetic, a: Range, b: Range, promise: NoWrap): boolean {
  if (promise.nuw && !liesWithin(arithmetic.unsigned(a, b), 0n, lowMask(a.bits))) return true;
  return !!promise.nsw && !liesWithin(arithmetic.signed(a, b), signedMin(a.bits), signedMax(a.bits));
}

const liesWithin = ([low, high]: Interval, least: bigint, most: bigint): boolean => low >= least && high <= most;

export const add = (a: Range, b: Range): Range => compute(SUM, a, b) ?? full(a.bits);
export const subtract = (a: Range, b: Range): Range => compute(DIFFERENCE, a, b) ?? full(a.bits);
export const multiply = (a: Range, b: Range): Range => compute(PRODUCT, a, b) ?? full(a.bits);
export const negate = (a: Range): Range => (isFull(a) ? a : subtract(constant(a.bits, 0n), a));

export type Signedness = 'unsigned' | 'signed';

/** The results clamped to the width instead of wrapped. */
export function saturate(arithmetic: Arithmetic, signedness: Signedness, a: Range, b: Range): Range {
  const all = full(a.bits);
  const [least, most] = signedness === 'signed' ? [all.smin, all.smax] : [all.umin, all.umax];
  const [low, high] = arithmetic[signedness](a, b).map((bound) => max(least, min(most, bound)));
  return wrapped(a.bits, low, high);
}

/** As an `i1`: whether the exact result does not fit. */
export function overflows(arithmetic: Arithmetic, signedness: Signedness, a: Range, b: Range): Range {
  const promise = signedness === 'signed' ? { nsw: true } : { nuw: true };
  if (!mayWrap(arithmetic, a, b, promise)) return constant(1, 0n);
  return (isConstant(a) && isConstant(b)) || !compute(arithmetic, a, b, promise) ? constant(1, 1n) : full(1);
}

/** The upper half of the double-width product. */
export function multiplyHigh(signedness: Signedness, a: Range, b: Range): Range {
  const [low, high] = PRODUCT[signedness](a, b);
  return wrapped(a.bits, low >> BigInt(a.bits), high >> BigInt(a.bits));
}

/** A bit of a sum is known when both its inputs are, and the least and the greatest sum carry the same into it. */
function bitsOfSum(a: Range, zeros: bigint, ones: bigint, carry: bigint): Limits {
  const bothKnown = (a.zeros | a.ones) & (zeros | ones);
  if (!bothKnown) return {};
  const least = a.ones + ones + carry;
  const greatest = (a.zeros ^ lowMask(a.bits)) + (zeros ^ lowMask(a.bits)) + carry;
  const known = bothKnown & ~(least ^ greatest);
  return { zeros: known & ~least, ones: known & least };
}
