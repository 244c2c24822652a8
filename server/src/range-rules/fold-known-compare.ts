import { lowMask } from '../range/bits';
import { decide } from '../range/comparison';
import { safe } from '../rewrite/rule';
import { evidenceFor } from './evidence';
import { type RangeRule, everyLane } from './ranged-instruction';

export const foldKnownCompare: RangeRule = (dialect, example) => ({
  id: 'fold-known-compare',
  summary: 'Replace a comparison that the ranges of its operands decide',
  explanation:
    'Fires on an integer comparison that has the same outcome for all values that its operands can take where it ' +
    'stands. Its uses get that outcome.',
  severity: 'hint',
  example,
  *find(subject) {
    for (const [instruction, predicate] of dialect.comparisons(subject)) {
      const operands = instruction.operands();
      const [a, b] = operands;
      const outcome = decide(predicate, a.lanes[0], b.lanes[0]);
      if (outcome === undefined || !everyLane(a, b, (left, right) => decide(predicate, left, right) === outcome))
        continue;
      const { at, within, name } = instruction;
      const fix = safe(`Replace ${name} with ${outcome}`, () =>
        instruction.replaceByConstant(outcome ? lowMask(instruction.result().bits) : 0n),
      );
      yield { at, within, message: `This comparison is always ${outcome}: ${evidenceFor(predicate, operands)}`, fix };
    }
  },
});
