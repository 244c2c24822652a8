/** What `musttail` asks of a call, its caller and what follows it. */
import { isIntrinsic } from '../../intrinsics/table';
import { BROKEN, type Call, type Instruction } from '../../model/code';
import type { FunctionHeader } from '../../model/entities';
import { instructionOf } from '../../model/function';
import { sameType } from '../../model/types';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { conventionOf } from '../attributes/conventions';
import type { Report } from '../report';

/** These decide how an argument is passed, so both sides must agree on them. */
const PASSING = 'sret byval inalloca inreg alignstack swiftself swiftasync swifterror preallocated byref'.split(' ');
const NOT_WITH_TAIL_CONVENTIONS = 'inalloca inreg swifterror preallocated byref'.split(' ');

export function checkMustTail(instruction: Instruction, call: Call, fn: LlvmFunction, report: Report): void {
  const { header } = fn;
  const fault = header && (prototypeFault(instruction, call, header, report) ?? returnFault(instruction, fn));
  if (!fault) return;
  const related = [{ at: header.nameAt, message: 'The caller' }];
  report.add({ at: instruction.flags[0], message: `A 'musttail' call ${fault}`, related });
}

function prototypeFault(
  instruction: Instruction,
  call: Call,
  header: FunctionHeader,
  report: Report,
): string | undefined {
  const [own, callers] = [call.type, header.valueType];
  if (call.callee.kind === 'asm') return 'cannot be to inline assembly';
  if (own.isVariadic !== callers.isVariadic) return 'must be variadic exactly when its caller is';
  if (!sameType(own.returns, callers.returns))
    return `must return ${report.show(callers.returns)} like its caller, but returns ${report.show(own.returns)}`;
  const [convention, callersConvention] = [conventionOf(call.returnAttributes), conventionOf(header.returnAttributes)];
  if (!convention || !callersConvention) return undefined;
  if (convention !== callersConvention) return `must have its caller's calling convention, '${callersConvention}'`;
  if (convention === 'tailcc' || convention === 'swifttailcc') {
    const attributes = [...header.parameters, ...call.arguments].flatMap((parameter) => parameter.attributes);
    const refused = attributes.find(({ name }) => NOT_WITH_TAIL_CONVENTIONS.includes(name));
    if (refused) return `with '${convention}' cannot have '${refused.name}', nor can its caller`;
    return own.isVariadic ? `with '${convention}' cannot be variadic` : undefined;
  }
  if (isIntrinsic(instruction.callee ?? '')) return undefined;
  if (!sameType(own, callers))
    return `must have its caller's type, ${report.show(callers)}, but has ${report.show(own)}`;
  for (const [index, { attributes }] of header.parameters.entries()) {
    const passed = call.arguments[index]?.attributes ?? attributes;
    const odd = PASSING.find((name) => !findNamed(attributes, name) !== !findNamed(passed, name));
    if (odd) return `must agree with its caller on '${odd}' for argument ${index + 1}`;
  }
  return undefined;
}

function returnFault(call: Instruction, fn: LlvmFunction): string | undefined {
  let result = call;
  let next: Instruction | undefined = fn.instructions[call.index + 1];
  if (next?.opcode === 'bitcast' && instructionOf(next.operands[0]) === call)
    [result, next] = [next, fn.instructions[next.index + 1]];
  if (next?.block !== call.block || next.opcode === BROKEN) return undefined;
  if (next.opcode !== 'ret') return "must be followed by 'ret'";
  const [returned] = next.operands;
  const isReturned =
    !returned || returned.kind === 'undef' || returned.kind === 'poison' || instructionOf(returned) === result;
  return isReturned ? undefined : "must have its result returned by the 'ret' after it";
}
