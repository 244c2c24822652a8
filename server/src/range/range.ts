import { bitLength, lowMask, max, min, signBit, signedMax, signedMin } from './bits';

/**
 * The integers of one width that lie in an unsigned interval, lie in a signed interval and have certain bits.
 * Every bound is inclusive and is itself a member. There is no empty range: "no value" is `undefined`.
 */
export interface Range {
  readonly bits: number;
  readonly umin: bigint;
  readonly umax: bigint;
  readonly smin: bigint;
  readonly smax: bigint;
  /** The bits that are 0 in every member. */
  readonly zeros: bigint;
  /** The bits that are 1 in every member. */
  readonly ones: bigint;
}

/** What is known about a value. The bounds may lie beyond the width. */
export type Limits = Partial<Omit<Range, 'bits'>>;

const fullRanges: Range[] = [];

/** Every value of the width. There is one such object for each width. */
export function full(bits: number): Range {
  return (fullRanges[bits] ??= {
    bits,
    umin: 0n,
    umax: lowMask(bits),
    smin: signedMin(bits),
    smax: signedMax(bits),
    zeros: 0n,
    ones: 0n,
  });
}

/** One value, wrapped to the width. */
export function constant(bits: number, value: bigint): Range {
  const ones = BigInt.asUintN(bits, value);
  const signed = BigInt.asIntN(bits, value);
  return { bits, umin: ones, umax: ones, smin: signed, smax: signed, zeros: lowMask(bits) ^ ones, ones };
}

export const TRUE = constant(1, 1n);
export const FALSE = constant(1, 0n);

export const isFull = (range: Range): boolean => range === full(range.bits);
export const isConstant = (range: Range): boolean => range.umin === range.umax;

/** The values within all the limits, each limit tightened by the others; `undefined` when there is none. */
export function within(bits: number, limits: Limits): Range | undefined {
  const all = full(bits);
  const { umin = 0n, umax = all.umax, smin = all.smin, smax = all.smax, zeros = 0n, ones = 0n } = limits;
  return tightened(all, umin, umax, smin, smax, zeros, ones);
}

/** From `low` to `high` as unsigned numbers, cut to the width. Contradictory bounds say nothing. */
export const unsigned = (bits: number, low: bigint, high: bigint): Range =>
  within(bits, { umin: low, umax: high }) ?? full(bits);

/** From `low` to `high` as signed numbers, cut to the width. Contradictory bounds say nothing. */
export const signed = (bits: number, low: bigint, high: bigint): Range =>
  within(bits, { smin: low, smax: high }) ?? full(bits);

/** What the integers from `low` to `high` become when they wrap to the width. */
export function wrapped(bits: number, low: bigint, high: bigint): Range {
  if (high - low >= lowMask(bits)) return full(bits);
  const first = BigInt.asUintN(bits, low);
  const last = BigInt.asUintN(bits, high);
  return first <= last
    ? unsigned(bits, first, last)
    : signed(bits, BigInt.asIntN(bits, low), BigInt.asIntN(bits, high));
}

/** The members of `range` that are also within the limits. */
export function restrict(range: Range, limits: Limits): Range | undefined {
  const umin = max(range.umin, limits.umin ?? range.umin);
  const umax = min(range.umax, limits.umax ?? range.umax);
  const smin = max(range.smin, limits.smin ?? range.smin);
  const smax = min(range.smax, limits.smax ?? range.smax);
  const zeros = limits.zeros ? range.zeros | limits.zeros : range.zeros;
  const ones = limits.ones ? range.ones | limits.ones : range.ones;
  const sameBounds = umin === range.umin && umax === range.umax && smin === range.smin && smax === range.smax;
  if (sameBounds && zeros === range.zeros && ones === range.ones) return range;
  return tightened(full(range.bits), umin, umax, smin, smax, zeros, ones);
}

/** The values in both. Gives `a` itself when `b` adds nothing. */
export function intersect(a: Range | undefined, b: Range | undefined): Range | undefined {
  if (!a || !b) return undefined;
  if (a === b || isFull(b)) return a;
  return isFull(a) ? b : restrict(a, b);
}

/** The least range that holds both. Gives `a` itself when `b` adds nothing. */
export function union(a: Range, b: Range | undefined): Range;
export function union(a: Range | undefined, b: Range | undefined): Range | undefined;
export function union(a: Range | undefined, b: Range | undefined): Range | undefined {
  if (!a || !b) return a ?? b;
  if (includes(a, b)) return a;
  const [zeros, ones] = [a.zeros & b.zeros, a.ones & b.ones];
  const [umin, umax] = [min(a.umin, b.umin), max(a.umax, b.umax)];
  return assembled(full(a.bits), umin, umax, min(a.smin, b.smin), max(a.smax, b.smax), zeros, ones);
}

