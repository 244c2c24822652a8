import { constant, contains, union, within, wrapped } from '../../server/src/range/range';

export const valuesOf = (bits) => Array.from({ length: 2 ** bits }, (_, value) => BigInt(value));
export const membersOf = (range) => valuesOf(range.bits).filter((value) => contains(range, value));
export const show = (range) =>
  range
    ? `i${range.bits} u[${range.umin},${range.umax}] s[${range.smin},${range.smax}] 0:${range.zeros} 1:${range.ones}`
    : 'none';

/** Every range of the width: each is the hull of some values, so adding one value at a time reaches them all. */
export function everyRange(bits) {
  const singles = valuesOf(bits).map((value) => constant(bits, value));
  const ranges = new Map(singles.map((range) => [show(range), range]));
  for (const range of ranges.values()) {
    for (const wider of singles.map((single) => union(range, single))) ranges.set(show(wider), wider);
  }
  return [...ranges.values()];
}

/** From each value up to each other one, wrapping round. */
export const everyInterval = (bits) =>
  valuesOf(bits).flatMap((low) => valuesOf(bits).map((span) => wrapped(bits, low, low + span)));

export const everyPattern = (bits) =>
  valuesOf(bits).flatMap((zeros) => valuesOf(bits).flatMap((ones) => within(bits, { zeros, ones }) ?? []));
