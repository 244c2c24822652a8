import assert from 'node:assert/strict';
import { possibleRangeOf } from '../../../../server/src/analysis/function-ranges';
import { POISON as MAY_BE_POISON, UNDEF } from '../../../../server/src/analysis/node';
import { llvm } from '../../../../server/src/dialects/llvm';
import { rangesOf } from '../../../../server/src/dialects/llvm/ranges';
import { DEFAULT_OPTIONS } from '../../../../server/src/ide/configuration';
import { contains } from '../../../../server/src/range/range';
import { POISON } from '../../../analysis/reference';
import { show } from '../../../range/small-ranges';
import { randomProgram, run, seeded } from './random-programs';

const PROGRAMS = Number(process.env.PROGRAMS ?? 150);

const functionIn = (text) => llvm.open(text, DEFAULT_OPTIONS).units.find((unit) => unit.function).function;

function assertHolds(node, set, what, text) {
  const range = possibleRangeOf(node);
  const values = set.filter((value) => value !== POISON);
  const outside = values.find((value) => !range || !contains(range, value));
  if (outside !== undefined) assert.fail(`${what} is ${outside}, outside ${show(range)}\n${text}`);
  if (set.includes(POISON) && !(node.taint & MAY_BE_POISON)) assert.fail(`${what} is poison\n${text}`);
  if (values.length > 1 && !(node.taint & UNDEF)) assert.fail(`${what} is undef\n${text}`);
}

describe('ranges of random LLVM functions', () => {
  it('hold every value, poison and undef that a run meets, at definitions and at uses', () => {
    const random = seeded(Number(process.env.SEED ?? 1));
    let observed = 0;
    for (let count = 0; count < PROGRAMS; count++) {
      const program = randomProgram(random, 'f');
      const fn = functionIn(program.text);
      const ranges = rangesOf(fn);
      const uses = new Map(
        fn.instructions.map((user) => [user, user.operands.flatMap((operand) => ranges.lanesAt(operand, user) ?? [])]),
      );
      for (let runs = 0; runs < 20; runs++) {
        run(program, random, (name, set, operands) => {
          const instruction = fn.locals.get(name);
          assertHolds(ranges.lanesOf(instruction)[0], set, name, program.text);
          operands.forEach((seen, at) =>
            assertHolds(uses.get(instruction)[at], seen, `operand ${at} of ${name}`, program.text),
          );
          observed++;
        });
      }
    }
    assert.ok(observed > PROGRAMS * 100, `only ${observed} values were seen`);
  });

  it('do not depend on the order of the questions', () => {
    const random = seeded(2);
    for (let count = 0; count < 50; count++) {
      const { text } = randomProgram(random, 'f');
      const [forwards, backwards] = [functionIn(text), functionIn(text)];
      const rangesIn = (fn, locals) => locals.map((local) => rangesOf(fn).ofDefinition(local));
      assert.deepEqual(
        rangesIn(forwards, forwards.definitions),
        rangesIn(backwards, backwards.definitions.toReversed()).reverse(),
      );
    }
  });
});
