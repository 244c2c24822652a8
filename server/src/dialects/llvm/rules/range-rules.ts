// The rules that LLVM IR shares with NIR: which instructions they look at, and an example of each.
import { rangeOf } from '../../../analysis/function-ranges';
import { memoised } from '../../../collections/memoised';
import { dropRedundantMask } from '../../../range-rules/drop-redundant-mask';
import { foldKnownCompare } from '../../../range-rules/fold-known-compare';
import { foldKnownMinmax } from '../../../range-rules/fold-known-minmax';
import { foldKnownZero } from '../../../range-rules/fold-known-zero';
import type { RangedDialect, RangedInstruction, RangedOperand } from '../../../range-rules/ranged-instruction';
import { EXTREMA } from '../../../range/comparison';
import { full } from '../../../range/range';
import type { RuleExample } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import { replaceValue, type LlvmChange } from '../edits/change';
import { integerConstant } from '../edits/constants';
import { canBeReplaced } from '../edits/constraints';
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { integerType, sameType, shapedLike, type Type } from '../model/types';
import { traceAddress } from '../ranges/displacements';
import { integerIntrinsicOf } from '../ranges/intrinsics';
import { rangedBitsOf } from '../ranges/lanes';
import { inputsOf, mayMean, meaningOf } from '../semantics/interpret';
import type { Meaning, MeaningKind } from '../semantics/meaning';
import type { LlvmRule, Subject } from './rule';

/** A message names only the first operands of a long phi. */
const MAX_EXPLAINED = 4;

const intrinsicOf = (meaning: Meaning): string | undefined =>
  meaning.kind === 'intrinsic' && !meaning.isMustTail ? integerIntrinsicOf(meaning) : undefined;

const COMPUTATIONS: ReadonlySet<MeaningKind> = new Set([
  ...(['arithmetic', 'resize', 'phi', 'select', 'freeze', 'bitcast'] as const),
  ...(['extractValue', 'extractElement', 'insertElement', 'shuffle'] as const),
]);

const isComputation = (meaning: Meaning): boolean =>
  meaning.kind === 'load'
    ? !meaning.isVolatile && !meaning.isAtomic
    : COMPUTATIONS.has(meaning.kind) || intrinsicOf(meaning) !== undefined;

/** A load of a variable that holds 0 is how unoptimised code reads, and nothing to point out. */
function mayBeFolded(instruction: Instruction): boolean {
  if (mayMean(instruction, 'call')) return !!instruction.callee?.startsWith('@llvm.');
  if (!mayMean(instruction, 'load') || instruction.form.attached.includes('!range')) return true;
  const pointer = instruction.localUses.at(0);
  if (!pointer) return true;
  const source = instructionOf(pointer);
  if (!source || mayMean(source, 'alloca') || mayMean(source, 'load')) return false;
  return traceAddress(pointer, { acrossSpaces: true }).base.kind === 'global';
}

/** The instructions with a range that may be replaced. Unreachable code is left out, as it may use its own result. */
const candidatesIn = memoised(({ fn, instructions }: Subject): readonly (readonly [Instruction, Meaning])[] =>
  instructions
    .filter(
      (each) =>
        rangedBitsOf(each.type) &&
        mayBeFolded(each) &&
        fn.flow.isReachable(each.block.index) &&
        canBeReplaced(each, fn),
    )
    .map((each) => [each, meaningOf(each)]),
);

function isRangedBinary(meaning: Meaning): boolean {
  const [a, b, extra] = inputsOf(meaning);
  if (!b || extra || !rangedBitsOf(a.type) || !sameType(a.type, b.type)) return false;
  return meaning.kind === 'compare' || sameType(a.type, meaning.type);
}

/** Older releases have no `splat`, and every release reads the expression that it stands for. */
function spelt(type: Type, value: bigint): string {
  if (type.kind !== 'vector' || !type.isScalable || !value) return integerConstant(type, value);
  const lane = `${type.element.text} ${integerConstant(type.element, value)}`;
  const mask = `${shapedLike(type, integerType(32)).text} zeroinitializer`;
  return `shufflevector (${type.text} insertelement (${type.text} poison, ${lane}, i32 0), ${type.text} poison, ${mask})`;
}

function ranged(instruction: Instruction, meaning: Meaning, { fn, ranges }: Subject): RangedInstruction<LlvmChange> {
  const operandOf = (value: Value): RangedOperand => ({
    text: abridged(fn.textOf(value), 30),
    isConstant: value.kind !== 'local',
    lanes: ranges.lanesAt(value, instruction)?.map((lane) => rangeOf(lane)) ?? [],
  });
  return {
    at: 'callee' in meaning ? meaning.callee : instruction.opcodeAt,
    within: instruction,
    name: instruction.name,
    result: () => ranges.ofDefinition(instruction) ?? full(1),
    operands: () => [operandOf(inputsOf(meaning)[0]), operandOf(inputsOf(meaning)[1])],
    inputs: () =>
      inputsOf(meaning)
        .slice(0, meaning.kind === 'phi' ? MAX_EXPLAINED / 2 : MAX_EXPLAINED)
        .filter(({ type }) => rangedBitsOf(type))
        .map(operandOf),
    replaceByConstant: (value) => replaceValue(instruction, spelt(instruction.type, value)),
    replaceByOperand: (index) => replaceValue(instruction, inputsOf(meaning)[index]),
  };
}

const llvm: RangedDialect<Subject, LlvmChange> = {
  *computations(subject) {
    for (const [each, meaning] of candidatesIn(subject))
      if (isComputation(meaning)) yield ranged(each, meaning, subject);
  },
  *masks(subject) {
    for (const [each, meaning] of candidatesIn(subject))
      if (meaning.kind === 'arithmetic' && meaning.operator === 'and') yield ranged(each, meaning, subject);
  },
  *comparisons(subject) {
    for (const [each, meaning] of candidatesIn(subject))
      if (meaning.kind === 'compare' && isRangedBinary(meaning))
        yield [ranged(each, meaning, subject), meaning.predicate];
  },
  *extrema(subject) {
    for (const [each, meaning] of candidatesIn(subject)) {
      const name = intrinsicOf(meaning);
      const kind = EXTREMA.find((extremum) => extremum === name);
      if (kind && isRangedBinary(meaning)) yield [ranged(each, meaning, subject), kind];
    }
  },
};

/** A function of one byte `%x`, widened to 32 bits, that returns the result of `operation`, and afterwards `folded`. */
function example(type: string, operation: string, folded: string, declaration = ''): RuleExample {
  const define = (...lines: string[]): string =>
    [`define ${type} @f(i8 %byte) {`, '  %x = zext i8 %byte to i32', ...lines, '}'].join('\n');
  return {
    before: define(`  %y = ${operation}`, `  ret ${type} %y`) + declaration,
    after: define(`  ret ${type} ${folded}`),
  };
}

export const RANGE_RULES: readonly LlvmRule[] = [
  foldKnownZero(llvm, example('i32', 'lshr i32 %x, 8', '0')),
  dropRedundantMask(llvm, example('i32', 'and i32 %x, 255', '%x')),
  foldKnownCompare(llvm, example('i1', 'icmp ult i32 %x, 256', 'true')),
  foldKnownMinmax(
    llvm,
    example('i32', 'call i32 @llvm.umin.i32(i32 %x, i32 1000)', '%x', '\n\ndeclare i32 @llvm.umin.i32(i32, i32)'),
  ),
];
