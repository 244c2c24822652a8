// The rules that LLVM IR shares with NIR: which instructions they look at, and an example of each.
import { rangeOf } from '../../../analysis/function-ranges';
import { dropRedundantMask } from '../../../range-rules/drop-redundant-mask';
import { foldKnownCompare } from '../../../range-rules/fold-known-compare';
import { foldKnownMinmax } from '../../../range-rules/fold-known-minmax';
import { foldKnownZero } from '../../../range-rules/fold-known-zero';
import type { RangedDialect, RangedInstruction, RangedOperand } from '../../../range-rules/ranged-instruction';
import { EXTREMA, PREDICATES } from '../../../range/comparison';
import { full } from '../../../range/range';
import type { RuleExample } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import { replaceValue, type LlvmChange, type LlvmRule } from '../edits/change';
import { integerConstant } from '../edits/constants';
import { canBeReplaced } from '../edits/constraints';
import type { Instruction, LlvmFunction } from '../model/function';
import { integerType, sameType, shapedLike, type Type } from '../model/types';
import { hasFlag, type Value } from '../model/values';
import { rangesOf } from '../ranges';
import { isArithmetic } from '../ranges/arithmetic';
import { integerIntrinsicOf } from '../ranges/intrinsics';
import { rangedBitsOf } from '../ranges/lanes';

const OTHER_COMPUTATIONS = new Set(
  'phi select freeze bitcast extractvalue extractelement insertelement shufflevector'.split(' '),
);

/** A message names only the first operands of a long phi. */
const MAX_EXPLAINED = 4;

const inputsOf = ({ call, operands }: Instruction): readonly Value[] =>
  call?.arguments.map(({ value }) => value) ?? operands;

const intrinsicOf = (instruction: Instruction): string | undefined =>
  instruction.opcode === 'call' && !hasFlag(instruction, 'musttail') ? integerIntrinsicOf(instruction) : undefined;

function isComputation(instruction: Instruction): boolean {
  const { opcode, flags } = instruction;
  if (opcode === 'load') return !flags.length;
  return (
    (isArithmetic(opcode) && opcode !== 'icmp') ||
    OTHER_COMPUTATIONS.has(opcode) ||
    intrinsicOf(instruction) !== undefined
  );
}

/** Unreachable code is left out, as it may use its own result. */
const isRanged = (instruction: Instruction, fn: LlvmFunction): boolean =>
  !!rangedBitsOf(instruction.type) && fn.flow.isReachable(instruction.block.index) && canBeReplaced(instruction, fn);

function isRangedBinary(instruction: Instruction, fn: LlvmFunction): boolean {
  const [a, b, extra] = inputsOf(instruction);
  if (!b || extra || !rangedBitsOf(a.type) || !sameType(a.type, b.type)) return false;
  return isRanged(instruction, fn) && (instruction.opcode === 'icmp' || sameType(a.type, instruction.type));
}

/** Older releases have no `splat`, and every release reads the expression that it stands for. */
function spelt(type: Type, value: bigint): string {
  if (type.kind !== 'vector' || !type.isScalable || !value) return integerConstant(type, value);
  const lane = `${type.element.text} ${integerConstant(type.element, value)}`;
  const mask = `${shapedLike(type, integerType(32)).text} zeroinitializer`;
  return `shufflevector (${type.text} insertelement (${type.text} poison, ${lane}, i32 0), ${type.text} poison, ${mask})`;
}

function ranged(instruction: Instruction, fn: LlvmFunction): RangedInstruction<LlvmChange> {
  const operandOf = (value: Value): RangedOperand => ({
    text: abridged(fn.textOf(value), 30),
    isConstant: value.kind !== 'local',
    lanes:
      rangesOf(fn)
        .lanesAt(value, instruction)
        ?.map((lane) => rangeOf(lane)) ?? [],
  });
  return {
    at: instruction.call?.callee ?? instruction.opcodeAt,
    within: instruction,
    name: instruction.name,
    result: () => rangesOf(fn).ofDefinition(instruction) ?? full(1),
    operands: () => [operandOf(inputsOf(instruction)[0]), operandOf(inputsOf(instruction)[1])],
    inputs: () =>
      inputsOf(instruction)
        .slice(0, MAX_EXPLAINED)
        .filter(({ type }) => rangedBitsOf(type))
        .map(operandOf),
    replaceByConstant: (value) => replaceValue(instruction, spelt(instruction.type, value)),
    replaceByOperand: (index) => replaceValue(instruction, inputsOf(instruction)[index]),
  };
}

const llvm: RangedDialect<LlvmFunction, LlvmChange> = {
  *computations(fn) {
    for (const each of fn.instructions) if (isRanged(each, fn) && isComputation(each)) yield ranged(each, fn);
  },
  *masks(fn) {
    for (const and of fn.instructionsOf('and')) if (isRangedBinary(and, fn)) yield ranged(and, fn);
  },
  *comparisons(fn) {
    for (const icmp of fn.instructionsOf('icmp')) {
      const predicate = PREDICATES.find((each) => each === icmp.predicate);
      if (predicate && isRangedBinary(icmp, fn)) yield [ranged(icmp, fn), predicate];
    }
  },
  *extrema(fn) {
    for (const call of fn.instructionsOf('call')) {
      const name = rangedBitsOf(call.type) && intrinsicOf(call);
      const kind = EXTREMA.find((each) => each === name);
      if (kind && isRangedBinary(call, fn)) yield [ranged(call, fn), kind];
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
