// The bits of 32-bit floats that are finite and not negative are ordered as the floats are. That carries an upper
// bound from an integer through a few float operations and back. Rounding and flushing vary, so 0 is the lower bound.
import type { Transfer } from '../../../analysis/transfer';
import { full, unsigned, type Range } from '../../../range/range';
import { floatOf, patternOfFloat } from '../../../text/floats';

const INFINITY = 0x7f800000n;
const ONE = 0x3f800000n;

/** The floats from 0 to `most`, rounded up. */
function upTo(most: number, bits: number): Range {
  if (bits !== 32 || !Number.isFinite(Math.fround(most))) return full(bits);
  return unsigned(bits, 0n, patternOfFloat(32, most) + BigInt(Math.fround(most) < most));
}

/** NaN where the operand may be negative or not finite. */
const largest = ({ bits, umax }: Range): number => (bits === 32 && umax < INFINITY ? floatOf(bits, umax) : NaN);

export const integerToFloat = (isSigned: boolean): Transfer => ({
  name: 'conversion to float',
  apply: ([a], bits) => ((isSigned && a.smin < 0n) || a.bits > 32 ? full(bits) : upTo(Number(a.umax), bits)),
});

export const floatToInteger = (isSigned: boolean): Transfer => ({
  name: 'conversion from float',
  apply([a], bits) {
    const most = largest(a);
    return most < 2 ** (bits - Number(isSigned)) ? unsigned(bits, 0n, BigInt(Math.trunc(most))) : full(bits);
  },
});

export const booleanToFloat: Transfer = { name: 'conversion to float', apply: (_, bits) => upTo(1, bits) };

export const saturate: Transfer = {
  name: 'saturation to 1.0',
  apply: (_, bits) => (bits === 32 ? unsigned(bits, 0n, ONE) : full(bits)),
};

/** A double holds the product of two floats exactly. */
export const floatProduct: Transfer = {
  name: 'product',
  apply: ([a, b], bits) => upTo(largest(a) * largest(b), bits),
};

/** Whole numbers add without rounding for as long as a double holds them. */
export const floatSum: Transfer = {
  name: 'sum',
  apply([a, b], bits) {
    const most = Math.ceil(largest(a)) + Math.ceil(largest(b));
    return Number.isSafeInteger(most) ? upTo(most, bits) : full(bits);
  },
};

export const floatRounding: Transfer = { name: 'rounding', apply: ([a], bits) => upTo(Math.ceil(largest(a)), bits) };
