// The integer operations that dialects lower to. Where IRs differ, the caller chooses the behaviour.
import * as arithmetic from '../range/arithmetic';
import {
  type Arithmetic,
  DIFFERENCE,
  type NoWrap,
  PRODUCT,
  SUM,
  type Signedness,
  compute,
  mayWrap,
} from '../range/arithmetic';
import { lowMask, signedMin } from '../range/bits';
import * as bitwise from '../range/bitwise';
import * as casts from '../range/casts';
import * as comparison from '../range/comparison';
import * as division from '../range/division';
import {
  FALSE,
  type Range,
  TRUE,
  constant,
  contains,
  full,
  includes,
  intersect,
  isConstant,
  restrict,
  union,
  within,
} from '../range/range';
import * as shifts from '../range/shifts';
import type { Transfer } from './transfer';

function wrapping(
  form: 'add' | 'sub' | 'mul',
  name: string,
  kind: Arithmetic,
  noWrap: NoWrap,
  invert: Transfer['invert'],
): Transfer {
  const apply: Transfer['apply'] = ([a, b]) => compute(kind, a, b, noWrap);
  return { name, form, noWrap, apply, invert, mayCreatePoison: ([a, b]) => mayWrap(kind, a, b, noWrap) };
}

export const add = (noWrap: NoWrap = {}): Transfer =>
  wrapping('add', 'sum', SUM, noWrap, (sum, operands, index) => compute(DIFFERENCE, sum, operands[1 - index], noWrap));

export const subtract = (noWrap: NoWrap = {}): Transfer =>
  wrapping('sub', 'difference', DIFFERENCE, noWrap, (difference, [a, b], index) =>
    index === 0 ? compute(SUM, difference, b, noWrap) : compute(DIFFERENCE, a, difference, noWrap),
  );

export const multiply = (noWrap: NoWrap = {}): Transfer =>
  wrapping('mul', 'product', PRODUCT, noWrap, (product, operands, index) => {
    const other = operands[1 - index];
    const isExact = noWrap.nuw || !mayWrap(PRODUCT, operands[0], operands[1], { nuw: true });
    if (isExact && other.umin) return division.divideUnsigned(product, other, true);
    return within(product.bits, { umin: product.umin ? 1n : 0n });
  });

export const multiplyHigh = (signedness: Signedness): Transfer => ({
  name: 'high half of a product',
  apply: ([a, b]) => arithmetic.multiplyHigh(signedness, a, b),
});

export const saturating = (kind: Arithmetic, signedness: Signedness): Transfer => ({
  name: 'saturating arithmetic',
  apply: ([a, b]) => arithmetic.saturate(kind, signedness, a, b),
});

export const overflows = (kind: Arithmetic, signedness: Signedness): Transfer => ({
  name: 'overflow test',
  apply: ([a, b]) => arithmetic.overflows(kind, signedness, a, b),
});

export interface DivisionRules {
  /** A zero divisor, and the most negative value over -1, give 0. Otherwise they are undefined behaviour. */
  readonly zeroOnFault?: boolean;
  /** Poison if there is a remainder. */
  readonly exact?: boolean;
}

function withFaults(
  signedness: Signedness,
  rules: DivisionRules,
  [a, b]: readonly Range[],
  result?: Range,
): Range | undefined {
  if (!rules.zeroOnFault) return result;
  const mayOverflow = signedness === 'signed' && a.smin === signedMin(a.bits) && contains(b, -1n);
  return b.umin === 0n || mayOverflow ? union(result, constant(a.bits, 0n)) : result;
}

export function divide(signedness: Signedness, rules: DivisionRules = {}): Transfer {
  const quotientOf = signedness === 'signed' ? division.divideSigned : division.divideUnsigned;
  return {
    name: 'quotient',
    form: signedness === 'unsigned' ? 'udiv' : undefined,
    apply: (operands) => withFaults(signedness, rules, operands, quotientOf(operands[0], operands[1], rules.exact)),
    mayCreatePoison: () => !!rules.exact,
    invert(quotient, [a, b], index) {
      if (index === 1) return full(b.bits);
      if (signedness === 'signed' || b.umin === 0n) return a;
      return within(a.bits, { umin: quotient.umin * b.umin, umax: (quotient.umax + 1n) * b.umax - 1n });
    },
  };
}

