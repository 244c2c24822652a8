import assert from 'node:assert/strict';
import fc from 'fast-check';
import { codesOf } from '../../server/src/text/codes';
import { WordTable } from '../../server/src/text/word-table';

describe('the codes of a text', () => {
  it('never take a wide character for the ASCII one in its low byte', () =>
    assert.deepEqual([...codesOf('a\u0141é😀')], [0x61, 0xff, 0xff, 0xff, 0xff, 0]));
});

describe('a table of words', () => {
  it('finds just the words that it was given', () => {
    const word = fc.stringMatching(/^[abc]{1,4}$/);
    const property = fc.property(fc.uniqueArray(word), word, (words, wanted) => {
      const table = new WordTable(words.map((each, index) => [each, index]));
      assert.equal(table.get(codesOf(`a${wanted}a`), 1, 1 + wanted.length) ?? -1, words.indexOf(wanted));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
