import type { Predicate } from '../../../range/comparison';
import * as smt from '../../../smt/build';
import { and, constant, eq, FALSE, is, isNegative, ne, not, or, sext, slt, ult, zext } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { IntegerOperator, Meaning } from '../semantics/meaning';
import { requirementsOf } from '../semantics/undefined-behaviour';
import type { Lane } from './lanes';
import { signed, wording } from './record';
import type { Run } from './run';

export const OPERATIONS: Readonly<Record<IntegerOperator, (a: Term, b: Term) => Term>> = {
  ...{ add: smt.add, sub: smt.sub, mul: smt.mul, udiv: smt.udiv, sdiv: smt.sdiv, urem: smt.urem, srem: smt.srem },
  ...{ shl: smt.shl, lshr: smt.lshr, ashr: smt.ashr, and: smt.bitAnd, or: smt.bitOr, xor: smt.bitXor },
};

export type Wrapping = 'add' | 'sub' | 'mul' | 'shl';
const SIGNS: Readonly<Record<Wrapping, string>> = { add: '+', sub: '-', mul: '*', shl: '<<' };

export const leastSigned = (bits: number): Term => constant(bits, 1n << BigInt(bits - 1));

export const isTooFar = (distance: Term): Term => not(ult(distance, constant(distance.bits, distance.bits)));

export function overflows(operator: Wrapping, isSigned: boolean, a: Term, b: Term): Term {
  const result = OPERATIONS[operator](a, b);
  if (operator === 'shl') return ne((isSigned ? smt.ashr : smt.lshr)(result, b), a);
  if (operator === 'mul') {
    const extend = isSigned ? sext : zext;
    const product = smt.mul(extend(a, 2 * a.bits), extend(b, 2 * a.bits));
    return ne(product, extend(smt.extract(product, 0, a.bits), 2 * a.bits));
  }
  if (!isSigned) return operator === 'add' ? ult(result, a) : ult(a, b);
  const haveOneSign = eq(isNegative(a), isNegative(b));
  return and(operator === 'add' ? haveOneSign : not(haveOneSign), ne(isNegative(result), isNegative(a)));
}

function brokenPromises(run: Run, { operator, promises }: Meaning<'arithmetic'>, a: Term, b: Term): Term[] {
  const broken: Term[] = [];
  const isShift = operator === 'shl' || operator === 'lshr' || operator === 'ashr';
  if (isShift) broken.push(run.poisonIf(isTooFar(b), wording`a shift by ${b} is too far for ${a.bits} bits`));
  for (const flag of ['nsw', 'nuw'] as const) {
    if (!promises[flag]) continue;
    const [left, right] = flag === 'nsw' ? [signed(a), isShift ? b : signed(b)] : [a, b];
    const because = wording`the \`${flag}\` fails, as ${left} ${SIGNS[operator as Wrapping]} ${right} overflows`;
    broken.push(run.poisonIf(overflows(operator as Wrapping, flag === 'nsw', a, b), because));
  }
  if (promises.exact && isShift) {
    const losesBits = ne(smt.shl(OPERATIONS[operator](a, b), b), a);
    broken.push(run.poisonIf(losesBits, wording`the \`exact\` fails, as ${a} >> ${b} drops a set bit`));
  } else if (promises.exact) {
    const [remainder, left, right] =
      operator === 'sdiv' ? [smt.srem(a, b), signed(a), signed(b)] : [smt.urem(a, b), a, b];
    broken.push(
      run.poisonIf(not(is(remainder, 0)), wording`the \`exact\` fails, as ${left} / ${right} leaves a remainder`),
    );
  }
  if (promises.disjoint)
    broken.push(
      run.poisonIf(not(is(smt.bitAnd(a, b), 0)), wording`the \`disjoint\` fails, as ${a} and ${b} share a bit`),
    );
  return broken;
}

export function arithmetic(run: Run, meaning: Meaning<'arithmetic'>, a: Lane, b: Lane): Lane {
  for (const { kind } of requirementsOf(meaning)) {
    if (kind === 'notZero') {
      run.undefinedIf(b.poison, wording`the divisor is poison`);
      run.undefinedIf(is(b.bits, 0), wording`the divisor is 0`);
    } else if (kind === 'quotientFits') {
      const isLeast = eq(a.bits, leastSigned(a.bits.bits));
      run.undefinedIf(and(a.poison, is(b.bits, -1)), wording`poison is divided by -1`);
      run.undefinedIf(and(isLeast, is(b.bits, -1)), wording`${signed(a.bits)} / -1 overflows`);
    }
  }
  const poison = or(a.poison, b.poison, ...brokenPromises(run, meaning, a.bits, b.bits));
  return { bits: OPERATIONS[meaning.operator](a.bits, b.bits), poison };
}

export function holds(predicate: Predicate, a: Term, b: Term): Term {
  if (predicate === 'eq' || predicate === 'ne') return (predicate === 'eq' ? eq : ne)(a, b);
  const isLess = predicate[0] === 's' ? slt : ult;
  const relation = predicate.slice(1);
  const strict = relation === 'lt' || relation === 'ge' ? isLess(a, b) : isLess(b, a);
  return relation[1] === 't' ? strict : not(strict);
}

export function compare(run: Run, { predicate, promises }: Meaning<'compare'>, a: Lane, b: Lane): Lane {
  const signsDiffer = promises.samesign ? ne(isNegative(a.bits), isNegative(b.bits)) : FALSE;
  run.poisonIf(signsDiffer, wording`the \`samesign\` fails, as ${signed(a.bits)} and ${signed(b.bits)} differ in sign`);
  return { bits: smt.bitOf(holds(predicate, a.bits, b.bits)), poison: or(a.poison, b.poison, signsDiffer) };
}

export const breaksNneg = (run: Run, bits: Term): Term =>
  run.poisonIf(isNegative(bits), wording`the \`nneg\` fails, as ${signed(bits)} is negative`);

export function resize(
  run: Run,
  { operator, promises }: Meaning<'resize'>,
  { bits, poison }: Lane,
  width: number,
): Lane {
  const result = (operator === 'sext' ? sext : zext)(bits, width);
  const loses = (flag: 'nuw' | 'nsw'): Term => {
    const [extend, value] = flag === 'nuw' ? [zext, bits] : [sext, signed(bits)];
    const because = wording`the \`${flag}\` fails, as ${value} does not fit in ${width} bits`;
    return promises[flag] ? run.poisonIf(ne(extend(result, bits.bits), bits), because) : FALSE;
  };
  return {
    bits: result,
    poison: or(poison, loses('nuw'), loses('nsw'), promises.nneg ? breaksNneg(run, bits) : FALSE),
  };
}
