import type { Predicate } from '../../../range/comparison';
import * as smt from '../../../smt/build';
import {
  and,
  concat,
  constant,
  eq,
  extract,
  firstOf,
  is,
  isBitSet,
  isNegative,
  ite,
  or,
  TRUE,
  zext,
} from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { holds, isTooFar, leastSigned, OPERATIONS, overflows, type Wrapping } from './integers';
import { defined, type Lane, type Lanes } from './lanes';
import { signed, wording } from './record';
import type { Run } from './run';

/** Gives one lane of the result from one lane of each argument, none of which is poison. `width` is the result's. */
type OfLanes = (operands: readonly Term[], run: Run, width: number) => Lane;

const indices = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

const EXTREMES = Object.entries<Predicate>({ smin: 'slt', smax: 'sgt', umin: 'ult', umax: 'ugt' }).map(
  ([name, predicate]) => [name, (a: Term, b: Term): Term => ite(holds(predicate, a, b), a, b)] as const,
);

const reversed = (term: Term, unit: number): Lane =>
  defined(concat(indices(term.bits / unit).map((at) => extract(term, at * unit, unit))));

const countZeros =
  (fromTop: boolean): OfLanes =>
  ([value, rejectsZero], run, width) => {
    const cases = indices(width).map((at): [Term, Term] => [
      isBitSet(value, fromTop ? width - 1 - at : at),
      constant(width, at),
    ]);
    return {
      bits: firstOf([...cases, [TRUE, constant(width, width)]]),
      poison: run.poisonIf(and(is(rejectsZero, 1), is(value, 0)), wording`the operand is 0, which the flag rules out`),
    };
  };

const funnelShift =
  (isLeft: boolean): OfLanes =>
  ([high, low, amount], _, width) => {
    const isPowerOfTwo = !(width & (width - 1));
    const distance = isPowerOfTwo
      ? smt.bitAnd(amount, constant(width, width - 1))
      : smt.urem(amount, constant(width, width));
    const rest = smt.sub(constant(width, width), distance);
    return defined(smt.bitOr(smt.shl(high, isLeft ? distance : rest), smt.lshr(low, isLeft ? rest : distance)));
  };

const saturating =
  (operator: Wrapping, isSigned: boolean): OfLanes =>
  ([a, b], run, width) => {
    const least = leastSigned(width);
    const limit = isSigned
      ? ite(isNegative(a), least, smt.plus(least, -1))
      : constant(width, operator === 'sub' ? 0 : -1);
    const bits = ite(overflows(operator, isSigned, a, b), limit, OPERATIONS[operator](a, b));
    if (operator !== 'shl') return defined(bits);
    return { bits, poison: run.poisonIf(isTooFar(b), wording`a shift by ${b} is too far for ${width} bits`) };
  };

const threeWay =
  (predicate: Predicate): OfLanes =>
  ([a, b], _, width) =>
    defined(ite(holds(predicate, a, b), constant(width, -1), zext(smt.bitOf(smt.ne(a, b)), width)));

function population([value]: readonly Term[]): Lane {
  const countBits = value.bits.toString(2).length;
  const sum = indices(value.bits).reduce(
    (count, at) => smt.add(count, zext(extract(value, at, 1), countBits)),
    constant(countBits, 0),
  );
  return defined(zext(sum, value.bits));
}

const absolute: OfLanes = ([value, rejectsLeast], run, width) => ({
  bits: ite(isNegative(value), smt.sub(constant(width, 0), value), value),
  poison: run.poisonIf(
    and(is(rejectsLeast, 1), eq(value, leastSigned(width))),
    wording`${signed(value)} has no absolute value in ${width} bits`,
  ),
});

/** Of the low bits of each operand. */
const narrowProduct =
  (bits: number, isSigned: boolean): OfLanes =>
  (operands, _, width) => {
    const [a, b] = operands.map((operand) => (isSigned ? smt.sext : zext)(extract(operand, 0, bits), width));
    return defined(smt.mul(a, b));
  };

const rotate =
  (isLeft: boolean): OfLanes =>
  ([value, amount], run, width) =>
    funnelShift(isLeft)([value, value, zext(amount, width)], run, width);

const eachSign = <T>(make: (sign: string, isSigned: boolean) => [string, T][]): [string, T][] => [
  ...make('s', true),
  ...make('u', false),
];

export const INTEGER_INTRINSICS = new Map<string, OfLanes>([
  ...EXTREMES.map(([name, pick]): [string, OfLanes] => [name, ([a, b]) => defined(pick(a, b))]),
  ...eachSign((sign, isSigned) => [
    ...(['add', 'sub', 'shl'] as const).map((each): [string, OfLanes] => [
      `${sign}${each}.sat`,
      saturating(each, isSigned),
    ]),
    [`${sign}cmp`, threeWay(isSigned ? 'slt' : 'ult')],
  ]),
  ['abs', absolute],
  ['ctpop', population],
  ['ctlz', countZeros(true)],
  ['cttz', countZeros(false)],
  ['bswap', ([value]) => reversed(value, 8)],
  ['bitreverse', ([value]) => reversed(value, 1)],
  ['fshl', funnelShift(true)],
  ['fshr', funnelShift(false)],
  // Those of the back ends that irlens's own rules bring in or take out.
  ['amdgcn.mul.u24', narrowProduct(24, false)],
  ['amdgcn.mul.i24', narrowProduct(24, true)],
  ['nvvm.mul24.ui', narrowProduct(24, false)],
  ['nvvm.mul24.i', narrowProduct(24, true)],
  ['nvvm.rotate.b32', rotate(true)],
  ['nvvm.rotate.b64', rotate(true)],
  ['nvvm.rotate.right.b64', rotate(false)],
]);

type OfValues = (operands: readonly Lanes[]) => Lanes;

const withOverflow =
  (operator: Wrapping, isSigned: boolean): OfValues =>
  ([left, right]) =>
    [OPERATIONS[operator], (a: Term, b: Term): Term => smt.bitOf(overflows(operator, isSigned, a, b))].flatMap((part) =>
      left.map((a, at) => ({ bits: part(a.bits, right[at].bits), poison: or(a.poison, right[at].poison) })),
    );

const reduction =
  (combine: (a: Term, b: Term) => Term): OfValues =>
  ([vector]) => [vector.reduce((a, b) => ({ bits: combine(a.bits, b.bits), poison: or(a.poison, b.poison) }))];

const REDUCED = [
  ...(['add', 'mul', 'and', 'or', 'xor'] as const).map((name) => [name, OPERATIONS[name]] as const),
  ...EXTREMES,
];

/** Those whose result has other lanes than their arguments, or that only pass a value on. */
export const WHOLE_INTRINSICS = new Map<string, OfValues>([
  ...eachSign((sign, isSigned) =>
    (['add', 'sub', 'mul'] as const).map((each): [string, OfValues] => [
      `${sign}${each}.with.overflow`,
      withOverflow(each, isSigned),
    ]),
  ),
  ...REDUCED.map(([name, combine]): [string, OfValues] => [`vector.reduce.${name}`, reduction(combine)]),
  ['vector.reverse', ([vector]) => vector.toReversed()],
  ...['expect', 'expect.with.probability', 'ssa.copy'].map((name): [string, OfValues] => [name, ([value]) => value]),
]);
