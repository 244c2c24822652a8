import { PRODUCT, type Signedness } from '../../../range/arithmetic';
import { bitLength, max } from '../../../range/bits';
import { describeSigned, describeUnsigned } from '../../../range/describe';
import { isConstant, type Range } from '../../../range/range';
import type { Target } from '../../../rewrite/options';
import { optional, safe } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import { replaceOperation, type Builder, type LlvmChange } from '../edits/change';
import type { Instruction, Value } from '../model/code';
import { functionFact, instructionOf } from '../model/function';
import { functionType, integerType, sameType } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { divergentValuesOf } from '../semantics/divergence';
import { inputsOf, meaningIf } from '../semantics/interpret';
import type { LlvmRule, Subject } from './rule';

/** A target's multiply of two narrow operands, which gives an `i32`. */
interface NarrowMultiply extends Record<Signedness, string> {
  readonly bits: number;
  /** The width of the type that it takes. */
  readonly takes: number;
}

const NARROW_MULTIPLIES: Partial<Record<Target, NarrowMultiply>> = {
  amdgpu: { bits: 24, takes: 32, unsigned: 'llvm.amdgcn.mul.u24', signed: 'llvm.amdgcn.mul.i24' },
  nvptx: { bits: 24, takes: 32, unsigned: 'llvm.nvvm.mul24.ui', signed: 'llvm.nvvm.mul24.i' },
  xe: { bits: 16, takes: 16, unsigned: 'llvm.genx.uumul.i32.i16', signed: 'llvm.genx.ssmul.i32.i16' },
};
const WORD = 32;
const SIGNS: readonly Signedness[] = ['unsigned', 'signed'];

export const narrowImul: LlvmRule = {
  id: 'narrow-imul',
  summary: 'Use a narrower multiply where the ranges of the operands allow it',
  explanation:
    'On every target, a scalar multiply wider than 32 bits whose product fits 32 becomes a 32-bit one. An `i32` ' +
    'multiply becomes the 24-bit intrinsic on AMDGPU, and the 16-bit one on Xe, when both operands fit that width as ' +
    'unsigned or as signed numbers. Hover on a product says which operand is too wide. It leaves alone a constant ' +
    'product, one that inline assembly reads, and on AMDGPU one that may be the same in all lanes, which belongs in ' +
    "a scalar register. NVPTX's `mul24` keeps `mad.lo` from forming, so it is only an action, or runs when " +
    '`--passes` names this rule.',
  severity: 'hint',
  example: {
    options: { target: 'amdgpu' },
    before: `define i32 @f(i16 %row) {
  %wide = zext i16 %row to i32
  %offset = mul i32 %wide, 68
  ret i32 %offset
}`,
    after: `define i32 @f(i16 %row) {
  %wide = zext i16 %row to i32
  %offset = call i32 @llvm.amdgcn.mul.u24(i32 %wide, i32 68)
  ret i32 %offset
}

declare i32 @llvm.amdgcn.mul.u24(i32, i32)`,
  },
  *find(subject, target) {
    for (const mul of subject.instructions) {
      const multiply = multiplyOf(mul, subject, target);
      const sign = multiply && SIGNS.find((each) => fits(multiply, each));
      if (!sign || multiply.obstacle) continue;
      const { narrow, factors } = multiply;
      const describe = sign === 'signed' ? describeSigned : describeUnsigned;
      const facts = factors
        .filter(({ value }) => value.kind !== 'integer')
        .map(({ text, range }) => `${text} is ${describe(range)}`);
      const because = [...new Set(facts)].join(' and ');
      const callee = narrow && nameOf(narrow[sign], subject.fn);
      const replace = (): LlvmChange => asIntrinsic(mul, factors, narrow!.takes, callee!);
      const [message, fix] = narrow
        ? [
            `Both operands fit ${narrow.bits} bits: ${because}`,
            target === 'nvptx'
              ? optional(`Replace with ${callee} (may give longer code)`, replace)
              : safe(`Replace with ${callee}`, replace),
          ]
        : [
            `This product fits ${WORD} bits: ${because}`,
            safe(`Multiply in ${WORD} bits`, () => asWord(mul, factors, sign)),
          ];
      yield { at: mul.opcodeAt, within: mul, message, fix };
    }
  },
};

/** AMDGPU's names gained a type suffix in release 18. Every release compiles them without it, and no older one with it. */
function nameOf(intrinsic: string, { scope }: LlvmFunction): string {
  const { llvmVersion } = scope.options;
  const suffixed = `${intrinsic}.i32`;
  if (!intrinsic.startsWith('llvm.amdgcn.') || scope.isDefined(`@${intrinsic}`)) return intrinsic;
  return (llvmVersion === 'auto' ? scope.isDefined(`@${suffixed}`) : llvmVersion >= 18) ? suffixed : intrinsic;
}

interface Factor {
  readonly text: string;
  readonly value: Value;
  readonly range: Range;
}

/** A multiply that the target could do more cheaply, were its operands small enough. Without `narrow`, in 32 bits. */
interface Multiply {
  readonly factors: readonly Factor[];
  readonly narrow: NarrowMultiply | undefined;
  /** Why it should stay as it is, however small its operands. */
  readonly obstacle: string | undefined;
}

