// The prover, turned on irlens's own rules.
import assert from 'node:assert/strict';
import { llvm } from '../../server/src/dialects/llvm';
import { proofText } from '../../server/src/ide/proof-text';
import { randomProgram, seeded } from '../dialects/llvm/ranges/random-programs';
import { rewritten } from '../support/irlens';
import { answersBetween } from '../support/prover';
import { sampling } from '../support/sampling';

/** The rules whose examples cannot be proved, with what is not modelled. */
const OUT_OF_REACH = {
  'deprecated-intrinsic': /unknown: .*`@llvm.nvvm.popc.ll`/,
  'xe-replace-trap': /unknown: .*`@llvm.genx.raw.send/,
  'xe-replace-abs': /unknown: .*`@llvm.genx.absi.i32`/,
  'sve-extend-gather-index': /unknown: the type `<vscale x 4 x i8>` is not modelled/,
};

/** A rotate of undef can give any value, which the solver does not see in time. */
const NEEDS_NOUNDEF = new Set(['upgrade-nvvm-rotate']);
const withNoundef = (text) => text.replace(/^define.*/gm, (line) => line.replaceAll(' %', ' noundef %'));

/** Longer ones hold nests of loops, which take seconds each. */
const MOST_LINES = 40;

/** Shows the last value of each block to an unknown function, so that a wrong one is seen. */
const observed = (text) =>
  `${text.replace(
    /^ {2}(%v\d+) = (?:\w+ )+?(?:.* to )?(i[46])\b.*\n(?= {2}(?:br|switch|ret) )/gm,
    (line, name, type) =>
      /icmp|select/.test(line) ? line : `${line}  call void @see.${type}(${type} ${name}) nounwind willreturn\n`,
  )}declare void @see.i4(i4)\ndeclare void @see.i6(i6)\n`;

describe('the prover', () => {
  for (const { id, example } of llvm.rules.filter(({ example }) => example.after))
    it(`${OUT_OF_REACH[id] ? 'cannot model' : 'proves'} the example of ${id}`, async () => {
      const [before, after] = [example.before, example.after].map(NEEDS_NOUNDEF.has(id) ? withNoundef : String);
      const answers = await answersBetween(before, after, { options: example.options });
      assert.ok(answers.length);
      assert.match(answers.map(proofText).join('\n'), OUT_OF_REACH[id] ?? /^(?:@\S+: proved\n?)+$/);
    });

  it('finds no fault with the safe fixes of random functions', async () => {
    const { seed, numRuns } = sampling(40);
    const random = seeded(seed);
    const passes = llvm.rules.filter(({ example }) => example.after).map(({ id }) => id);
    const verdicts = [];
    while (verdicts.length < numRuns) {
      const before = observed(randomProgram(random, 'f').text);
      const after = before.split('\n').length <= MOST_LINES ? rewritten(before, { passes }) : before;
      if (after === before) continue;
      const [answer] = await answersBetween(before, after, { unroll: 2, milliseconds: 20_000 });
      assert.notEqual(answer.proof.verdict, 'refuted', `${proofText(answer)}\n${before}\n${after}`);
      verdicts.push(answer.proof.verdict);
    }
    assert.ok(verdicts.filter((verdict) => verdict === 'unknown').length <= numRuns / 5, verdicts.join());
  });
});
