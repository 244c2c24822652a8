import { abridged } from '../../../text/wording';
import type { LlvmRule } from '../edits/change';
import { onlyGivesResult } from '../model/effects';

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
  *find(fn) {
    for (const instruction of fn.instructions)
      if (instruction.nameAt && !instruction.uses.length && onlyGivesResult(instruction, fn))
        yield { at: instruction.nameAt, within: instruction, message: `${abridged(instruction.name)} is never used` };
  },
};