/** The signed one has the sign of the dividend. */
export function remainder(signedness: Signedness, rules: DivisionRules = {}): Transfer {
  const remainderOf = signedness === 'signed' ? division.remainderSigned : division.remainderUnsigned;
  return {
    name: 'remainder',
    apply: (operands) => withFaults(signedness, rules, operands, remainderOf(operands[0], operands[1])),
  };
}

/** What a bitwise `and` with `other` says about its operand. */
function beforeMask(result: Range, other: Range): Range | undefined {
  const umax = result.umax + (other.ones ^ lowMask(other.bits));
  return within(result.bits, { umin: result.umin, umax, zeros: result.zeros & other.ones, ones: result.ones });
}

export const and: Transfer = {
  name: 'mask',
  form: 'and',
  apply: ([a, b]) => bitwise.and(a, b),
  invert: (result, operands, index) => beforeMask(result, operands[1 - index]),
};

export const or: Transfer = {
  name: 'bitwise or',
  form: 'or',
  apply: ([a, b]) => bitwise.or(a, b),
  invert(result, operands, index) {
    const complement = beforeMask(bitwise.not(result), bitwise.not(operands[1 - index]));
    return complement && bitwise.not(complement);
  },
};

/** An `or` that is poison if its operands share a bit, and so is also a sum. */
export const disjointOr: Transfer = {
  ...add({ nuw: true, nsw: true }),
  name: or.name,
  apply: ([a, b]) =>
    a.ones & b.ones ? undefined : intersect(bitwise.or(a, b), compute(SUM, a, b, { nuw: true, nsw: true })),
  mayCreatePoison: ([a, b]) => !!(bitwise.possibleOnes(a) & bitwise.possibleOnes(b)),
};

export const xor: Transfer = {
  name: 'exclusive or',
  form: 'xor',
  apply: ([a, b]) => bitwise.xor(a, b),
  invert: (result, operands, index) => bitwise.xor(result, operands[1 - index]),
};

export interface ShiftRules extends NoWrap {
  /** The amount, which may have another width, is taken modulo the width. Otherwise an oversized one gives poison. */
  readonly masked?: boolean;
  /** Poison if a right shift drops a set bit. */
  readonly exact?: boolean;
}

const amountOf = ([a, amount]: readonly Range[], rules: ShiftRules): Range =>
  rules.masked ? shifts.amountModulo(amount, a.bits) : amount;

export const shiftLeft = (rules: ShiftRules = {}): Transfer => ({
  name: 'left shift',
  apply: (operands) => shifts.shiftLeft(operands[0], amountOf(operands, rules), rules),
  mayCreatePoison(operands, bits) {
    const most = amountOf(operands, rules).umax;
    return most >= bits || !includes(casts.fitting(bits, bits - Number(most), rules), operands[0]);
  },
  invert(result, operands, index) {
    const amount = amountOf(operands, rules);
    if (index === 1) return operands[1];
    if (rules.nuw || rules.nsw) return shifts.shiftRight(rules.nuw ? 'unsigned' : 'signed', result, amount, true);
    return within(result.bits, { umin: result.umin ? 1n : 0n });
  },
});

export const shiftRight = (signedness: Signedness, rules: ShiftRules = {}): Transfer => ({
  name: 'right shift',
  form: signedness === 'unsigned' && !rules.masked ? 'lshr' : undefined,
  apply: (operands) => shifts.shiftRight(signedness, operands[0], amountOf(operands, rules), rules.exact),
  mayCreatePoison(operands, bits) {
    const most = amountOf(operands, rules).umax;
    return most >= bits || (!!rules.exact && !!(bitwise.possibleOnes(operands[0]) & lowMask(Number(most))));
  },
  invert(result, operands, index) {
    const amount = amountOf(operands, rules);
    if (index === 1 || !isConstant(amount) || amount.umin >= result.bits) return operands[index];
    const kept = shifts.shiftLeftBy(
      result,
      Number(amount.umin),
      signedness === 'signed' ? { nsw: true } : { nuw: true },
    );
    const dropped = within(result.bits, { umax: rules.exact ? 0n : lowMask(Number(amount.umin)) });
    return kept && dropped && arithmetic.add(kept, dropped);
  },
});

export const saturatingShiftLeft = (signedness: Signedness): Transfer => ({
  name: 'saturating shift',
  apply: ([a, amount]) => shifts.shiftLeftSaturating(signedness, a, amount),
  mayCreatePoison: ([, amount], bits) => amount.umax >= bits,
});

