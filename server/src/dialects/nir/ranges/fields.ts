// NIR's operations on fields of bits. Where NIR allows any result, these give the full range.
import type { Transfer } from '../../../analysis/transfer';
import { add, multiply, subtract } from '../../../range/arithmetic';
import type { Signedness } from '../../../range/arithmetic';
import { lowMask, signedMax, signedMin } from '../../../range/bits';
import { and, countLeadingZeros, countOnes, countTrailingZeros, not, or } from '../../../range/bitwise';
import { fitting, signExtend, truncate, zeroExtend } from '../../../range/casts';
import {
  type Range,
  constant,
  full,
  includes,
  isConstant,
  restrict,
  signed,
  union,
  unsigned,
} from '../../../range/range';
import { amountModulo, shiftLeft, shiftRight } from '../../../range/shifts';

const WORD = 32;

export function resize(signedness: Signedness, a: Range, bits: number): Range {
  if (bits < a.bits) return truncate(a, bits);
  return signedness === 'signed' ? signExtend(a, bits) : zeroExtend(a, bits);
}

const left = (a: Range, amount: Range): Range => shiftLeft(a, amount) ?? full(a.bits);
const right = (signedness: Signedness, a: Range, amount: Range): Range =>
  shiftRight(signedness, a, amount) ?? full(a.bits);

/** The lowest `count` bits set, for counts up to the width. */
const maskOf = (count: Range, bits: number): Range =>
  unsigned(bits, lowMask(Number(count.umin)), lowMask(Number(count.umax)));

/** `count` bits from `offset` on, or as many as the value has left. */
function field(signedness: Signedness, a: Range, offset: Range, count: Range): Range {
  const [width, { bits }] = [Number(count.umax), a];
  if (!width) return constant(bits, 0n);
  const shifted = right(signedness, a, offset);
  if (signedness === 'unsigned') return and(shifted, maskOf(count, bits));
  return isConstant(count)
    ? signExtend(truncate(shifted, width), bits)
    : signed(bits, signedMin(width), signedMax(width));
}

const name = 'bit field';

/** `ubfe` and `ibfe` take the offset and the count modulo 32, so a count of 32 gives 0. */
export const maskedField = (signedness: Signedness): Transfer => ({
  name,
  apply: ([a, offset, count]) => field(signedness, a, amountModulo(offset, WORD), amountModulo(count, WORD)),
});

export const checkedField = (signedness: Signedness): Transfer => ({
  name,
  apply: ([a, offset, count], bits) =>
    count.umax && offset.umax + count.umax > bits ? full(bits) : field(signedness, a, offset, count),
});

/** The byte or the half word that the second operand counts. */
export const numberedField = (signedness: Signedness, width: number): Transfer => ({
  name: `${width}-bit field`,
  apply([a, index], bits) {
    if ((index.umax + 1n) * BigInt(width) > bits) return full(bits);
    const size = constant(WORD, BigInt(width));
    return field(signedness, a, multiply(resize('unsigned', index, WORD), size), size);
  },
});

export const bitMask: Transfer = {
  name: 'bit mask',
  apply: ([count, offset]) => left(maskOf(amountModulo(count, WORD), WORD), amountModulo(offset, WORD)),
};

const blend = (mask: Range, set: Range, clear: Range): Range => or(and(mask, set), and(not(mask), clear));

export const bitSelect: Transfer = { name: 'selected bits', apply: ([mask, set, clear]) => blend(mask, set, clear) };

export const insertUnderMask: Transfer = {
  name: 'inserted bits',
  apply: ([mask, insert, base]) => blend(mask, left(insert, amountModulo(countTrailingZeros(mask), WORD)), base),
};

export const insertField: Transfer = {
  name: 'inserted bits',
  apply: ([base, insert, offset, count], bits) =>
    offset.umax + count.umax > bits ? full(bits) : blend(left(maskOf(count, bits), offset), left(insert, offset), base),
};

/** The operands side by side, the first lowest. */
export const pack: Transfer = {
  name: 'packed values',
  apply: (parts, bits) =>
    parts.map((part, index) => left(zeroExtend(part, bits), constant(WORD, BigInt(index * part.bits)))).reduce(or),
};

export const unpack = (index: number): Transfer => ({
  name: 'unpacked part',
  apply: ([a], bits) => truncate(right('unsigned', a, constant(WORD, BigInt(index * bits))), bits),
});

export const bitCount: Transfer = {
  name: 'count of set bits',
  apply: ([a], bits) => resize('unsigned', countOnes(a), bits),
};

/** These two give -1 for 0. */
export const highestBit: Transfer = {
  name: 'highest set bit',
  apply: ([a], bits) => subtract(constant(bits, BigInt(a.bits - 1)), resize('unsigned', countLeadingZeros(a), bits)),
};

export const lowestBit: Transfer = {
  name: 'lowest set bit',
  apply([a], bits) {
    const nonZero = restrict(a, { umin: 1n });
    const found = nonZero && resize('unsigned', countTrailingZeros(nonZero), bits);
    return union(found, a.umin ? undefined : constant(bits, -1n));
  },
};

/** The product of the low bits of each operand, plus the third operand if there is one. */
export const narrowProduct = (signedness: Signedness, ...widths: [number, number]): Transfer => ({
  name: 'product',
  apply(operands, bits) {
    const [a, b] = widths.map((width, index) => resize(signedness, resize(signedness, operands[index], width), bits));
    return operands[2] ? add(multiply(a, b), operands[2]) : multiply(a, b);
  },
});

export const fitsIn = (signedness: Signedness, width: number, a: Range): boolean =>
  a.bits <= width || includes(fitting(a.bits, width, signedness === 'signed' ? { nsw: true } : { nuw: true }), a);

/** A product that the driver may compute in 24 bits or in full. */
export const relaxedProduct = (signedness: Signedness): Transfer => ({
  name: 'product',
  apply: ([a, b], bits) => (fitsIn(signedness, 24, a) && fitsIn(signedness, 24, b) ? multiply(a, b) : full(bits)),
});
