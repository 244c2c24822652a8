/** The widest integer that gets a range. */
export const MAX_BITS = 1024;

const masks: bigint[] = [];

/** The lowest `count` bits set: the largest unsigned value of that width. */
export const lowMask = (count: number): bigint => (masks[count] ??= (1n << BigInt(count)) - 1n);

export const signedMax = (bits: number): bigint => lowMask(bits - 1);
export const signedMin = (bits: number): bigint => ~lowMask(bits - 1);
export const signBit = (bits: number): bigint => lowMask(bits - 1) + 1n;

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export const isPowerOfTwo = (value: bigint): boolean => value > 0n && (value & (value - 1n)) === 0n;

/** How many bits a value that is not negative needs; 0 for zero. */
export function bitLength(value: bigint): number {
  let length = 0;
  for (; value > 0xffffffffn; value >>= 32n) length += 32;
  return length + 32 - Math.clz32(Number(value));
}

/** The number of zeros below the lowest set bit; `bits` for zero. */
export const trailingZeros = (value: bigint, bits: number): number => (value ? bitLength(value & -value) - 1 : bits);

/** The number of ones below the lowest clear bit of a value that is not negative. */
export const trailingOnes = (value: bigint): number => bitLength(~value & (value + 1n)) - 1;

export function populationCount(value: bigint): number {
  let count = 0;
  for (; value; value &= value - 1n) count++;
  return count;
}