/** Takes the high half, the low half and the amount. With equal halves it is a rotate. */
export const funnelShift = (direction: 'left' | 'right'): Transfer => ({
  name: 'funnel shift',
  apply: ([high, low, amount]) => shifts.funnelShift(direction, high, low, amount),
});

/** An operation that is poison unless its first operand lies in `domain`. */
function onlyFor(domain: (operandBits: number, bits: number) => Range | undefined, transfer: Transfer): Transfer {
  const { apply, invert } = transfer;
  return {
    ...transfer,
    apply([a], bits) {
      const allowed = intersect(a, domain(a.bits, bits));
      return allowed && apply([allowed], bits);
    },
    mayCreatePoison: ([a], bits) => intersect(a, domain(a.bits, bits)) !== a,
    invert(result, [a]) {
      const allowed = intersect(a, domain(a.bits, result.bits));
      return allowed && invert ? intersect(allowed, invert(result, [allowed], 0)) : allowed;
    },
  };
}

function extension(form: 'zext' | 'sext', name: string, extend: (a: Range, bits: number) => Range): Transfer {
  return {
    name,
    form,
    apply: ([a], bits) => extend(a, bits),
    invert(result, [a]) {
      const possible = intersect(result, extend(a, result.bits));
      return possible && casts.truncate(possible, a.bits);
    },
  };
}

export const zeroExtend = extension('zext', 'zero extension', casts.zeroExtend);
export const signExtend = extension('sext', 'sign extension', casts.signExtend);
export const zeroExtendNonNegative = onlyFor((bits) => within(bits, { smin: 0n }), zeroExtend);

export const truncate: Transfer = {
  name: 'truncation',
  form: 'trunc',
  apply: ([a], bits) => casts.truncate(a, bits),
  invert(result, [a]) {
    if (includes(casts.fitting(a.bits, result.bits, { nuw: true }), a)) return casts.zeroExtend(result, a.bits);
    if (includes(casts.fitting(a.bits, result.bits, { nsw: true }), a)) return casts.signExtend(result, a.bits);
    return within(a.bits, { umin: result.umin, zeros: result.zeros, ones: result.ones });
  },
};

export const truncateWithout = (noWrap: NoWrap): Transfer =>
  onlyFor((from, to) => casts.fitting(from, to, noWrap), truncate);

/** Gives one bit. */
export const compare = (predicate: comparison.Predicate): Transfer => ({
  name: 'comparison',
  form: 'compare',
  predicate,
  apply([a, b]) {
    const outcome = comparison.decide(predicate, a, b);
    return outcome === undefined ? full(1) : outcome ? TRUE : FALSE;
  },
});

export const extremum = (kind: comparison.Extremum): Transfer => ({
  name: kind.endsWith('min') ? 'minimum' : 'maximum',
  apply: ([a, b]) => comparison.extremum(kind, a, b),
  invert: (result) =>
    comparison.satisfying(comparison.SWAPPED[comparison.PICKS_FIRST[kind]], full(result.bits), result),
});

/** The most negative value stays as it is. */
export const absolute: Transfer = {
  name: 'absolute value',
  apply: ([a]) => division.absolute(a),
  invert: (result, [a]) => restrict(a, { smin: -result.umax, smax: result.umax }),
};
export const absoluteWithoutWrap = onlyFor((bits) => within(bits, { smin: signedMin(bits) + 1n }), absolute);

export const countOnes: Transfer = { name: 'count of set bits', apply: ([a]) => bitwise.countOnes(a) };
export const countLeadingZeros: Transfer = {
  name: 'count of leading zeros',
  apply: ([a]) => bitwise.countLeadingZeros(a),
};
export const countTrailingZeros: Transfer = {
  name: 'count of trailing zeros',
  apply: ([a]) => bitwise.countTrailingZeros(a),
};
export const poisonOnZero = (count: Transfer): Transfer => onlyFor((bits) => within(bits, { umin: 1n }), count);

export const reverseBits: Transfer = { name: 'bit reversal', apply: ([a]) => bitwise.reverseGroups(a, 1) };
export const swapBytes: Transfer = { name: 'byte swap', apply: ([a]) => bitwise.reverseGroups(a, 8) };

/** Any one of the operands, perhaps as another thread or lane has it. */
export const anyOf = (name: string): Transfer => ({
  name,
  readsElsewhere: true,
  apply: (operands) => operands.reduce<Range | undefined>(union, undefined),
});
