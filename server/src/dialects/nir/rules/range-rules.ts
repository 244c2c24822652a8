// The rules that NIR shares with LLVM IR: which instructions they look at, and an example of each.
import { rangeOf } from '../../../analysis/function-ranges';
import { rangeOfLanes } from '../../../analysis/lanes';
import { dropRedundantMask } from '../../../range-rules/drop-redundant-mask';
import { foldKnownCompare } from '../../../range-rules/fold-known-compare';
import { foldKnownMinmax } from '../../../range-rules/fold-known-minmax';
import { foldKnownZero } from '../../../range-rules/fold-known-zero';
import type { RangedDialect, RangedInstruction, RangedOperand } from '../../../range-rules/ranged-instruction';
import { abridged } from '../../../text/wording';
import type { CheckedFunction } from '../checked-function';
import { replaceByConstant, replaceByOperand, type NirChange, type NirRule } from '../edits/change';
import type { Instruction, Use } from '../model/function';
import { isShuffle, signatureOf } from '../operations/signatures';
import { COMPARISONS, EXTREMA } from '../ranges/operations';
import { example, indexAnd } from './example';

/** The operands of an instruction that rules may change. */
export const rangedOperands = ({ operands }: Instruction, { fn, ranges }: CheckedFunction): RangedOperand[] =>
  (operands as Use[]).map((use) => ({
    text: abridged(fn.text.slice(use.start, use.end), 40),
    isConstant: !!use.value?.constant,
    lanes: ranges.lanesAt(use).map((lane) => rangeOf(lane)),
  }));

function ranged(instruction: Instruction, checked: CheckedFunction): RangedInstruction<NirChange> {
  const { opcode, start, end, operands } = instruction;
  const result = instruction.result!;
  return {
    at: opcode,
    within: { start, end },
    name: result.name.text,
    result: () => rangeOfLanes(checked.ranges.lanesOf(result)),
    operands: () => rangedOperands(instruction, checked) as [RangedOperand, RangedOperand],
    inputs: () => rangedOperands(instruction, checked),
    replaceByConstant: (value) => replaceByConstant(instruction, value),
    replaceByOperand: (index) => replaceByOperand(instruction, operands[index]!),
  };
}

/** The sign of a float's zero is up to the driver, and a shuffle of constants is as cheap as a constant. */
function isComputation({ opcode, operands }: Instruction): boolean {
  if (isShuffle(opcode.text)) return !operands.every((use) => use?.value?.constant);
  return !COMPARISONS.has(opcode.text) && signatureOf(opcode.text)?.result.type !== 'float';
}

function* listedIn<Kind>(
  checked: CheckedFunction,
  kinds: ReadonlyMap<string, Kind>,
): Iterable<[RangedInstruction<NirChange>, Kind]> {
  for (const instruction of checked.rewritable) {
    const kind = kinds.get(instruction.opcode.text);
    if (kind) yield [ranged(instruction, checked), kind];
  }
}

const nir: RangedDialect<CheckedFunction, NirChange> = {
  *computations(checked) {
    for (const each of checked.rewritable) if (isComputation(each)) yield ranged(each, checked);
  },
  *masks(checked) {
    for (const each of checked.rewritable) if (each.opcode.text === 'iand') yield ranged(each, checked);
  },
  comparisons: (checked) => listedIn(checked, COMPARISONS),
  extrema: (checked) => listedIn(checked, EXTREMA),
};

export const RANGE_RULES: readonly NirRule[] = [
  foldKnownZero(
    nir,
    example(
      indexAnd('0x00000006'),
      ['32    %2 = ushr %0, %1 (0x6)', '%2'],
      ['32    %2 = load_const (0x00000000 = 0.000000)', '%2 (0x0)'],
    ),
  ),
  dropRedundantMask(nir, example(indexAnd('0x000000ff = 255'), ['32    %2 = iand %0, %1 (0xff)', '%2'], ['%0'])),
  foldKnownCompare(
    nir,
    example(
      indexAnd('0x00000040 = 64'),
      ['1     %2 = ult %0, %1 (0x40)', '%2'],
      ['1     %2 = load_const (true)', '%2 (true)'],
    ),
  ),
  foldKnownMinmax(nir, example(indexAnd('0x00000064 = 100'), ['32    %2 = imax %0, %1 (0x64)', '%2'], ['%1 (0x64)'])),
];
