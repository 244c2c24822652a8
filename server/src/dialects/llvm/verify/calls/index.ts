import type { Span } from '../../../../text/span';
import { plural } from '../../../../text/wording';
import { isIntrinsic } from '../../intrinsics/table';
import type { Call, Instruction, Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import type { Type } from '../../model/types';
import { findNamed, hasFlag } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { since } from '../../vocabulary/releases';
import { typeSpan, type Report } from '../report';
import { checkResultType, checkType } from '../types/validity';
import { checkFastMathResult } from '../values/flags';
import { checkBundles } from './bundles';
import { checkInlineAssembly } from './inline-assembly';
import { isSwiftError } from './swift-error';
import { checkMustTail } from './tail-calls';

export const isForIntrinsics = ({ kind }: Type): boolean => kind === 'metadata' || kind === 'token';

export function checkCall(instruction: Instruction, call: Call, fn: LlvmFunction | undefined, report: Report): void {
  const { type, callee, syntax } = call;
  const typeAt = syntax.get('Type');
  checkResultType(type.returns, typeAt, report);
  if (typeAt.childCount > 1) checkType(type, typeAt, report);
  checkArguments(call, report);
  checkFastMathResult(instruction, type.returns, report);
  if (fn) checkForwarding(instruction, call, fn, report);
  if (call.bundles.length) checkBundles(call, report);
  if (fn && hasFlag(instruction, 'musttail')) checkMustTail(instruction, call, fn, report);
  if (callee.kind === 'asm') checkInlineAssembly(instruction, call, callee, report);

  const name = instruction.callee;
  if (name !== undefined && isIntrinsic(name)) return;
  if (instruction.opcode === 'callbr' && callee.kind !== 'asm')
    report.add({ at: callee, message: "Expected inline assembly for 'callbr'" });
  const special = type.parameters.findIndex(isForIntrinsics);
  // A declaration with such types has the error itself.
  if (special >= 0 && call.arguments[special] && !(name && report.scope.global(name)?.valueType.key === type.key))
    report.add({
      at: typeSpan(call.arguments[special].value),
      code: 'type',
      message: `Only an intrinsic can take ${report.show(type.parameters[special])}`,
    });
  if (callee.kind !== 'global' && (type.returns.kind === 'token' || type.returns.kind === 'x86_amx'))
    report.add({ at: typeAt, code: 'type', message: `Only an intrinsic can return ${report.show(type.returns)}` });
}

function checkArguments({ type, arguments: args, callee, syntax }: Call, report: Report): void {
  const { parameters, isVariadic } = type;
  if (args.length < parameters.length || (args.length > parameters.length && !isVariadic)) {
    const count = `${isVariadic ? 'at least ' : ''}${plural(parameters.length, 'argument')}`;
    const message = `Expected ${count} for ${report.show(type)}, but found ${args.length}`;
    return report.add({ at: args[parameters.length]?.value ?? callee, code: 'type', message });
  }
  args.forEach(({ value, attributes }, index) => {
    if (index < parameters.length && value.type !== parameters[index])
      report.expectType(value, parameters[index], `for argument ${index + 1}`, syntax.get('Type'));
    if (value.type.kind === 'x86_amx' && value.kind !== 'local' && callee.kind === 'global' && isIntrinsic(callee.name))
      report.add({ at: value, message: "An 'x86_amx' argument cannot be a constant" });
    if (value.type.kind === 'label')
      report.add({
        at: typeSpan(value),
        code: 'type',
        message: "An argument cannot be a 'label'",
        rejectedBy: since(21),
      });
    if (!attributes.length) return;
    if (findNamed(attributes, 'swifterror') && !isSwiftError(value))
      report.add({ at: value, message: "Expected a 'swifterror' parameter or 'alloca' for this argument" });
    if (findNamed(attributes, 'inalloca') && index === parameters.length - 1) checkInAlloca(value, report);
  });
}

function checkInAlloca(value: Value, report: Report): void {
  const slot = instructionOf(value);
  if (slot?.opcode === 'alloca' && !hasFlag(slot, 'inalloca'))
    report.add({ at: value, message: "Expected an 'alloca inalloca' for this argument" });
}

function forwardingDotsOf({ syntax }: Call): Span | undefined {
  const token = syntax.get(')').firstToken - 1;
  return syntax.tokens.kinds[token] === Kind.ellipsis ? syntax.tokens.spanOf(token) : undefined;
}

/** Whether the call is valid only in some functions. */
export const restsOnCaller = (instruction: Instruction, call: Call): boolean =>
  hasFlag(instruction, 'musttail') || !!forwardingDotsOf(call);

function checkForwarding(instruction: Instruction, call: Call, { header }: LlvmFunction, report: Report): void {
  const mustForward = header?.valueType.isVariadic && hasFlag(instruction, 'musttail');
  const dots = forwardingDotsOf(call);
  if (dots && header && !mustForward)
    report.add({ at: dots, message: "Only a 'musttail' call in a variadic function can pass '...'" });
  else if (!dots && mustForward)
    report.add({
      at: call.syntax.get(')'),
      message: "Expected '...': a 'musttail' call in a variadic function passes it on",
    });
}
