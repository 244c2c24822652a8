import { insert } from '../../../text/edit';
import type { Instruction } from '../model/code';
import { rebuild, type LlvmChange } from './change';

/** Puts them where LLVM prints them: `nuw` first, and any other last. */
export const addFlags = (instruction: Instruction, added: readonly string[]): LlvmChange =>
  rebuild(instruction, () => {
    const { opcodeAt, flags } = instruction;
    const after = added.includes('nuw') ? opcodeAt : (flags.at(-1) ?? opcodeAt);
    return [insert(after.end, ` ${added.join(' ')}`)];
  });
