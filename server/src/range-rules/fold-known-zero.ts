import { safe } from '../rewrite/rule';
import { describeBits } from './evidence';
import type { RangeRule } from './ranged-instruction';

export const foldKnownZero: RangeRule = (dialect, example) => ({
  id: 'fold-known-zero',
  summary: 'Replace an instruction that can only give 0',
  explanation:
    'Fires on an instruction without side effects whose operands leave it no result but 0, such as a shift that drops ' +
    'every bit that can be set. Its uses get the constant.',
  severity: 'hint',
  example,
  *find(subject) {
    for (const instruction of dialect.computations(subject)) {
      if (instruction.result().umax !== 0n) continue;
      const { at, within, name } = instruction;
      const fix = safe(`Replace ${name} with 0`, () => instruction.replaceByConstant(0n));
      const facts = instruction.inputs().flatMap((operand) => describeBits(operand) ?? []);
      const because = [...new Set(facts)].slice(0, 2).join(' and ') || 'no bit of it can be set';
      yield { at, within, message: `${name} is always 0: ${because}`, fix };
    }
  },
});
