// A zero divisor, and the most negative value divided by -1, give no result here.
import { negate } from './arithmetic';
import { bitLength, isPowerOfTwo, lowMask, min, trailingOnes, trailingZeros } from './bits';
import { isConstant, restrict, splitBySign, union, within, type Range } from './range';
import { shiftRightBy } from './shifts';

export function divideUnsigned(a: Range, b: Range, exact = false): Range | undefined {
  const divisor = restrict(b, { umin: 1n });
  if (!divisor) return undefined;
  if (isConstant(divisor) && isPowerOfTwo(divisor.umin))
    return shiftRightBy('unsigned', a, bitLength(divisor.umin) - 1, exact);
  const umax = a.umax / divisor.umin;
  if (!exact) return within(a.bits, { umin: a.umin / divisor.umax, umax });
  // An exact quotient keeps those factors of two that the divisor cannot take.
  const mostTaken = Math.min(trailingZeros(divisor.ones, a.bits), bitLength(divisor.umax) - 1);
  const zeros = lowMask(Math.max(0, trailingOnes(a.zeros) - mostTaken));
  return within(a.bits, { umin: (a.umin + divisor.umax - 1n) / divisor.umax, umax, zeros });
}

export function remainderUnsigned(a: Range, b: Range): Range | undefined {
  const divisor = restrict(b, { umin: 1n });
  if (!divisor) return undefined;
  // Multiples of the divisor leave alone the bits below its lowest one.
  const kept = lowMask(trailingOnes(divisor.zeros));
  const [zeros, ones] = [a.zeros & kept, a.ones & kept];
  const [fewest, most] = [a.umin / divisor.umax, a.umax / divisor.umin];
  if (most === 0n) return a;
  const umax = min(a.umax - fewest * divisor.umin, divisor.umax - 1n);
  return within(a.bits, { umin: a.umin - most * divisor.umax, umax, zeros, ones });
}

/** Rounds towards zero. */
export function divideSigned(a: Range, b: Range, exact = false): Range | undefined {
  return overSigns(a, b, (dividend, divisor) => {
    const quotient = divideUnsigned(magnitude(dividend), magnitude(divisor), exact);
    if (!quotient) return undefined;
    return isNegative(dividend) === isNegative(divisor) ? restrict(quotient, { smin: 0n }) : negate(quotient);
  });
}

/** Has the sign of the dividend. */
export function remainderSigned(a: Range, b: Range): Range | undefined {
  return overSigns(a, b, (dividend, divisor) => {
    const remainder = remainderUnsigned(magnitude(dividend), magnitude(divisor));
    return remainder && isNegative(dividend) ? negate(remainder) : remainder;
  });
}

/** The most negative value stays as it is, which as an unsigned number is its magnitude. */
export const absolute = (a: Range): Range =>
  splitBySign(a)
    .map(magnitude)
    .reduce((all, part) => union(all, part));

const isNegative = (part: Range): boolean => part.smax < 0n;
const magnitude = (part: Range): Range => (isNegative(part) ? negate(part) : part);

function overSigns(a: Range, b: Range, apply: (a: Range, b: Range) => Range | undefined): Range | undefined {
  let result: Range | undefined;
  for (const right of splitBySign(b)) for (const left of splitBySign(a)) result = union(result, apply(left, right));
  return result;
}
