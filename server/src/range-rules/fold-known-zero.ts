import { safe } from '../rewrite/rule';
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
      yield { at, within, message: `${name} is always 0: its operands leave no bit that can be set`, fix };
    }
  },
});
