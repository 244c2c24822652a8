/** Reads the bit patterns that LLVM prints for floating-point constants. */

import {
  BFLOAT,
  decodeFloat,
  DOUBLE,
  EXTENDED,
  HALF,
  QUADRUPLE,
  shortestFloat,
  type FloatFormat,
} from '../../../text/floats';

const FORMATS: Readonly<Record<string, FloatFormat>> = { '': DOUBLE, H: HALF, R: BFLOAT, K: EXTENDED, L: QUADRUPLE };
const DIGITS_OF_WIDE_FLOAT = 21;

/** Such as "= 0.5". Nothing for a literal that is no bit pattern. */
export function describeHexFloat(literal: string, isDouble: boolean): string | undefined {
  const [, letter, digits] = /^0x([HRKLM]?)([\da-fA-F]+)$/.exec(literal) ?? [];
  if (!digits) return undefined;
  const halves = [digits.slice(0, 16), digits.slice(16)];
  if (letter === 'M')
    return digits.length === 32 ? `= ${halves.map((half) => decimalOf(half, DOUBLE)).join(' + ')}` : undefined;
  const format = FORMATS[letter];
  if (letter ? digits.length !== format.bits / 4 : digits.length > format.bits / 4) return undefined;
  // An `fp128` is written with its low half first.
  const value = decimalOf(letter === 'L' ? halves.reverse().join('') : digits, format);
  // LLVM prints a `float` as the double with the same value, which has more digits than anyone wrote.
  const short = letter || isDouble ? undefined : shortestFloat(Number(value))?.toString();
  return short && short !== value ? `= ${value}, the float nearest to ${short}` : `= ${value}`;
}

function decimalOf(hex: string, format: FloatFormat): string {
  const { kind, isNegative, significand, power } = decodeFloat(BigInt(`0x${hex}`), format);
  const sign = isNegative ? '-' : '';
  if (kind !== 'finite') return kind === 'nan' ? 'NaN' : `${sign}infinity`;
  if (!significand) return `${sign}0`;

  // The value is `exact` times ten to the `shift`.
  const exact = String(power < 0 ? significand * 5n ** BigInt(-power) : significand << BigInt(power));
  const shift = Math.min(power, 0);
  const kept = exact.replace(/0+$/, '');
  if (format.bits <= DOUBLE.bits || (kept.length <= 15 && Math.abs(power) < 1000))
    return sign + Number(`${exact}e${shift}`);
  const rest = kept.slice(1, DIGITS_OF_WIDE_FLOAT) + (kept.length > DIGITS_OF_WIDE_FLOAT ? '…' : '');
  const magnitude = exact.length - 1 + shift;
  return `${sign}${kept[0]}.${rest || '0'}${magnitude ? `e${magnitude}` : ''}`;
}
