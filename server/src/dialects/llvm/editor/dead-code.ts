import { canBeChanged } from '../edits/constraints';
import type { Instruction } from '../model/code';
import { instructionOf } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { onlyGivesResult } from '../semantics/effects';

/** The instructions that nothing with an effect depends on, cycles of phis included. Debug info keeps a value. */
export function deadInstructions(fn: LlvmFunction): Set<Instruction> {
  const mayGo = (instruction: Instruction): boolean =>
    onlyGivesResult(instruction, fn) &&
    instruction.uses.every(({ user, isInMetadata }) => user && !isInMetadata) &&
    // The planner leaves these in place, so their operands must stay too.
    canBeChanged(instruction, fn);
  const dead = new Set(fn.instructions.filter(mayGo));
  const live = fn.instructions.filter((instruction) => !dead.has(instruction));
  for (let user = live.pop(); user; user = live.pop())
    for (const operand of user.operands) {
      const used = instructionOf(operand);
      if (used && dead.delete(used)) live.push(used);
    }
  return dead;
}
