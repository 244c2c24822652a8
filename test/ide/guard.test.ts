import assert from 'node:assert/strict';
import { actionsAt, perform } from '../../server/src/ide/actions';
import { runPasses } from '../../server/src/ide/passes';
import { fixAll } from '../../server/src/ide/rule-actions';
import { finish } from '../../server/src/rewrite/work';
import { applyEdits } from '../../server/src/text/edit';
import { errorsIn, open } from '../support/irlens';

const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
const REFUSAL = /^A rewrite made invalid code \(.*%b.*\), so nothing was changed/;

function spanOf({ text }, needle) {
  const start = text.indexOf(needle);
  assert.ok(start >= 0, needle);
  return { start, end: start + needle.length };
}

const firstFixAt = (source, needle) => finish(perform(source, actionsAt(source, spanOf(source, needle))[0]));

/** Its fixes delete the freeze and forget its uses. */
function withFaultyFixes(text) {
  const source = open(text);
  const edits = [{ ...spanOf(source, '  %b = freeze i8 %a\n'), text: '' }];
  source.document.plan = (proposals) => ({ edits, taken: new Set(proposals) });
  return source;
}

describe('the guard on fixes', () => {
  it('refuses a single fix and a fix-all that make an error, and leaves the document alone', () => {
    const source = withFaultyFixes(FREEZE);
    for (const { edits, refusal } of [firstFixAt(source, 'freeze'), finish(perform(source, fixAll(source)))]) {
      assert.deepEqual(edits, []);
      assert.match(refusal, REFUSAL);
    }
    assert.throws(() => finish(runPasses(source)), /made invalid code/);
    assert.equal(source.text, FREEZE);
  });

  it('sees a new error beside an old one, even one with the same message', () => {
    const sameFunction = FREEZE.replace('  ret', '  %c = add i8 %a, %x\n  ret');
    const otherFunction = `${FREEZE}define i8 @g() {\n  ret i8 %b\n}\n`;
    for (const text of [sameFunction, otherFunction])
      assert.match(firstFixAt(withFaultyFixes(text), 'freeze').refusal, REFUSAL);
  });

  it('lets a fix pass an old error whose place and message it changes', () => {
    const text = `define i8 @f(i8 noundef %a) {
  %1 = freeze i8 %a
  %2 = add i8 %3, 1
  %3 = add i8 %1, %a
  ret i8 %2
}
@g = 1
`;
    const { edits, refusal } = firstFixAt(open(text), 'freeze');
    assert.equal(refusal, undefined);
    const [before, after] = [text, applyEdits(text, edits)].map((each) => errorsIn(each).map(({ message }) => message));
    assert.equal(after.length, before.length);
    assert.notDeepEqual(after, before);
  });

  it('lets a repair bring to light the error that a slip hid', () => {
    const text = 'define i8 @f(i16 %wide) {\n  rett i8 %wide\n}\n';
    const { edits } = firstFixAt(open(text), 'rett');
    assert.deepEqual(
      errorsIn(applyEdits(text, edits)).map(({ code }) => code),
      ['type'],
    );
  });

  it('checks only the units that a fix touches', () => {
    const source = open(FREEZE.replace('@f', '@e') + FREEZE.replaceAll('%b', '%middle') + FREEZE.replace('@f', '@g'));
    const { document } = source;
    const fork = document.fork();
    document.fork = () => fork;
    for (const unit of [fork.units[0], fork.units.at(-1)])
      unit.problems = () => assert.fail('An untouched unit was checked');
    assert.ok(firstFixAt(source, '%middle = freeze').edits.length);
  });
});
