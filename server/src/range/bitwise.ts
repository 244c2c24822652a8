import { bitLength, lowMask, max, min, populationCount, trailingOnes, trailingZeros } from './bits';
import {
  type Range,
  constant,
  full,
  isConstant,
  isFull,
  restrict,
  splitBySign,
  union,
  unsigned,
  within,
} from './range';

export function not(a: Range): Range {
  if (isFull(a)) return a;
  const all = lowMask(a.bits);
  return {
    bits: a.bits,
    umin: all - a.umax,
    umax: all - a.umin,
    smin: ~a.smax,
    smax: ~a.smin,
    zeros: a.ones,
    ones: a.zeros,
  };
}

export function and(a: Range, b: Range): Range {
  if (isFull(a) && isFull(b)) return a;
  if (isConstant(a) && isConstant(b)) return constant(a.bits, a.umin & b.umin);
  let result: Range | undefined;
  for (const left of signParts(a)) for (const right of signParts(b)) result = union(result, andOfParts(left, right));
  return result ?? full(a.bits);
}

export const or = (a: Range, b: Range): Range => not(and(not(a), not(b)));

export function xor(a: Range, b: Range): Range {
  if (isFull(a) || isFull(b)) return full(a.bits);
  if (isConstant(a) && isConstant(b)) return constant(a.bits, a.umin ^ b.umin);
  const either = and(or(a, b), not(and(a, b)));
  const zeros = (a.zeros & b.zeros) | (a.ones & b.ones);
  return restrict(either, { zeros, ones: (a.zeros & b.ones) | (a.ones & b.zeros) }) ?? either;
}

/** The bits that some member may have set. */
export const possibleOnes = (a: Range): bigint => a.zeros ^ lowMask(a.bits);

const signParts = (a: Range): Range[] => (isFull(a) ? [a] : splitBySign(a));

/** `and` only clears bits: the result is at most each operand, and less by at most the bits that the other may clear. */
function andOfParts(a: Range, b: Range): Range | undefined {
  const umin = max(a.umin - (possibleOnes(a) & ~b.ones), b.umin - (possibleOnes(b) & ~a.ones));
  const umax = min(a.umax - (a.ones & b.zeros), b.umax - (b.ones & a.zeros));
  return within(a.bits, { umin, umax, zeros: a.zeros | b.zeros, ones: a.ones & b.ones });
}

export function countOnes(a: Range): Range {
  const fewest = Math.max(populationCount(a.ones), a.umin ? 1 : 0);
  // The most bits that any value up to the bound has set.
  const most = Math.min(populationCount(possibleOnes(a)), Math.max(populationCount(a.umax), bitLength(a.umax) - 1));
  return unsigned(a.bits, BigInt(fewest), BigInt(most));
}

/** The width itself for zero. */
export const countLeadingZeros = (a: Range): Range =>
  unsigned(a.bits, BigInt(a.bits - bitLength(a.umax)), BigInt(a.bits - bitLength(a.umin)));

/** The width itself for zero. */
export function countTrailingZeros(a: Range): Range {
  const most = a.umin ? Math.min(trailingZeros(a.ones, a.bits), bitLength(a.umax) - 1) : a.bits;
  return unsigned(a.bits, BigInt(trailingOnes(a.zeros)), BigInt(most));
}

/** Reverses the order of the groups of `size` bits: 1 reverses the bits and 8 swaps the bytes. */
export function reverseGroups(a: Range, size: number): Range {
  if (isFull(a) || a.bits % size) return full(a.bits);
  const reversed = (mask: bigint): bigint => {
    let result = 0n;
    for (let at = 0; at < a.bits; at += size)
      result = (result << BigInt(size)) | ((mask >> BigInt(at)) & lowMask(size));
    return result;
  };
  return within(a.bits, { umin: a.umin ? 1n : 0n, zeros: reversed(a.zeros), ones: reversed(a.ones) }) ?? full(a.bits);
}
