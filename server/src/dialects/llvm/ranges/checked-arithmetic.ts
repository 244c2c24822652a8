import type { Transfer } from '../../../analysis/transfer';
import * as transfers from '../../../analysis/transfers';
import { DIFFERENCE, PRODUCT, SUM, type Arithmetic } from '../../../range/arithmetic';
import type { Range } from '../../../range/range';
import type { Instruction } from '../model/code';
import { integerType, sameType, shapedLike } from '../model/types';
import { inputsOf } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { rangedBitsOf, type Lanes } from './lanes';
import type { Lowering } from './lowering';

const CHECKED: Readonly<Record<string, [Arithmetic, typeof transfers.add]>> = {
  add: [SUM, transfers.add],
  sub: [DIFFERENCE, transfers.subtract],
  mul: [PRODUCT, transfers.multiply],
};

/** The result and the flag of `llvm.uadd.with.overflow` and its kin. */
export function lowerCheckedArithmetic(
  intrinsic: Meaning<'intrinsic'>,
  instruction: Instruction,
  lowering: Lowering,
): Lanes[] | undefined {
  const [, order, name] = /^([us])(add|sub|mul)\.with\.overflow\./.exec(intrinsic.name) ?? [];
  const args = name ? inputsOf(intrinsic) : [];
  if (args.length !== 2 || !sameType(args[0].type, args[1].type)) return undefined;
  const { type } = args[0];
  const [bits, fields] = [rangedBitsOf(type), lowering.fn.scope.structOf(instruction.type)?.fields];
  if (
    !bits ||
    fields?.length !== 2 ||
    !sameType(fields[0], type) ||
    !sameType(fields[1], shapedLike(type, integerType(1)))
  )
    return undefined;

  const [arithmetic, make] = CHECKED[name];
  const [wrapping, exact] = [make(), make(order === 's' ? { nsw: true } : { nuw: true })];
  // The result takes the flag as a third operand, so that it is exact wherever the flag is known to be clear.
  const given = (flag: Range): Transfer => (flag.umax ? wrapping : exact);
  const result: Transfer = {
    name: wrapping.name,
    form: wrapping.form,
    apply: (operands) => given(operands[2]).apply(operands, bits),
    invert: (value, operands, index) =>
      index === 2 ? operands[2] : given(operands[2]).invert?.(value, operands, index),
  };
  const overflow: Transfer = {
    ...transfers.overflows(arithmetic, order === 's' ? 'signed' : 'unsigned'),
    invert(flag, operands, index) {
      const value = given(flag).apply(operands, bits);
      return value && given(flag).invert?.(value, operands, index);
    },
  };
  const operands = args.map((value) => lowering.lanesOf(value));
  const flag = lowering.apply(overflow, 1, operands, instruction);
  return [lowering.apply(result, bits, [...operands, flag], instruction), flag];
}
