import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as operations from '../../server/src/analysis/transfers';
import { DIFFERENCE, PRODUCT, SUM } from '../../server/src/range/arithmetic';
import { PREDICATES } from '../../server/src/range/comparison';
import { constant, equal, full, hull, within } from '../../server/src/range/range';
import { everyInterval, everyPattern, everyRange, membersOf, show } from '../range/small-ranges';
import { POISON, reference } from './reference';

const SIGNS = ['unsigned', 'signed'];
const PROMISES = [{}, { nuw: true }, { nsw: true }, { nuw: true, nsw: true }];
const same = (bits) => bits;

/** Each operation beside plain arithmetic: its name, the two, the number of operands, and the result's width. */
function* cases() {
  const pair = (name, args, arity = 2, width = same) => {
    const make = (from) => (args ? from[name](...args) : from[name]);
    return [`${name} ${JSON.stringify(args ?? '')}`, make(operations), make(reference), arity, width];
  };
  for (const promise of PROMISES) {
    for (const name of ['add', 'subtract', 'multiply', 'shiftLeft']) yield pair(name, [promise]);
    yield pair('truncateWithout', [promise], 1, (bits) => Math.max(1, bits >> 1));
  }
  yield pair('shiftLeft', [{ masked: true }]);
  for (const sign of SIGNS) {
    for (const rules of [{}, { exact: true }, { zeroOnFault: true }]) yield pair('divide', [sign, rules]);
    for (const rules of [{}, { zeroOnFault: true }]) yield pair('remainder', [sign, rules]);
    for (const rules of [{}, { exact: true }, { masked: true }]) yield pair('shiftRight', [sign, rules]);
    yield pair('multiplyHigh', [sign]);
    yield pair('saturatingShiftLeft', [sign]);
    for (const [name, kind] of Object.entries({ SUM, DIFFERENCE, PRODUCT })) {
      yield [
        `saturating ${name} ${sign}`,
        operations.saturating(kind, sign),
        reference.saturating(name, sign),
        2,
        same,
      ];
      yield [
        `overflows ${name} ${sign}`,
        operations.overflows(kind, sign),
        reference.overflows(name, sign),
        2,
        () => 1,
      ];
    }
  }
  for (const name of ['and', 'or', 'xor', 'disjointOr']) yield pair(name);
  for (const predicate of PREDICATES) yield pair('compare', [predicate], 2, () => 1);
  for (const kind of ['umin', 'umax', 'smin', 'smax']) yield pair('extremum', [kind]);
  for (const direction of ['left', 'right']) yield pair('funnelShift', [direction], 3);
  for (const name of ['zeroExtend', 'signExtend', 'zeroExtendNonNegative'])
    yield pair(name, undefined, 1, (bits) => bits + 2);
  for (const name of ['absolute', 'absoluteWithoutWrap', 'countOnes', 'reverseBits']) yield pair(name, undefined, 1);
  for (const name of ['countLeadingZeros', 'countTrailingZeros']) {
    yield pair(name, undefined, 1);
    const strict = (bits, a) => (a ? reference[name](bits, a) : POISON);
    yield [`${name}, poison on zero`, operations.poisonOnZero(operations[name]), strict, 1, same];
  }
}

const tuples = (lists) =>
  lists.reduce((all, list) => all.flatMap((tuple) => list.map((item) => [...tuple, item])), [[]]);

const holds = (range, value) =>
  range !== undefined &&
  value >= range.umin &&
  value <= range.umax &&
  BigInt.asIntN(range.bits, value) >= range.smin &&
  BigInt.asIntN(range.bits, value) <= range.smax &&
  !(value & range.zeros) &&
  (value & range.ones) === range.ones;

/** Checks the result, the poison and the inverse of an operation on some ranges, against `outcomes` of their members. */
function assertSound(operation, ranges, outcomes, width) {
  const fail = (what, values) => assert.fail(`${what} for (${values}) in ${ranges.map(show).join(' and ')}`);
  const result = operation.apply(ranges, width);
  if (result && !equal(within(width, result), result))
    fail(`the limits of ${show(result)} do not tighten each other`, []);
  let last;
  for (const [outcome, values] of outcomes) {
    if (outcome === POISON && !operation.mayCreatePoison?.(ranges, width)) fail('unforeseen poison', values);
    if (typeof outcome !== 'bigint') continue;
    if (!holds(result, outcome)) fail(`${outcome} is outside ${show(result)}`, values);
    last = [[outcome, values], last?.[0] ?? [outcome, values]];
  }
  if (!operation.invert || !last) return;
  const observed = hull(
    width,
    last.map(([outcome]) => outcome),
  );
  ranges.forEach((_, index) => {
    const operand = operation.invert(observed, ranges, index);
    for (const [, values] of last) if (!holds(operand, values[index])) fail(`operand ${index} is lost`, values);
  });
}

