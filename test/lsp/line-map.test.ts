import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { LineMap } from '../../server/src/lsp/line-map';
import { applyEdits } from '../../server/src/text/edit';

describe('the line map', () => {
  it('agrees with one whole document after edits at the edges of its pages', () => {
    // Lines of this length make a page each.
    const line = `${'x'.repeat(32_768)}\n`;
    const place = fc.tuple(fc.nat(4), fc.integer({ min: -2, max: 2 })).map(([page, near]) => page * line.length + near);
    const edit = fc.tuple(
      place,
      fc.constantFrom(0, 1, 2, line.length),
      fc.constantFrom('', '\n', '\r', '\r\n', 'y', line),
    );
    const property = fc.property(
      fc.array(edit, { maxLength: 4 }),
      fc.array(place, { minLength: 5 }),
      (edits, offsets) => {
        let text = line.repeat(4);
        const map = new LineMap(text);
        for (const [at, length, typed] of edits) {
          const start = Math.max(0, Math.min(at, text.length));
          const change = [{ start, end: Math.min(start + length, text.length), text: typed }];
          map.edit(change);
          text = applyEdits(text, change);
        }
        const whole = TextDocument.create('', '', 0, text);
        for (const offset of offsets) {
          assert.deepEqual(map.positionAt(offset), whole.positionAt(offset));
          const position = { line: offset % 9, character: offset % 40_000 };
          assert.equal(map.offsetAt(position), whole.offsetAt(position));
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
