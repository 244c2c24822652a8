import * as smt from '../../../smt/build';
import {
  and,
  any,
  apply,
  concat,
  constant,
  extract,
  firstOf,
  is,
  ite,
  make,
  ne,
  not,
  or,
  TRUE,
} from '../../../smt/build';
import { infinityOf, quietNanOf } from '../../../smt/soft-float';
import { ROUNDINGS, type FloatOperator, type Rounding, type Term } from '../../../smt/term';
import { fractionBitsOf, type FloatFormat } from '../../../text/floats';
import type { Operation } from '../model/code';
import { scalarOf, type Type } from '../model/types';
import { hasFlag } from '../model/values';
import type { Meaning } from '../semantics/meaning';
import { spelt } from './attributes';
import * as float from './float-bits';
import { isBelow, isInfinite, isNan, isSignalling, isZero, negated, quieted, withSign } from './float-bits';
import { breaksNneg } from './integers';
import { defined, Unmodelled, type Lane, type Typed } from './lanes';
import { wording } from './record';
import type { Run } from './run';
import { formatOf } from './shapes';

/** They allow rewrites of whole expressions, which no set of results for one operation describes. */
const REWRITE_FLAGS = ['reassoc', 'arcp', 'contract', 'afn'];
const COMMUTATIVE = new Set(['fadd', 'fmul']);

/** Attributes that change what arithmetic on floats gives. */
const CHANGES_ARITHMETIC = /^denormal_fpenv|^"denormal-fp-math(?:-f32)?"=(?!"ieee(?:,ieee)?")|-fp-math"="true"/;

type OfFloats = (operands: readonly Term[], format: FloatFormat, run: Run) => Term;

const rounded = (operator: FloatOperator, format: FloatFormat, operands: readonly Term[], value?: bigint): Term =>
  make({ operator, bits: format.bits, operands, exponents: [format.exponentBits], value });

/** LLVM lets a NaN result have either sign, and no payload or that of a NaN operand, quieted or as it is. */
function withAnyNan(run: Run, result: Term, format: FloatFormat, operands: readonly Term[], mustQuiet = false): Term {
  if (isNan(result, format) === smt.FALSE) return result;
  const sorted = operands.toSorted((a, b) => a.shape - b.shape);
  const choice = run.choices.madeOn(operands, `NaN ${result.shape}`, 4);
  const [sign, staysSignalling, which] = [extract(choice, 3, 1), smt.isBitSet(choice, 2), extract(choice, 0, 2)];
  const inherited = sorted.map((operand, at): [Term, Term] => [
    and(is(which, at + 1), isNan(operand, format)),
    ite(mustQuiet ? smt.FALSE : staysSignalling, operand, quieted(operand, format)),
  ]);
  const nan = firstOf([...inherited, [TRUE, constant(format.bits, quietNanOf(format))]]);
  return ite(isNan(result, format), withSign(sign, nan), result);
}

/** For an operation that computes, as opposed to one that only moves bits. */
const computing =
  (operation: OfFloats): OfFloats =>
  (operands, format, run) =>
    withAnyNan(run, operation(operands, format, run), format, operands);

const basic = (operator: FloatOperator): OfFloats =>
  computing((operands, format) => rounded(operator, format, operands));

const toInteger = (rounding: Rounding): OfFloats =>
  computing((operands, format) => rounded('fround', format, operands, BigInt(ROUNDINGS.indexOf(rounding))));

/** A function whose results are not worked out: they are only known to depend on its operands alone. */
const uninterpreted = (name: string): OfFloats =>
  computing((operands, format, run) => {
    run.note('doubt', TRUE, `the value of \`${name}\``);
    return apply(`${name} ${format.exponentBits}`, format.bits, ...operands);
  });

const extreme = (name: string): OfFloats =>
  computing(([a, b], format, run) => {
    const picked = ite(name.startsWith('min') ? isBelow(a, b) : isBelow(b, a), a, b);
    if (name.endsWith('mum')) return ite(isNan(a, format), a, ite(isNan(b, format), b, picked));
    if (!name.includes('mum')) {
      const isOpen = or(isSignalling(a, format), isSignalling(b, format), and(isZero(a), isZero(b), ne(a, b)));
      run.unsettled(
        `\`llvm.${name}\` of two zeros or a signalling NaN`,
        [a, b].sort((x, y) => x.shape - y.shape),
        isOpen,
      );
    }
    return ite(isNan(a, format), b, ite(isNan(b, format), a, picked));
  });

const multiplyAdd = computing(([a, b, c], format, run) => {
  const isFused = run.choices.madeOn([a, b, c], 'fused', 0);
  return ite(isFused, rounded('fma', format, [a, b, c]), rounded('fadd', format, [rounded('fmul', format, [a, b]), c]));
});

const ROUNDING_OF = {
  floor: 'RTN',
  ceil: 'RTP',
  trunc: 'RTZ',
  round: 'RNA',
  roundeven: 'RNE',
  rint: 'RNE',
  nearbyint: 'RNE',
} as const;
const EXTREMES = ['minnum', 'maxnum', 'minimum', 'maximum', 'minimumnum', 'maximumnum'];
const TRANSCENDENTAL = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow'.split(' ');