/** Ranges around the values at which 32 and 64 bits behave differently, with those values as their members. */
function edgeRanges(bits) {
  const edge = fc
    .tuple(fc.constantFrom(0, 1, 3, 5, 6, 16, 24, 31, 32, 63, 64), fc.bigInt(-2n, 2n), fc.boolean())
    .map(([power, nudge, negated]) => BigInt.asUintN(bits, ((1n << BigInt(power)) + nudge) * (negated ? -1n : 1n)));
  return fc.sample(fc.array(edge, { minLength: 1, maxLength: 3 }), { seed: bits, numRuns: 200 });
}

function sampled(items, arity, count) {
  const indices = fc.sample(fc.noBias(fc.nat(items.length - 1)), { seed: arity, numRuns: count * arity });
  return Array.from({ length: count }, (_, at) =>
    indices.slice(at * arity, (at + 1) * arity).map((index) => items[index]),
  );
}

/** All pairs of 4-bit intervals take minutes, so they run with EXHAUSTIVE=1; otherwise a seeded sample of them does. */
const [MAX_TUPLES, SAMPLE] = process.env.EXHAUSTIVE ? [2 ** 16, 2000] : [800, 100];

const knownTrials = new Map();

/** Operand ranges with all their members: every interval, every pattern of known bits, mixtures, and the wide edges. */
function trialsFor(arity) {
  if (knownTrials.has(arity)) return knownTrials.get(arity);
  const withMembers = (ranges) => ranges.map((range) => ({ range, members: membersOf(range) }));
  const families = [
    ...[1, 2, 3, 4].flatMap((bits) => [everyInterval(bits), everyPattern(bits), everyRange(bits)].map(withMembers)),
    ...[32, 64].map((bits) => edgeRanges(bits).map((members) => ({ range: hull(bits, members), members }))),
  ];
  const trials = families.flatMap((items) => {
    // Equal operands are one object, so that each result is worked out once.
    const shared = new Map();
    const share = (values) => shared.get(`${values}`) ?? (shared.set(`${values}`, values), values);
    const chosen =
      items.length ** arity <= MAX_TUPLES ? tuples(Array(arity).fill(items)) : sampled(items, arity, SAMPLE);
    return chosen.map((operands) => ({
      ranges: operands.map(({ range }) => range),
      inputs: tuples(operands.map(({ members }) => members)).map(share),
    }));
  });
  knownTrials.set(arity, trials);
  return trials;
}

describe('operations', () => {
  for (const [name, operation, plain, arity, widthOf] of cases()) {
    it(`${name} holds every result`, () => {
      const results = new Map();
      for (const { ranges, inputs } of trialsFor(arity)) {
        const [{ bits }, outcomes] = [ranges[0], new Map()];
        if (name.startsWith('truncate') && bits === 1) continue;
        for (const values of inputs) {
          if (!results.has(values)) {
            const exact = plain(bits, ...values, widthOf(bits));
            results.set(values, typeof exact === 'bigint' ? BigInt.asUintN(widthOf(bits), exact) : exact);
          }
          outcomes.set(results.get(values), values);
        }
        assertSound(operation, ranges, outcomes, widthOf(bits));
      }
    });

    it(`${name} folds constants`, () => {
      for (const values of tuples(Array(arity).fill(membersOf(full(3))))) {
        const exact = plain(3, ...values, widthOf(3));
        if (typeof exact !== 'bigint') continue;
        assert.deepEqual(
          operation.apply(
            values.map((value) => constant(3, value)),
            widthOf(3),
          ),
          constant(widthOf(3), exact),
          `(${values})`,
        );
      }
    });
  }

  it('swaps the known bits of bytes', () => {
    assert.deepEqual(operations.swapBytes.apply([within(32, { umax: 255n })], 32), within(32, { zeros: 0xffffffn }));
  });
});
