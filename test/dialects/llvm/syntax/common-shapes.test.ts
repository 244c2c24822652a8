import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SAMPLE } from '../../../../server/src/dialects/llvm/sample';
import { kindOf } from '../../../../server/src/dialects/llvm/syntax/grammar';
import { lowered } from '../../../../server/src/dialects/llvm/syntax/llvm.ohm.generated';
import { Grammar } from '../../../../server/src/syntax/grammar';
import { matchesOf } from '../../../../server/src/syntax/lowering/common-shapes';
import { check } from '../../../support/irlens';

const LINES = readFileSync('server/src/dialects/llvm/syntax/llvm.shapes', 'utf8').trim().split('\n').slice(1);

function match(grammar, line) {
  const [rule, ...tokens] = line.split(' ');
  return grammar.match(rule, Uint16Array.from(tokens, kindOf), 0, tokens.length);
}

describe('the shapes that the build matches', () => {
  it('give the trees that Ohm gives, without loading its grammar', () => {
    const [shipped, asked] = [new Grammar({ ...lowered, recipe: '' }), new Grammar({ ...lowered, matched: {} })];
    assert.ok(LINES.length > 1000);
    for (const line of LINES) assert.deepEqual(match(shipped, line), match(asked, line), line);
  });

  it('stop the build if the grammar rejects one', () => {
    assert.throws(
      () => matchesOf(lowered, 'BodyStatement ret ret'),
      /rejects this common shape: BodyStatement ret ret/,
    );
  });
});

describe('the sample that the server warms up on', () => {
  it('has nothing to report', () => assert.deepEqual(check(SAMPLE), []));
});
