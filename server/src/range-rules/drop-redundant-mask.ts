import { possibleOnes } from '../range/bitwise';
import { safe } from '../rewrite/rule';
import { describeBits } from './evidence';
import { type RangeRule, everyLane } from './ranged-instruction';

/** `x & m` is `x` when `m` keeps every bit that `x` can have set. */
export const dropRedundantMask: RangeRule = (dialect, example) => ({
  id: 'drop-redundant-mask',
  summary: 'Remove a mask that keeps every bit its operand can have set',
  explanation:
    'Fires on an `and` with a constant, on either side, when the range and the known bits of the other operand show ' +
    'that the constant clears nothing. Its uses get that operand.',
  severity: 'hint',
  tag: 'unnecessary',
  example,
  *find(subject) {
    for (const instruction of dialect.masks(subject)) {
      const operands = instruction.operands();
      const kept = operands[1].isConstant ? 0 : 1;
      const [value, mask] = [operands[kept], operands[1 - kept]];
      if (!mask.isConstant || !everyLane(value, mask, (bits, keeps) => !(possibleOnes(bits) & ~keeps.ones))) continue;
      const fix = safe(`Drop the mask and use ${value.text}`, () => instruction.replaceByOperand(kept));
      yield {
        at: instruction.at,
        within: instruction.within,
        message: `This mask has no effect: ${describeBits(value) ?? 'it keeps every bit that is set'}`,
        fix,
      };
    }
  },
});
