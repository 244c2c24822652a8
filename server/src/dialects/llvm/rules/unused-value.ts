import { abridged } from '../../../text/wording';
import { onlyGivesResult } from '../semantics/effects';
import type { LlvmRule } from './rule';

/** Has no fix, so that `rewrite` leaves alone what a test computes only to check it. */
export const unusedValue: LlvmRule = {
  id: 'unused-value',
  summary: 'Fade a value that nothing uses',
  explanation:
    'Fires on an instruction that has no side effect and whose result nothing reads, not even debug info. ' +
    'There is no rewrite, but an editor offers to remove the dead instructions of the function.',
  severity: 'hint',
  tag: 'unnecessary',
  example: {
    before: `define i32 @first(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  ret i32 %x
}`,
  },
  *find({ fn, instructions }) {
    for (const instruction of instructions)
      if (!instruction.uses.length && instruction.nameAt && onlyGivesResult(instruction, fn))
        yield { at: instruction.nameAt, within: instruction, message: `${abridged(instruction.name)} is never used` };
  },
};
