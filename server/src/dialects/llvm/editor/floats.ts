/** Reads the bit patterns that LLVM prints for floating-point constants. */

import { shortestFloat } from '../../../text/floats';

interface Format {
  readonly digits: number;
  readonly exponentBits: number;
  /** `x86_fp80` stores the bit that the others imply. */
  readonly storesLeadingBit?: boolean;
}

const DOUBLE: Format = { digits: 16, exponentBits: 11 };
const FORMATS: Readonly<Record<string, Format>> = {
  '': DOUBLE,
  H: { digits: 4, exponentBits: 5 },
  R: { digits: 4, exponentBits: 8 },
  K: { digits: 20, exponentBits: 15, storesLeadingBit: true },
  L: { digits: 32, exponentBits: 15 },
};
const DIGITS_OF_WIDE_FLOAT = 21;

/** Such as "= 0.5". Nothing for a literal that is no bit pattern. */
export function describeHexFloat(literal: string, isDouble: boolean): string | undefined {
  const [, letter, digits] = /^0x([HRKLM]?)([\da-fA-F]+)$/.exec(literal) ?? [];
  if (!digits) return undefined;
  const halves = [digits.slice(0, 16), digits.slice(16)];
  if (letter === 'M')
    return digits.length === 32 ? `= ${halves.map((half) => decimalOf(half, DOUBLE)).join(' + ')}` : undefined;
  const format = FORMATS[letter];
  if (letter ? digits.length !== format.digits : digits.length > format.digits) return undefined;
  // An `fp128` is written with its low half first.
  const value = decimalOf(letter === 'L' ? halves.reverse().join('') : digits, format);
  // LLVM prints a `float` as the double with the same value, which has more digits than anyone wrote.
  const short = letter || isDouble ? undefined : shortestFloat(Number(value))?.toString();
  return short && short !== value ? `= ${value}, the float nearest to ${short}` : `= ${value}`;
}

function decimalOf(hex: string, { digits, exponentBits, storesLeadingBit }: Format): string {
  const bits = BigInt(`0x${hex}`);
  const stored = digits * 4 - 1 - exponentBits;
  const fractionBits = storesLeadingBit ? stored - 1 : stored;
  const sign = bits >> BigInt(digits * 4 - 1) ? '-' : '';
  const exponent = Number(BigInt.asUintN(exponentBits, bits >> BigInt(stored)));
  if (exponent === 2 ** exponentBits - 1) return BigInt.asUintN(fractionBits, bits) ? 'NaN' : `${sign}infinity`;
  const significand = BigInt.asUintN(stored, bits) | (exponent && !storesLeadingBit ? 1n << BigInt(stored) : 0n);
  const power = Math.max(exponent, 1) - (2 ** (exponentBits - 1) - 1) - fractionBits;
  if (!significand) return `${sign}0`;

  // The value is `exact` times ten to the `shift`.
  const exact = String(power < 0 ? significand * 5n ** BigInt(-power) : significand << BigInt(power));
  const shift = Math.min(power, 0);
  const kept = exact.replace(/0+$/, '');
  if (digits <= DOUBLE.digits || (kept.length <= 15 && Math.abs(power) < 1000))
    return sign + Number(`${exact}e${shift}`);
  const rest = kept.slice(1, DIGITS_OF_WIDE_FLOAT) + (kept.length > DIGITS_OF_WIDE_FLOAT ? '…' : '');
  const magnitude = exact.length - 1 + shift;
  return `${sign}${kept[0]}.${rest || '0'}${magnitude ? `e${magnitude}` : ''}`;
}
