import { type NoWrap, PRODUCT, type Signedness, saturate } from './arithmetic';
import { lowMask } from './bits';
import { or } from './bitwise';
import { type Range, constant, full, intersect, isConstant, isFull, restrict, union, within, wrapped } from './range';

export function shiftLeftBy(a: Range, count: number, promise: NoWrap = {}): Range | undefined {
  if (count === 0) return a;
  const all = full(a.bits);
  const by = BigInt(count);
  let kept: Range | undefined = a;
  if (promise.nuw) kept = restrict(kept, { umax: all.umax >> by });
  if (promise.nsw) kept &&= restrict(kept, { smin: all.smin >> by, smax: all.smax >> by });
  if (!kept) return undefined;
  let result: Range | undefined = wrapped(a.bits, kept.umin << by, kept.umax << by);
  if (kept.smin < 0n) result = intersect(result, wrapped(a.bits, kept.smin << by, kept.smax << by));
  const zeros = ((kept.zeros << by) | lowMask(count)) & all.umax;
  return result && restrict(result, { zeros, ones: (kept.ones << by) & all.umax });
}

/** `exact` promises that only zeros are shifted out. */
export function shiftRightBy(signedness: Signedness, a: Range, count: number, exact = false): Range | undefined {
  if (count === 0) return a;
  const kept = exact ? restrict(a, { zeros: lowMask(count) }) : a;
  if (!kept) return undefined;
  const by = BigInt(count);
  const [zeros, ones] = [kept.zeros >> by, kept.ones >> by];
  return signedness === 'signed'
    ? within(a.bits, { smin: kept.smin >> by, smax: kept.smax >> by, zeros, ones })
    : within(a.bits, { umin: kept.umin >> by, umax: kept.umax >> by, zeros, ones });
}

/** Amounts of the width or more give no result. `amount` may have any width. */
export const shiftLeft = (a: Range, amount: Range, promise?: NoWrap): Range | undefined =>
  overAmounts(amount, a.bits, (count) => shiftLeftBy(a, count, promise));

/** Amounts of the width or more give no result. `amount` may have any width. */
export const shiftRight = (signedness: Signedness, a: Range, amount: Range, exact?: boolean): Range | undefined =>
  overAmounts(amount, a.bits, (count) => shiftRightBy(signedness, a, count, exact));

/** A left shift that clamps to the width. Amounts of the width or more give no result. */
export function shiftLeftSaturating(signedness: Signedness, a: Range, amount: Range): Range | undefined {
  return overAmounts(amount, a.bits, (count) => {
    const factor = 1n << BigInt(count);
    return saturate(PRODUCT, signedness, a, { ...constant(a.bits, factor), smin: factor, smax: factor });
  });
}

/** `amount` modulo `bits`, as rotates and masked shifts read it. */
export function amountModulo(amount: Range, bits: number): Range {
  const modulus = BigInt(bits);
  if (amount.umax < modulus) return amount;
  if (isConstant(amount)) return constant(amount.bits, amount.umin % modulus);
  const kept = (modulus & -modulus) - 1n;
  const sameTurn = amount.umin / modulus === amount.umax / modulus;
  const [umin, umax] = sameTurn ? [amount.umin % modulus, amount.umax % modulus] : [0n, modulus - 1n];
  return within(amount.bits, { umin, umax, zeros: amount.zeros & kept, ones: amount.ones & kept }) ?? full(amount.bits);
}

/** Shifts `high` and `low` as one value, by the amount modulo the width, and keeps the half that is moved into. */
export function funnelShift(direction: 'left' | 'right', high: Range, low: Range, amount: Range): Range {
  const { bits } = high;
  if (isFull(high) && isFull(low)) return high;
  const result = overAmounts(amountModulo(amount, bits), bits, (count) => {
    if (count === 0) return direction === 'left' ? high : low;
    const left = direction === 'left' ? count : bits - count;
    const [upper, lower] = [shiftLeftBy(high, left), shiftRightBy('unsigned', low, bits - left)];
    return upper && lower && or(upper, lower);
  });
  return result ?? full(bits);
}

function overAmounts(amount: Range, bits: number, shift: (count: number) => Range | undefined): Range | undefined {
  const last = Math.min(Number(amount.umax), bits - 1);
  let result: Range | undefined;
  for (let count = Number(amount.umin); count <= last && !(result && isFull(result)); count++) {
    const isPossible = !(BigInt(count) & amount.zeros) && !(amount.ones & ~BigInt(count));
    if (isPossible) result = union(result, shift(count));
  }
  return result;
}
