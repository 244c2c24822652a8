import assert from 'node:assert/strict';
import { proofText } from '../../../../server/src/ide/proof-text';
import { answerFor } from '../../../support/prover';

const define = (name, head, body) =>
  `define ${head.replace('@(', `@${name}(`)} {\n${body
    .split(/;\s+/)
    .map((line) => `  ${line}\n`)
    .join('')}}\n`;

/**
 * `head` is a signature with `@` for its name, or one for each side. A body's lines are separated by semicolons.
 * `rest` is the rest of the module.
 */
export function pairOf(head, source, target, rest = '') {
  const [first, second = first] = [head].flat();
  const functions = define('src', first, source) + define('tgt', second, target);
  return rest.startsWith('target') ? `${rest}\n${functions}` : `${functions}${rest}\n`;
}

/** Each row is `[verdict, title, ...the arguments of pairOf]`. A pattern in place of the verdict is an unknown's reason. */
export function itGives(rows, shared = '') {
  for (const [expected, title, head, source, target, rest = ''] of rows)
    it(`${expected instanceof RegExp ? 'unknown' : expected}: ${title}`, async () => {
      const answer = await answerFor(pairOf(head, source, target, `${rest}\n${shared}`));
      assert.equal(answer.proof.verdict, expected instanceof RegExp ? 'unknown' : expected, proofText(answer));
      if (expected instanceof RegExp) assert.match(answer.proof.reason, expected);
      assert.deepEqual(answer.proof.warnings, []);
    });
}
