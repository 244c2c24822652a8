import type { Block } from '../model/code';
import { functionFact, terminatorOf } from '../model/function';
import type { LlvmFunction } from '../module/module';

/** While a jump is being typed the flow graph lacks edges, and what seems to dominate may not. */
export const hasWholeFlow = functionFact((fn: LlvmFunction): boolean => fn.isWhole && fn.blocks.every(hasAllExits));

function hasAllExits(block: Block): boolean {
  const terminator = terminatorOf(block);
  if (!terminator || terminator.isBroken) return false;
  return terminator.localUses.every(({ type, definition }) => type.kind !== 'label' || definition?.kind === 'block');
}