/** The instructions and the intrinsics whose operands and result are floats of one type. */
export const FLOAT_OPERATIONS = new Map<string, OfFloats>([
  ...(['fadd', 'fmul', 'fdiv', 'fma'] as const).map((name): [string, OfFloats] => [name, basic(name)]),
  ['fsub', computing(([a, b], format) => rounded('fadd', format, [a, negated(b)]))],
  ['fneg', ([value]) => negated(value)],
  ['fabs', ([value]) => withSign(constant(1, 0), value)],
  ['copysign', ([value, sign]) => withSign(float.signOf(sign), value)],
  ['sqrt', basic('fsqrt')],
  ['fmuladd', multiplyAdd],
  ['canonicalize', (operands, format, run) => withAnyNan(run, operands[0], format, operands, true)],
  ...Object.entries(ROUNDING_OF).map(([name, rounding]): [string, OfFloats] => [name, toInteger(rounding)]),
  ...EXTREMES.map((name): [string, OfFloats] => [name, extreme(name)]),
  ...['frem', ...TRANSCENDENTAL].map((name): [string, OfFloats] => [name, uninterpreted(name)]),
]);

function converted(run: Run, value: Term, from: FloatFormat, to: FloatFormat): Term {
  const result = make({
    operator: 'fconvert',
    bits: to.bits,
    operands: [value],
    exponents: [to.exponentBits, from.exponentBits],
  });
  const [fromBits, toBits] = [fractionBitsOf(from), fractionBitsOf(to)];
  const fraction = extract(value, 0, fromBits);
  const payload =
    toBits > fromBits
      ? concat([fraction, constant(toBits - fromBits, 0)])
      : extract(fraction, fromBits - toBits, toBits);
  const inherited = smt.bitOr(constant(to.bits, infinityOf(to)), smt.zext(payload, to.bits));
  return withAnyNan(run, result, to, [inherited]);
}

/** One lane of an operation that may have fast-math flags. `compute` need not pass on its operands' poison. */
export function withFastMath(
  run: Run,
  operation: Operation,
  name: string,
  operands: readonly Typed[],
  type: Type,
  compute: (operands: readonly Term[]) => Lane,
): Lane {
  const mode = run.contract.attributes.map(spelt).find((text) => CHANGES_ARITHMETIC.test(text));
  if (mode) throw new Unmodelled(`arithmetic under \`${mode}\``);
  const has = (flag: string): boolean => hasFlag(operation, flag) || hasFlag(operation, 'fast');
  const isFloat = (each: Typed): boolean => scalarOf(each.type).kind === 'float';
  const inputs = operands.map((each) => {
    const { bits } = each.lane;
    if (!has('nsz') || !isFloat(each) || name === 'fcmp' || isZero(bits) === smt.FALSE) return bits;
    return ite(isZero(bits), withSign(run.choices.madeOn([bits], `zero ${bits.shape}`, 1), bits), bits);
  });
  const result = compute(inputs);
  const floats = [...operands, { lane: result, type }].filter(isFloat);
  const broken = (flag: string, test: typeof isNan, what: string): Term => {
    const isSeen = any(has(flag) ? floats.map((each) => test(each.lane.bits, formatOf(each.type))) : []);
    return run.poisonIf(
      isSeen,
      wording`the \`${hasFlag(operation, flag) ? flag : 'fast'}\` fails, as an operand or the result is ${what}`,
    );
  };
  const exact = operands.map(({ lane }) => lane.bits);
  if (COMMUTATIVE.has(name)) exact.sort((a, b) => a.shape - b.shape);
  for (const flag of REWRITE_FLAGS) if (has(flag)) run.licence(`\`${flag}\` on \`${name}\``, exact);
  if (has('nsz') && run.side === 'source' && isFloat({ lane: result, type }))
    run.note('doubt', and(isZero(result.bits), not(any(inputs.map(isZero)))), 'the sign of a zero result under `nsz`');
  if (has('nsz') && name === 'llvm.fabs')
    run.unsettled('the sign of a zero result under `nsz`', exact, isZero(result.bits));
  const poisons = [...operands.map(({ lane }) => lane.poison), result.poison];
  return {
    bits: result.bits,
    poison: or(...poisons, broken('nnan', isNan, 'a NaN'), broken('ninf', isInfinite, 'infinite')),
  };
}

export function floatOperation(run: Run, meaning: Meaning<'float'>, [a, b]: readonly Term[]): Lane {
  const { operator, predicate, operands, type, promises } = meaning;
  if (operator === 'fcmp') return defined(smt.bitOf(float.floatsCompare(predicate!, a, b, formatOf(operands[0].type))));
  const format = formatOf(type);
  if (operator === 'fpext' || operator === 'fptrunc')
    return defined(converted(run, a, formatOf(operands[0].type), format));
  if (operator === 'sitofp') return defined(rounded('fromSigned', format, [a]));
  if (operator === 'uitofp')
    return { bits: rounded('fromUnsigned', format, [a]), poison: promises.nneg ? breaksNneg(run, a) : smt.FALSE };
  return defined(FLOAT_OPERATIONS.get(operator)!(b ? [a, b] : [a], format, run));
}

export function floatToInteger(run: Run, { operand, isSigned, type }: Meaning<'floatToInteger'>, lane: Lane): Lane {
  const width = run.shapes.bitsOf(scalarOf(type));
  const { bits, fits } = float.integerOf(lane.bits, formatOf(operand.type), width, isSigned);
  return { bits, poison: or(lane.poison, run.poisonIf(not(fits), wording`the operand does not fit in ${width} bits`)) };
}
