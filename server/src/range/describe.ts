import { lowMask } from './bits';
import { type Range, full, isConstant } from './range';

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

export const isShorterSigned = (range: Range): boolean => range.smax - range.smin < range.umax - range.umin;

export const hex = (value: bigint): string => `0x${value.toString(16)}`;
