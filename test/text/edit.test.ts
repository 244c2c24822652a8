import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, differenceOf, insert, mergeEdits, replace } from '../../server/src/text/edit';
import { EditHistory } from '../../server/src/text/edit-history';
import { LineIndex } from '../../server/src/text/line-index';

const word = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 4 });
const steps = fc.array(fc.tuple(fc.nat(4), fc.nat(4), word), { maxLength: 5 });

function editsFor(text, round) {
  let offset = 0;
  return round.map(([gap, length, inserted]) => {
    const start = Math.min(offset + gap, text.length);
    offset = Math.min(start + length, text.length);
    return { start, end: offset, text: inserted };
  });
}

describe('edits', () => {
  it('refuses edits that overlap', () => {
    assert.throws(() => applyEdits('abcd', [replace({ start: 0, end: 2 }, ''), insert(1, 'x')]), /overlap/);
  });

  it('drops a lesser edit inside replaced text, and keeps one beside it', () => {
    const lesser = [replace({ start: 1, end: 2 }, 'x'), replace({ start: 3, end: 4 }, 'y')];
    assert.equal(applyEdits('abcd', mergeEdits([replace({ start: 0, end: 3 }, ''), insert(3, '+')], lesser)), '+y');
  });

  it('finds the one edit between two texts', () => {
    assert.deepEqual(differenceOf('a-old-z', 'a-new-z'), { start: 2, end: 5, text: 'new' });
    const property = fc.property(word, word, (a, b) => applyEdits(a, [differenceOf(a, b)]) === b);
    fc.assert(property, { seed: 1 });
  });

  it('tells any rounds of edits as edits to the original', () => {
    const original = '0123456789ABCDEF';
    const property = fc.property(fc.array(steps, { maxLength: 4 }), (rounds) => {
      const history = new EditHistory(original.length);
      let text = original;
      for (const round of rounds) {
        const edits = editsFor(text, round);
        history.record(edits);
        text = applyEdits(text, edits);
      }
      const edits = history.editsTo(text);
      assert.equal(applyEdits(original, edits), text);
      assert.match(edits.map((edit) => edit.text).join(''), /^[ab]*$/, 'text that stayed is not retyped');
      for (const { 0: kept, index } of text.matchAll(/[^ab]/g))
        assert.equal(original[history.originalOffset(index)], kept);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('counts LF, CRLF and CR as line ends', () => {
    const lines = new LineIndex('a\nb\r\nc\rde');
    assert.deepEqual(
      [2, 5, 8].map((offset) => Object.values(lines.positionAt(offset))),
      [
        [1, 0],
        [2, 0],
        [3, 1],
      ],
    );
  });
});
