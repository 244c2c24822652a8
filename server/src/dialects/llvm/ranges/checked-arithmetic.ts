import * as operations from '../../../analysis/operations';
import type { Operation as Transfer } from '../../../analysis/operation';
import { DIFFERENCE, PRODUCT, SUM, type Arithmetic } from '../../../range/arithmetic';
import type { Range } from '../../../range/range';
import { argumentsOf, calleeOf, type Instruction } from '../model/function';
import { integerType, sameType, shapedLike } from '../model/types';
import { rangedBitsOf, type Lanes } from './lanes';
import type { Lowering } from './lowering';

const CHECKED: Readonly<Record<string, [Arithmetic, typeof operations.add]>> = {
  add: [SUM, operations.add],
  sub: [DIFFERENCE, operations.subtract],
  mul: [PRODUCT, operations.multiply],
};

/** The result and the flag of `llvm.uadd.with.overflow` and its kin. */
export function lowerCheckedArithmetic(instruction: Instruction, lowering: Lowering): Lanes[] | undefined {
  const [, order, name] = /^@llvm\.([us])(add|sub|mul)\.with\.overflow\./.exec(calleeOf(instruction) ?? '') ?? [];
  const args = name ? argumentsOf(instruction) : [];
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
    ...operations.overflows(arithmetic, order === 's' ? 'signed' : 'unsigned'),
    invert(flag, operands, index) {
      const value = given(flag).apply(operands, bits);
      return value && given(flag).invert?.(value, operands, index);
    },
  };
  const operands = args.map((value) => lowering.lanesOf(value));
  const flag = lowering.apply(overflow, 1, operands, instruction);
  return [lowering.apply(result, bits, [...operands, flag], instruction), flag];
}
