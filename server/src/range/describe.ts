import { lowMask } from './bits';
import { type Range, full, isConstant, isFull } from './range';

/** The unsigned bounds in words that follow "is": `7`, `at most 255`, `between 4 and 9`. */
export function describeUnsigned(range: Range): string {
  if (isConstant(range)) return String(range.umin);
  if (range.umin === 0n) return `at most ${range.umax}`;
  return range.umax === lowMask(range.bits) ? `at least ${range.umin}` : `between ${range.umin} and ${range.umax}`;
}

/** The signed bounds in words that follow "is". */
export function describeSigned(range: Range): string {
  const all = full(range.bits);
  if (isConstant(range)) return String(range.smin);
  if (range.smin === all.smin) return `at most ${range.smax}`;
  return range.smax === all.smax ? `at least ${range.smin}` : `between ${range.smin} and ${range.smax}`;
}

/** In whichever reading has the shorter interval. */
export const describe = (range: Range): string =>
  isShorterSigned(range) ? describeSigned(range) : describeUnsigned(range);

export const describeOrAny = (range: Range): string => (isFull(range) ? 'any value' : describe(range));

export const isShorterSigned = (range: Range): boolean => range.smax - range.smin < range.umax - range.umin;

/** The one thing most worth saying about a range, in symbols: `= 7`, `≤ 1023`, `≥ 1`, `-128 … 127`. */
export function headlineOf(range: Range): string {
  if (isConstant(range)) return `= ${range.bits === 1 ? range.umin : range.smin}`;
  const all = full(range.bits);
  if (!isShorterSigned(range)) return range.umax < all.umax ? `≤ ${range.umax}` : `≥ ${range.umin}`;
  if (range.smin === all.smin) return `signed ≤ ${range.smax}`;
  return range.smax === all.smax ? `signed ≥ ${range.smin}` : `${range.smin} … ${range.smax}`;
}

export const hex = (value: bigint): string => `0x${value.toString(16)}`;
