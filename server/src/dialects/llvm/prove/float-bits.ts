/** What can be read off a float's bits without any rounding. */
import * as smt from '../../../smt/build';
import {
  and,
  any,
  concat,
  constant,
  eq,
  extract,
  FALSE,
  is,
  isBitSet,
  isNegative,
  ite,
  not,
  or,
  ult,
} from '../../../smt/build';
import { infinityOf, quietBitOf } from '../../../smt/soft-float';
import type { Term } from '../../../smt/term';
import { fractionBitsOf, type FloatFormat } from '../../../text/floats';

/** As `llvm.is.fpclass` and `nofpclass` number them. */
export const FLOAT_CLASSES = ['snan', 'qnan', 'ninf', 'nnorm', 'nsub', 'nzero', 'pzero', 'psub', 'pnorm', 'pinf'];

export const magnitudeOf = (float: Term): Term => extract(float, 0, float.bits - 1);
export const signOf = (float: Term): Term => extract(float, float.bits - 1, 1);
export const withSign = (sign: Term, float: Term): Term => concat([sign, magnitudeOf(float)]);
export const negated = (float: Term): Term => withSign(smt.bitOf(not(isNegative(float))), float);

export const isZero = (float: Term): Term => is(magnitudeOf(float), 0);
export const isInfinite = (float: Term, format: FloatFormat): Term => is(magnitudeOf(float), infinityOf(format));
export const isNan = (float: Term, format: FloatFormat): Term =>
  ult(constant(format.bits - 1, infinityOf(format)), magnitudeOf(float));
export const isSignalling = (float: Term, format: FloatFormat): Term =>
  and(isNan(float, format), not(isBitSet(float, fractionBitsOf(format) - 1)));
export const quieted = (float: Term, format: FloatFormat): Term =>
  smt.bitOr(float, constant(format.bits, quietBitOf(format)));

export function isInClasses(float: Term, format: FloatFormat, mask: number): Term {
  const exponent = extract(float, fractionBitsOf(format), format.exponentBits);
  const [isSmall, isHuge] = [is(exponent, 0), is(exponent, -1)];
  const bySize = [isInfinite(float, format), not(or(isSmall, isHuge)), and(isSmall, not(isZero(float))), isZero(float)];
  const classes = [
    isSignalling(float, format),
    and(isNan(float, format), not(isSignalling(float, format))),
    ...bySize.map((test) => and(isNegative(float), test)),
    ...bySize.toReversed().map((test) => and(not(isNegative(float)), test)),
  ];
  return any(classes.filter((_, bit) => mask & (1 << bit)));
}

/** Of two numbers, with -0 below +0. */
export const isBelow = (a: Term, b: Term): Term =>
  ite(
    eq(isNegative(a), isNegative(b)),
    ite(isNegative(a), ult(magnitudeOf(b), magnitudeOf(a)), ult(magnitudeOf(a), magnitudeOf(b))),
    isNegative(a),
  );

export function floatsCompare(predicate: string, a: Term, b: Term, format: FloatFormat): Term {
  if (predicate === 'true' || predicate === 'false') return constant(0, Number(predicate === 'true'));
  const isUnordered = or(isNan(a, format), isNan(b, format));
  if (predicate === 'ord' || predicate === 'uno') return predicate === 'uno' ? isUnordered : not(isUnordered);
  const isEqual = or(eq(a, b), and(isZero(a), isZero(b)));
  const [isLess, isGreater] = [and(not(isEqual), isBelow(a, b)), and(not(isEqual), isBelow(b, a))];
  const relations = { eq: isEqual, ne: not(isEqual), lt: isLess, gt: isGreater, le: not(isGreater), ge: not(isLess) };
  return ite(
    isUnordered,
    predicate[0] === 'u' ? smt.TRUE : FALSE,
    relations[predicate.slice(1) as keyof typeof relations],
  );
}

/** Rounded towards zero. */
export function integerOf(
  float: Term,
  format: FloatFormat,
  width: number,
  isSigned: boolean,
): { bits: Term; fits: Term } {
  const [fractionBits, bias] = [fractionBitsOf(format), 2 ** (format.exponentBits - 1) - 1];
  const wide = fractionBits + 1 + Math.max(width, format.exponentBits);
  const stored = extract(float, fractionBits, format.exponentBits);
  const exponent = smt.zext(stored, wide);
  const significand = smt.zext(concat([constant(1, 1), extract(float, 0, fractionBits)]), wide);
  const whole = extract(smt.shl(significand, smt.plus(exponent, -bias)), fractionBits, width);
  const magnitude = ite(ult(exponent, constant(wide, bias)), constant(width, 0), whole);
  const isInRange = and(not(is(stored, -1)), ult(exponent, constant(wide, bias + width)));
  const bits = ite(isNegative(float), smt.sub(constant(width, 0), magnitude), magnitude);
  const keepsSign = isSigned ? eq(isNegative(bits), isNegative(float)) : not(isNegative(float));
  return { bits, fits: and(isInRange, or(is(magnitude, 0), keepsSign)) };
}
