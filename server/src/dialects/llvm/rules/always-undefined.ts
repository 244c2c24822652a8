import { findFaults } from './faults';
import type { LlvmRule } from './rule';

export const alwaysUndefined: LlvmRule = {
  id: 'always-undefined',
  summary: 'Warn of an instruction whose behaviour is undefined whenever it runs',
  explanation:
    'Fires on a division by zero or of the most negative value by -1, an access outside its stack slot or global or ' +
    'through `null`, a write to a constant, a branch on poison, and a `noundef` value that is poison or `undef`. It is ' +
    'quiet in code that is known not to run, and on the bounds of `volatile` accesses. Unrolling and inlining leave paths ' +
    'that a correct program never takes. So in a function that looks optimised (`unnamed_addr`, `local_unnamed_addr` or ' +
    'a `tail call`, and no `optnone`), a bad address, or a fault that follows from a branch, is reported only in the ' +
    'blocks that every returning call goes through. There is no rewrite.',
  severity: 'warning',
  example: {
    before: `define void @f(i32 %n) {
  %table = alloca [4 x i32]
  %index = or i32 %n, 4
  %at = getelementptr [4 x i32], ptr %table, i32 0, i32 %index
  store i32 1, ptr %at
  ret void
}`,
  },
  find: (subject) => findFaults('undefined', subject),
};
