// Floating-point bit patterns, for every dialect.

export interface FloatFormat {
  readonly bits: number;
  readonly exponentBits: number;
  /** The x87 format stores the bit that the others imply. */
  readonly storesLeadingBit?: boolean;
}

export const HALF: FloatFormat = { bits: 16, exponentBits: 5 };
export const BFLOAT: FloatFormat = { bits: 16, exponentBits: 8 };
export const SINGLE: FloatFormat = { bits: 32, exponentBits: 8 };
export const DOUBLE: FloatFormat = { bits: 64, exponentBits: 11 };
export const EXTENDED: FloatFormat = { bits: 80, exponentBits: 15, storesLeadingBit: true };
export const QUADRUPLE: FloatFormat = { bits: 128, exponentBits: 15 };

/** A finite value is `significand` times two to the `power`. That of a NaN is its payload. */
export interface DecodedFloat {
  readonly kind: 'finite' | 'infinite' | 'nan';
  readonly isNegative: boolean;
  readonly significand: bigint;
  readonly power: number;
}

export const fractionBitsOf = ({ bits, exponentBits, storesLeadingBit }: FloatFormat): number =>
  bits - 1 - exponentBits - (storesLeadingBit ? 1 : 0);

const biasOf = ({ exponentBits }: FloatFormat): number => 2 ** (exponentBits - 1) - 1;

export function decodeFloat(pattern: bigint, format: FloatFormat): DecodedFloat {
  const { bits, exponentBits, storesLeadingBit } = format;
  const stored = bits - 1 - exponentBits;
  const isNegative = BigInt.asIntN(bits, pattern) < 0n;
  const exponent = Number(BigInt.asUintN(exponentBits, pattern >> BigInt(stored)));
  if (exponent === 2 ** exponentBits - 1) {
    const payload = BigInt.asUintN(fractionBitsOf(format), pattern);
    return { kind: payload ? 'nan' : 'infinite', isNegative, significand: payload, power: 0 };
  }
  const significand = BigInt.asUintN(stored, pattern) | (exponent && !storesLeadingBit ? 1n << BigInt(stored) : 0n);
  return {
    kind: 'finite',
    isNegative,
    significand,
    power: Math.max(exponent, 1) - biasOf(format) - fractionBitsOf(format),
  };
}

/** The value of an IEEE float of 16, 32 or 64 bits. */
export function floatOf(bits: number, pattern: bigint): number {
  const { kind, isNegative, significand, power } = decodeFloat(
    pattern,
    bits === 64 ? DOUBLE : bits === 32 ? SINGLE : HALF,
  );
  const magnitude = kind === 'finite' ? Number(significand) * 2 ** power : kind === 'nan' ? NaN : Infinity;
  return isNegative ? -magnitude : magnitude;
}

const scratch = new DataView(new ArrayBuffer(8));

/** The pattern of the nearest float of that width. */
export function patternOfFloat(bits: 32 | 64, value: number): bigint {
  if (bits === 64) scratch.setFloat64(0, value);
  else scratch.setFloat32(0, value);
  return scratch.getBigUint64(0) >> BigInt(64 - bits);
}

/** Whether a double, given by its pattern, loses nothing in a narrower format. */
export function isExactIn(pattern: bigint, format: FloatFormat): boolean {
  const { kind, significand, power } = decodeFloat(pattern, DOUBLE);
  const fractionBits = fractionBitsOf(format);
  if (kind !== 'finite') return BigInt.asUintN(fractionBitsOf(DOUBLE) - fractionBits, significand) === 0n;
  if (!significand) return true;
  const highest = power + significand.toString(2).length - 1;
  const lowest = Math.max(highest, 1 - biasOf(format)) - fractionBits;
  return highest <= biasOf(format) && BigInt.asUintN(Math.max(0, lowest - power), significand) === 0n;
}

/** The digits that tell any two 32-bit floats apart. */
const FLOAT_DIGITS = 9;

/** The number with the fewest digits that rounds to this 32-bit float; nothing for zero, or for what is no such float. */
export function shortestFloat(value: number): number | undefined {
  for (let digits = 1; value && digits <= FLOAT_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return undefined;
}
