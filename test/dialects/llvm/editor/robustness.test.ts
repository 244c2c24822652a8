import assert from 'node:assert/strict';
import fc from 'fast-check';
import { actionsAt } from '../../../../server/src/ide/actions';
import { completionsAt } from '../../../../server/src/ide/completion';
import { hoverAt } from '../../../../server/src/ide/hover';
import { MARKDOWN } from '../../../../server/src/ide/markup';
import { occurrencesAt } from '../../../../server/src/ide/navigation';
import { foldsOf, selectionsAt } from '../../../../server/src/ide/structure';
import { applyEdits } from '../../../../server/src/text/edit';
import { fixture } from '../../../support/fixtures';
import { open } from '../../../support/irlens';
import { sampling } from '../../../support/sampling';

const HOST = { markup: MARKDOWN, lineOf: () => 1, addressOf: () => undefined, demangle: () => undefined };
const PIECES = ['', '%', '@', '!', '"', '\n', '}', '(', '[', ', ', ' = ', 'x:', '\ndefine ', ' comdat ', ' label '];

const tokensOf = ({ document }) =>
  document.units.flatMap(({ chunk: { tokens } }) => Array.from(tokens.kinds, (_, index) => tokens.textOf(index)));

describe('the editor features', () => {
  it('answer anywhere in damaged text, with edits that apply', () => {
    const texts = ['clang22-cxx.ll', 'clang22-O2-debug.ll', 'spir64-sad.ll'].map(fixture);
    const damage = fc.tuple(
      fc.constantFrom(...texts),
      fc.noBias(fc.nat()),
      fc.constantFrom(0, 1, 5, 40, 1e9),
      fc.constantFrom(...PIECES),
    );
    const answers = ([original, place, length, piece]) => {
      const start = place % original.length;
      const text = original.slice(0, start) + piece + original.slice(start + length);
      const source = open(text);
      const { editor } = source.document;
      for (const offset of [start, start + piece.length]) {
        hoverAt(source, offset, HOST);
        completionsAt(source, offset);
        occurrencesAt(source, offset);
        selectionsAt(source, offset);
        editor.signatureAt(offset);
        editor.flowGraphAt(offset);
        editor.callableAt(offset)?.callers();
        applyEdits(text, editor.nameAt(offset)?.renaming?.to('new name').edits ?? []);
        for (const action of actionsAt(source, { start: offset, end: offset }))
          applyEdits(text, action.edits?.() ?? []);
      }
      const all = { start: 0, end: text.length };
      assert.ok(
        [...foldsOf(source), ...editor.colouredIn(all)].every(({ start, end }) => start <= end && end <= text.length),
      );
      assert.deepEqual(tokensOf(open(applyEdits(text, editor.format(all)))), tokensOf(source));
    };
    fc.assert(fc.property(damage, answers), { ...sampling(40), endOnFailure: true });
  });
});
