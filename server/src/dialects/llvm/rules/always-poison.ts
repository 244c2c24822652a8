import { findFaults } from './faults';
import type { LlvmRule } from './rule';

export const alwaysPoison: LlvmRule = {
  id: 'always-poison',
  summary: 'Warn of an instruction that gives poison whenever it runs',
  explanation:
    'Fires where no operand in its range gives a value: a shift that goes too far, a flag that fails, a lane that the ' +
    'vector does not have, an `inbounds` address outside its object, or a broken `range` or `nonnull`. Only the place ' +
    'where the poison arises is reported. It is quiet in the same code as `always-undefined`. There is no rewrite.',
  severity: 'warning',
  example: {
    before: `define i32 @f(i32 %x, i32 %n) {
  %count = or i32 %n, 32
  %y = shl i32 %x, %count
  ret i32 %y
}`,
  },
  find: (subject) => findFaults('poison', subject),
};
