import { PICKS_FIRST, decide } from '../range/comparison';
import { safe } from '../rewrite/rule';
import { evidenceFor } from './evidence';
import { type RangeRule, everyLane } from './ranged-instruction';

export const foldKnownMinmax: RangeRule = (dialect, example) => ({
  id: 'fold-known-minmax',
  summary: 'Replace a minimum or maximum that always picks the same operand',
  explanation:
    'Fires on a signed or unsigned minimum or maximum when the ranges show that one operand always wins. Its uses get ' +
    'that operand.',
  severity: 'hint',
  example,
  *find(subject) {
    for (const [instruction, kind] of dialect.extrema(subject)) {
      const operands = instruction.operands();
      const wins = PICKS_FIRST[kind];
      const winner = ([0, 1] as const).find((index) =>
        everyLane(operands[index], operands[1 - index], (a, b) => decide(wins, a, b) === true),
      );
      if (winner === undefined) continue;
      const { at, within, name } = instruction;
      const { text } = operands[winner];
      const message = `This ${kind.endsWith('min') ? 'minimum' : 'maximum'} is always ${text}: ${evidenceFor(wins, operands)}`;
      yield {
        at,
        within,
        message,
        fix: safe(`Replace ${name} with ${text}`, () => instruction.replaceByOperand(winner)),
      };
    }
  },
});
