// A trip count here is how often a loop goes back to its header. It is one bit wider than its counter, so that the
// full range can stand for "no bound".
import { add, negate, subtract } from '../range/arithmetic';
import { bitLength, isPowerOfTwo, lowMask, max, min, trailingOnes } from '../range/bits';
import { truncate } from '../range/casts';
import { constant, full, intersect, isConstant, isFull, unsigned, wrapped, type Range } from '../range/range';
import type { Transfer } from './transfer';

export const TRIP_COUNT = 'times that the loop repeats';

/** From the values with which a counter goes round again, and its step. */
export const COUNT_WITHIN_RANGE: Transfer = {
  name: TRIP_COUNT,
  apply([values, step], bits) {
    if (step.smin <= 0n && step.smax >= 0n) return full(bits);
    const [shortest, longest] = step.smin > 0n ? [step.smin, step.smax] : [-step.smax, -step.smin];
    const span = min(values.umax - values.umin, values.smax - values.smin);
    const mayWrapBackIn = span + longest > lowMask(values.bits);
    return mayWrapBackIn ? full(bits) : unsigned(bits, 0n, span / shortest + 1n);
  },
};

/** From the values with which a divided or shifted counter goes round, its start, the divisor or amount, and the dividend. */
export const countWhileShrinking = (form: 'lshr' | 'udiv'): Transfer => ({
  name: TRIP_COUNT,
  apply([values, start, by, before], bits) {
    const divisor = form === 'udiv' ? by.umin : 1n << min(by.umin, BigInt(bits));
    if (divisor < 2n || (values.umin === 0n && before.umin === 0n)) return full(bits);
    let count = values.umin ? 0n : 1n;
    for (let rest = start.umax / divisor; rest >= max(values.umin, 1n); rest /= divisor) count++;
    return unsigned(bits, 0n, count);
  },
});

/** From a counter's start and a limit, for a loop that ends when the counter plus `offset` equals the limit. */
export const countUntilEqual = (offset: bigint, step: bigint): Transfer => ({
  name: TRIP_COUNT,
  apply([start, limit], bits) {
    const signedStep = BigInt.asIntN(limit.bits, step);
    const stride = max(signedStep, -signedStep);
    const ahead = subtract(limit, add(truncate(start, limit.bits), constant(limit.bits, offset)));
    const distance = signedStep < 0n ? negate(ahead) : ahead;
    return stride && isMultipleOf(distance, stride) ? unsigned(bits, 0n, distance.umax / stride) : full(bits);
  },
});

function isMultipleOf(range: Range, factor: bigint): boolean {
  if (isConstant(range)) return range.umin % factor === 0n;
  return isPowerOfTwo(factor) && trailingOnes(range.zeros) >= bitLength(factor) - 1;
}

/** From a start, a step and any number of trip counts: the values after at least one step. */
export const AFTER_STEPS: Transfer = {
  name: 'start plus one step for each repeat',
  apply([start, step, ...counts], bits) {
    const bounds = counts.filter((count) => !isFull(count)).map((count) => count.umax);
    if (!bounds.length) return full(bits);
    const steps = bounds.reduce(min);
    if (steps === 0n) return undefined;
    const [least, most] = [min(step.smin, step.smin * steps), max(step.smax, step.smax * steps)];
    return intersect(
      wrapped(bits, start.umin + least, start.umax + most),
      wrapped(bits, start.smin + least, start.smax + most),
    );
  },
};
