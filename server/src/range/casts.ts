import type { NoWrap } from './arithmetic';
import { lowMask, signedMax, signedMin } from './bits';
import { type Range, full, intersect, isFull, restrict, within, wrapped } from './range';

export function zeroExtend(a: Range, bits: number): Range {
  if (bits === a.bits) return a;
  const { umin, umax, ones } = a;
  return { bits, umin, umax, smin: umin, smax: umax, zeros: a.zeros | (lowMask(bits) ^ lowMask(a.bits)), ones };
}

export function signExtend(a: Range, bits: number): Range {
  if (bits === a.bits) return a;
  const extended = (value: bigint): bigint => BigInt.asUintN(bits, BigInt.asIntN(a.bits, value));
  const { smin, smax } = a;
  return {
    bits,
    umin: extended(a.umin),
    umax: extended(a.umax),
    smin,
    smax,
    zeros: extended(a.zeros),
    ones: extended(a.ones),
  };
}

export function truncate(a: Range, bits: number): Range {
  if (isFull(a)) return full(bits);
  const bounds = intersect(wrapped(bits, a.umin, a.umax), a.smin < 0n ? wrapped(bits, a.smin, a.smax) : full(bits));
  return (bounds && restrict(bounds, { zeros: a.zeros & lowMask(bits), ones: a.ones & lowMask(bits) })) ?? full(bits);
}

/** The values of width `from` that can be truncated to `to` bits without breaking the promise. */
export function fitting(from: number, to: number, promise: NoWrap): Range {
  const asUnsigned = promise.nuw ? { umax: lowMask(to) } : {};
  const asSigned = promise.nsw ? { smin: signedMin(to), smax: signedMax(to) } : {};
  return within(from, { ...asUnsigned, ...asSigned }) ?? full(from);
}
