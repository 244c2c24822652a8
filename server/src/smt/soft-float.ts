/** IEEE 754 arithmetic on bit patterns, for any format. It rounds to the nearest even. */
import { decodeFloat, fractionBitsOf, type DecodedFloat, type FloatFormat } from '../text/floats';
import { allOnes, type Rounding } from './term';

export const infinityOf = (format: FloatFormat): bigint =>
  allOnes(format.exponentBits) << BigInt(fractionBitsOf(format));
export const quietBitOf = (format: FloatFormat): bigint => 1n << BigInt(fractionBitsOf(format) - 1);
export const quietNanOf = (format: FloatFormat): bigint => infinityOf(format) | quietBitOf(format);

const lengthOf = (value: bigint): number => value.toString(2).length;
const finite = (isNegative: boolean, significand: bigint, power: number): DecodedFloat => ({
  kind: 'finite',
  isNegative,
  significand,
  power,
});
const infinite = (isNegative: boolean): DecodedFloat => ({ ...finite(isNegative, 0n, 0), kind: 'infinite' });
const NAN: DecodedFloat = { ...finite(false, 0n, 0), kind: 'nan' };
const isZero = ({ kind, significand }: DecodedFloat): boolean => kind === 'finite' && !significand;

/** The magnitude in units of two to the `unit`. */
function inUnits({ isNegative, significand, power }: DecodedFloat, unit: number, rounding: Rounding): bigint {
  const dropped = BigInt(unit - power);
  if (dropped <= 0n) return significand << -dropped;
  const kept = significand >> dropped;
  const [rest, half] = [significand - (kept << dropped), 1n << (dropped - 1n)];
  const goesUp = {
    RNE: rest > half || (rest === half && (kept & 1n) === 1n),
    RNA: rest >= half,
    RTP: rest > 0n && !isNegative,
    RTN: rest > 0n && isNegative,
    RTZ: false,
  };
  return goesUp[rounding] ? kept + 1n : kept;
}

export function encodeFloat(value: DecodedFloat, format: FloatFormat): bigint {
  if (value.kind === 'nan') return quietNanOf(format);
  const sign = value.isNegative ? 1n << BigInt(format.bits - 1) : 0n;
  if (isZero(value)) return sign;
  const [fractionBits, infinity] = [fractionBitsOf(format), infinityOf(format)];
  if (value.kind === 'infinite') return sign | infinity;
  const leastUnit = 2 - 2 ** (format.exponentBits - 1) - fractionBits;
  const unit = Math.max(leastUnit, value.power + lengthOf(value.significand) - 1 - fractionBits);
  // The leading bit carries into the exponent, as does a fraction that rounds up to the next power of two.
  const pattern = (BigInt(unit - leastUnit) << BigInt(fractionBits)) + inUnits(value, unit, 'RNE');
  return sign | (pattern < infinity ? pattern : infinity);
}

export function sum(a: DecodedFloat, b: DecodedFloat): DecodedFloat {
  if (a.kind === 'nan' || b.kind === 'nan') return NAN;
  if (a.kind === 'infinite') return b.kind === 'infinite' && a.isNegative !== b.isNegative ? NAN : a;
  if (b.kind === 'infinite') return b;
  const power = Math.min(a.power, b.power);
  const signed = (each: DecodedFloat): bigint => inUnits(each, power, 'RTZ') * (each.isNegative ? -1n : 1n);
  const total = signed(a) + signed(b);
  return total ? { ...fromInteger(total), power } : finite(a.isNegative && b.isNegative, 0n, 0);
}

export function product(a: DecodedFloat, b: DecodedFloat): DecodedFloat {
  if (a.kind === 'nan' || b.kind === 'nan') return NAN;
  const isNegative = a.isNegative !== b.isNegative;
  if (a.kind === 'infinite' || b.kind === 'infinite') return isZero(a) || isZero(b) ? NAN : infinite(isNegative);
  return finite(isNegative, a.significand * b.significand, a.power + b.power);
}

/** More bits than two significands of any format have. One more says whether anything was left over. */
const SPARE_BITS = 256;

export function quotient(a: DecodedFloat, b: DecodedFloat): DecodedFloat {
  const isNegative = a.isNegative !== b.isNegative;
  if (a.kind === 'nan' || b.kind === 'nan' || (isZero(a) && isZero(b))) return NAN;
  if (b.kind === 'infinite') return a.kind === 'infinite' ? NAN : finite(isNegative, 0n, 0);
  if (a.kind === 'infinite' || isZero(b)) return infinite(isNegative);
  const scaled = a.significand << BigInt(SPARE_BITS);
  const significand = ((scaled / b.significand) << 1n) | (scaled % b.significand ? 1n : 0n);
  return finite(isNegative, significand, a.power - b.power - SPARE_BITS - 1);
}

export function squareRoot(value: DecodedFloat): DecodedFloat {
  if (isZero(value)) return value;
  if (value.isNegative) return NAN;
  if (value.kind !== 'finite') return value;
  const shift = SPARE_BITS + (value.power & 1);
  const scaled = value.significand << BigInt(shift);
  let root = 1n << BigInt((lengthOf(scaled) >> 1) + 1);
  for (let next; (next = (root + scaled / root) >> 1n) < root;) root = next;
  return finite(false, (root << 1n) | (root * root === scaled ? 0n : 1n), (value.power - shift) / 2 - 1);
}

export const roundedToInteger = (value: DecodedFloat, rounding: Rounding): DecodedFloat =>
  value.kind === 'finite' ? finite(value.isNegative, inUnits(value, 0, rounding), 0) : value;

export const fromInteger = (value: bigint): DecodedFloat => finite(value < 0n, value < 0n ? -value : value, 0);

/** Keeps the sign of a NaN and the high bits of its payload, as LLVM does with a constant that is written as a double. */
export function convertPattern(pattern: bigint, from: FloatFormat, to: FloatFormat): bigint {
  const value = decodeFloat(pattern, from);
  if (value.kind !== 'nan') return encodeFloat(value, to);
  const payload = value.significand << BigInt(fractionBitsOf(to) - fractionBitsOf(from));
  return encodeFloat(infinite(value.isNegative), to) | (payload || quietBitOf(to));
}
