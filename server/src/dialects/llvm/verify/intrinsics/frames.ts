/** Intrinsics that ask something of the function that calls them, or of its stack frame. */
import { plural } from '../../../../text/wording';
import { intrinsicUsesIn } from '../../intrinsics/uses';
import { BROKEN, type Instruction, type Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { since } from '../../vocabulary/releases';
import { quoted } from '../report';
import {
  alloca,
  allOf,
  argumentAt,
  constantAt,
  forEach,
  isCallOf,
  isKnown,
  onlyIn,
  originOf,
  within,
  type Check,
  type Checks,
} from './check';

const PREALLOCATED = 'llvm.call.preallocated';

const variadic: Check = ({ callee }, _, { header }) =>
  header &&
  !header.valueType.isVariadic && {
    at: callee,
    message: "This needs a function whose parameters end with '...'",
    related: { at: header.nameAt, message: 'The function' },
  };

/** The older form, with a size, is dropped or repaired by the upgrade. */
const lifetime: Check = ({ arguments: args }) => {
  const at = args.length === 1 ? args[0].value : undefined;
  if (!at || !isKnown(at) || instructionOf(at)?.opcode === 'alloca') return false;
  if (at.kind !== 'local' && at.kind !== 'global') return false;
  return { at, message: 'A lifetime marker applies to an alloca itself', rejectedBy: since(22) };
};

function isEscapable(value: Value): boolean {
  const origin = originOf(value);
  if (!origin || origin.kind === 'null' || origin.kind === 'zeroinitializer') return true;
  const slot = instructionOf(origin);
  return slot?.opcode === 'alloca' && slot.block.index === 0 && slot.operands[0]?.kind !== 'local';
}

const escape: Check = ({ callee, arguments: args }, instruction, fn) => {
  if (fn.header && instruction.block.index > 0) return { at: callee, message: 'This belongs in the entry block' };
  const first = intrinsicUsesIn(fn).find(({ name }) => name === 'llvm.localescape')?.instruction;
  if (first && first !== instruction)
    return {
      at: callee,
      message: 'A function can call this only once',
      related: { at: first, message: 'The first call' },
    };
  const at = args.find(({ value }) => !isEscapable(value))?.value;
  return at && { at, message: "Expected an 'alloca' of fixed size from the entry block" };
};

const functionAt =
  (index: number, needsBody: boolean): Check =>
  (call, _, { scope }) => {
    const origin = originOf(argumentAt(call, index));
    const global = origin?.kind === 'global' ? scope.global(origin.name) : undefined;
    if (!origin || (origin.kind === 'global' && !global)) return false;
    if (global?.kind === 'function' && (global.hasBody || !needsBody || scope.isPartial)) return false;
    return { at: argumentAt(call, index)!, message: `Expected a function${needsBody ? ' with a body' : ''}` };
  };

const hasState: Check = ({ bundles, callee }) =>
  !bundles.some(({ tag }) => tag === 'deopt') && { at: callee, message: 'This needs a "deopt" bundle' };

const leaves: Check = ({ callee, type: { returns } }, instruction, { header, instructions }) => {
  const expected = header?.valueType.returns;
  if (expected && expected.key !== returns.key)
    return { at: callee, message: `This must return ${quoted(expected.text)} like its caller` };
  const next = instructions.at(instruction.index + 1);
  if (next?.block !== instruction.block || next.opcode === BROKEN) return false;
  const [returned] = next.operands;
  if (next.opcode === 'ret' && (!returned || !isKnown(returned) || instructionOf(returned) === instruction))
    return false;
  return { at: callee, message: "This must be followed by a 'ret' of its result" };
};

const tokenOf =
  (isSource: (source: Instruction | undefined) => boolean, name: string): Check =>
  (call) => {
    const at = argumentAt(call, 0);
    return at && isKnown(at) && !isSource(instructionOf(at)) && { at, message: `Expected the token of ${name}` };
  };

const fromSetup = tokenOf((source) => isCallOf(source, `${PREALLOCATED}.setup`), `${PREALLOCATED}.setup`);

const preallocatedArgument: Check = (call, instruction, fn) => {
  if (!findNamed(fn.scope.expand(call.attributes), 'preallocated'))
    return { at: call.callee, message: "This call needs the attribute 'preallocated'" };
  const setup = instructionOf(call.arguments[0].value)?.call;
  const count = setup && constantAt(setup, 0, true);
  return count !== undefined && count > 0n && within(1, 0n, count - 1n)(call, instruction, fn);
};

/** The callee's declaration may have the attribute instead of the call. */
function preallocatedCount(user: Instruction, { scope }: LlvmFunction): number {
  const callee = scope.global(user.callee ?? '');
  const declared = callee?.kind === 'function' ? callee.parameters : [];
  return user.call!.arguments.filter(({ attributes }, index) =>
    findNamed([...attributes, ...(declared[index]?.attributes ?? [])], 'preallocated'),
  ).length;
}

const setup: Check = (call, { uses }, fn) => {
  const [at, count] = [call.arguments[0].value, constantAt(call, 0)];
  if (at.kind === 'local') return { at, message: 'Expected a constant for the number of arguments' };
  const [use, second] = uses.filter(({ user }) => user?.call && !isCallOf(user, PREALLOCATED));
  if (second) return { at: second, message: 'Only one call can use these preallocated arguments' };
  if (!use || count === undefined) return false;
  const found = preallocatedCount(use.user!, fn);
  if (found === Number(count)) return false;
  return {
    at,
    message: `The call that uses this has ${plural(found, 'preallocated argument')}`,
    related: { at: use, message: 'The call' },
  };
};

export const FRAME_CHECKS: Checks = [
  ...forEach('llvm.lifetime.', 'start end', lifetime),
  ...forEach(
    'llvm.eh.',
    'exceptioncode exceptionpointer',
    tokenOf((source) => source?.opcode === 'catchpad', "a 'catchpad'"),
  ),
  ['llvm.va_start', onlyIn(since(19), variadic)],
  ['llvm.stackprotector', alloca(1)],
  ['llvm.localescape', escape],
  ['llvm.localrecover', functionAt(0, true)],
  ['llvm.init.trampoline', functionAt(1, false)],
  ['llvm.experimental.guard', hasState],
  ['llvm.experimental.deoptimize', allOf(hasState, leaves)],
  [`${PREALLOCATED}.setup`, setup],
  [`${PREALLOCATED}.arg`, allOf(fromSetup, preallocatedArgument)],
  [`${PREALLOCATED}.teardown`, fromSetup],
];