function multiplyOf(
  mul: Instruction,
  { fn, ranges }: Omit<Subject, 'instructions'>,
  target: Target,
): Multiply | undefined {
  const { type, block } = mul;
  if (type.kind !== 'integer') return undefined;
  const narrow = type.bits === WORD ? NARROW_MULTIPLIES[target] : undefined;
  if (!narrow && type.bits <= WORD) return undefined;
  const meaning = meaningIf(mul, 'arithmetic');
  if (meaning?.operator !== 'mul' || !fn.flow.isReachable(block.index)) return undefined;
  const factors = inputsOf(meaning).flatMap((operand) => {
    const range = ranges.ofOperand(operand, mul);
    return range ? { text: abridged(fn.textOf(operand), 30), value: operand, range } : [];
  });
  if (factors.length !== 2 || factors.every(({ range }) => isConstant(range))) return undefined;
  return { factors, narrow, obstacle: obstacleTo(mul, fn, narrow && target) };
}

function obstacleTo(mul: Instruction, fn: LlvmFunction, intrinsicFor: Target | undefined): string | undefined {
  if (intrinsicFor && readByAssembly(fn).has(mul))
    return 'inline assembly reads it, and may need a constant or a scalar';
  const mayBeUniform = intrinsicFor === 'amdgpu' && !divergentValuesOf(fn).has(mul);
  return mayBeUniform ? 'it may be the same in all lanes, and so belongs in a scalar register' : undefined;
}

/** What inline assembly's operands are computed from. */
const readByAssembly = functionFact(({ instructions }: LlvmFunction): ReadonlySet<Instruction | undefined> => {
  const read = new Set<Instruction | undefined>(instructions.filter(({ call }) => call?.callee.kind === 'asm'));
  for (const instruction of read) for (const operand of instruction?.localUses ?? []) read.add(instructionOf(operand));
  return read;
});

const bitsFor = (sign: Signedness, low: bigint, high: bigint): number =>
  sign === 'unsigned' ? bitLength(high) : bitLength(max(~low, high)) + 1;

const bitsOfFactor = ({ range }: Factor, sign: Signedness): number =>
  sign === 'unsigned' ? bitsFor(sign, range.umin, range.umax) : bitsFor(sign, range.smin, range.smax);

const bitsOfProduct = ([a, b]: readonly Factor[], sign: Signedness): number =>
  bitsFor(sign, ...PRODUCT[sign](a.range, b.range));

const fits = ({ factors, narrow }: Multiply, sign: Signedness): boolean =>
  narrow ? factors.every((factor) => bitsOfFactor(factor, sign) <= narrow.bits) : bitsOfProduct(factors, sign) <= WORD;

const isSmallAndMayBeNegative = (factor: Factor): boolean =>
  bitsOfFactor(factor, 'signed') < bitsOfFactor(factor, 'unsigned');

/** For hover: what keeps a multiply as wide as it is. */
export function whyNotNarrowed(
  mul: Instruction,
  subject: Omit<Subject, 'instructions'>,
  target: Target,
): string | undefined {
  const multiply = multiplyOf(mul, subject, target);
  if (!multiply) return undefined;
  const { factors, narrow, obstacle } = multiply;
  if (SIGNS.some((sign) => fits(multiply, sign))) return obstacle && `Not narrowed: ${obstacle}.`;
  const sign = factors.some(isSmallAndMayBeNegative) ? 'signed' : 'unsigned';
  const limit = narrow?.bits ?? WORD;
  const tooWide = factors.filter((factor) => bitsOfFactor(factor, sign) > limit);
  const needs = (tooWide.length ? tooWide : factors).map(
    (factor) => `${factor.text} needs ${bitsOfFactor(factor, sign)} ${sign === 'signed' ? 'signed ' : ''}bits`,
  );
  const total = tooWide.length ? '' : `, so the product needs ${bitsOfProduct(factors, sign)}`;
  return `Cannot be narrowed to a ${limit}-bit multiply: ${[...new Set(needs)].join(' and ')}${total}.`;
}

/** The operands, spelt as values of `bits` bits. */
function truncated(factors: readonly Factor[], bits: number, builder: Builder): string[] {
  const [left, right] = factors.map(({ value }) => value);
  const narrowed = (operand: Value, role: string): string => {
    if (sameType(operand.type, integerType(bits))) return builder.value(operand);
    if (operand.kind === 'integer') return String(BigInt.asIntN(bits, operand.value));
    return builder.insert(role, `trunc ${builder.typed(operand)} to i${bits}`);
  };
  const first = narrowed(left, 'lhs');
  return [first, builder.value(left) === builder.value(right) ? first : narrowed(right, 'rhs')];
}

/** The signed form gets no `nsw`: -1 × 2³¹ fits, and yet overflows once its operands are truncated. */
const asWord = (mul: Instruction, factors: readonly Factor[], sign: Signedness): LlvmChange =>
  replaceOperation(mul, (builder) => {
    const [opcode, extension] = sign === 'unsigned' ? ['mul nuw', 'zext'] : ['mul', 'sext'];
    const product = builder.insert('narrow', `${opcode} i${WORD} ${truncated(factors, WORD, builder).join(', ')}`);
    return `${extension} i${WORD} ${product} to ${mul.type.text}`;
  });

const asIntrinsic = (mul: Instruction, factors: readonly Factor[], takes: number, name: string): LlvmChange =>
  replaceOperation(mul, (builder) => {
    const operand = integerType(takes);
    const callee = builder.declare(`@${name}`, functionType(integerType(WORD), [operand, operand], false));
    const args = truncated(factors, takes, builder).map((value) => `${operand.text} ${value}`);
    return `call i${WORD} ${callee}(${args.join(', ')})`;
  });
