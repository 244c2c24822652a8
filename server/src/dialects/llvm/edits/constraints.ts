import type { Instruction, LocalUse, Value } from '../model/code';
import { findNamed } from '../model/values';
import type { LlvmFunction } from '../module/module';
import { mayMean, meaningOf } from '../semantics/interpret';
import type { Invocation } from '../semantics/meaning';

/** A copy of a block's address would miss the renumbering. */
export const canBeChanged = (instruction: Instruction, fn: LlvmFunction): boolean =>
  !fn.textOf(instruction).includes('blockaddress(');

/** Whether the uses of an instruction would still be valid if they read `replacement`, or else some constant. */
export function canBeReplaced(instruction: Instruction, fn: LlvmFunction, replacement?: Value): boolean {
  // What stands between a `musttail` call and its `ret` must hand on that very result.
  const previous = fn.instructions[instruction.index - 1];
  const mayBeTailCall = previous && mayMean(instruction, 'bitcast') && previous.call;
  if (mayBeTailCall && (meaningOf(previous) as Partial<Invocation>).isMustTail) return false;
  if (instruction.type.kind !== 'pointer') return true;

  // The freezes of it may go in the same round, and then their uses read the replacement too.
  const copies = new Set([instruction]);
  for (const { uses } of copies) {
    for (const use of uses) {
      if (use.user && mayMean(use.user, 'freeze')) copies.add(use.user);
      else if (!acceptsPointer(use, fn, replacement)) return false;
    }
  }
  return true;
}

function acceptsPointer(use: LocalUse, { header }: LlvmFunction, replacement: Value | undefined): boolean {
  const { user } = use;
  if (!user?.call) return true;
  const { callee, bundles, arguments: args } = user.call;
  // The verifier looks for the `alloca` behind such an argument.
  if (callee !== use) return !args.some(({ value, attributes }) => value === use && findNamed(attributes, 'inalloca'));
  if (replacement?.kind === 'local') return true;
  // A direct call may have no `ptrauth` bundle. Without a location, it makes LLVM drop the module's debug info.
  const lacksLocation = findNamed(header?.attachments ?? [], '!dbg') && !findNamed(user.attachments, '!dbg');
  return !bundles.length && !lacksLocation;
}