/** The least range that holds all the values, each wrapped to the width. */
export function hull(bits: number, values: Iterable<bigint>): Range | undefined {
  let range: Range | undefined;
  for (const value of new Set(values)) range = union(range, constant(bits, value));
  return range;
}

/** Whether every limit of `outer` also holds for `inner`. */
export function includes(outer: Range, inner: Range): boolean {
  if (outer === inner || isFull(outer)) return true;
  if (inner.umin < outer.umin || inner.umax > outer.umax) return false;
  if (inner.smin < outer.smin || inner.smax > outer.smax) return false;
  return (outer.zeros & inner.zeros) === outer.zeros && (outer.ones & inner.ones) === outer.ones;
}

export function equal(a: Range | undefined, b: Range | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const sameBounds = a.umin === b.umin && a.umax === b.umax && a.smin === b.smin && a.smax === b.smax;
  return sameBounds && a.bits === b.bits && a.zeros === b.zeros && a.ones === b.ones;
}

/** Whether `value`, wrapped to the width, is a member. */
export const contains = (range: Range, value: bigint): boolean => includes(range, constant(range.bits, value));

/** The members that are not negative, then those that are. Within each part the two orders agree. */
export function splitBySign(range: Range): Range[] {
  if (range.smin >= 0n || range.smax < 0n) return [range];
  return [restrict(range, { smin: 0n }), restrict(range, { smax: -1n })].filter((part) => part !== undefined);
}

/** The two intervals agree on each side of the sign bit, so each side is one interval to be rounded to the known bits. */
function tightened(
  all: Range,
  umin: bigint,
  umax: bigint,
  smin: bigint,
  smax: bigint,
  zeros: bigint,
  ones: bigint,
): Range | undefined {
  const { bits } = all;
  const modulus = all.umax + 1n;
  let low = max(max(umin, smin), 0n);
  let high = min(min(umax, smax), all.smax);
  let negativeLow = max(max(umin, smin + modulus), signBit(bits));
  let negativeHigh = min(min(umax, smax + modulus), all.umax);
  if (zeros || ones) {
    if (zeros & ones) return undefined;
    if (low <= high) low = roundUp(low, zeros, ones);
    if (low <= high) high = all.umax - roundUp(all.umax - high, ones, zeros);
    if (negativeLow <= negativeHigh) negativeLow = roundUp(negativeLow, zeros, ones);
    if (negativeLow <= negativeHigh) negativeHigh = all.umax - roundUp(all.umax - negativeHigh, ones, zeros);
  }
  const hasPositive = low <= high;
  const hasNegative = negativeLow <= negativeHigh;
  if (!hasPositive && !hasNegative) return undefined;
  if (!hasPositive) [low, high] = [negativeLow, negativeHigh];

  let shared = sharedPrefix(all, low, high);
  if (hasPositive && hasNegative) shared &= sharedPrefix(all, negativeLow, negativeHigh) & ~(low ^ negativeLow);
  zeros |= shared & ~low;
  ones |= shared & low;
  if (!hasNegative) return assembled(all, low, high, low, high, zeros, ones);
  const signedHigh = hasPositive ? high : high - modulus;
  return assembled(all, low, negativeHigh, negativeLow - modulus, signedHigh, zeros, ones);
}

function assembled(
  all: Range,
  umin: bigint,
  umax: bigint,
  smin: bigint,
  smax: bigint,
  zeros: bigint,
  ones: bigint,
): Range {
  if (umin === 0n && umax === all.umax && smin === all.smin && smax === all.smax) return all;
  return { bits: all.bits, umin, umax, smin, smax, zeros, ones };
}

/** The high bits on which all values from `low` to `high` agree. */
const sharedPrefix = (all: Range, low: bigint, high: bigint): bigint => all.umax ^ lowMask(bitLength(low ^ high));

/** The least value from `value` on that has these bits. It exceeds the width when there is none. */
function roundUp(value: bigint, zeros: bigint, ones: bigint): bigint {
  const excess = value & zeros;
  const missing = ones & ~value;
  if (!excess && !missing) return value;
  if (missing > excess) return (value & ~lowMask(bitLength(missing))) | ones;
  // Carry into the first free bit above the highest bit that must be cleared.
  const known = zeros | ones;
  return (((value | known | lowMask(bitLength(excess))) + 1n) & ~known) | ones;
}
