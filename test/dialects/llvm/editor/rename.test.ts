import assert from 'node:assert/strict';
import { atCursor } from '../../../support/cursor';
import { fixture } from '../../../support/fixtures';
import { assertAssembles, itWith } from '../../../support/llvm';

/** The new text, or the refusal. */
function renamed(marked, name) {
  const { editor, offset, after } = atCursor(marked);
  const outcome = editor.nameAt(offset).renaming.to(name);
  return outcome.refusal ?? after(outcome.edits);
}

describe('rename', () => {
  const SMALL = 'define i32 @f(i32 %x$0, i32 %y) { ret i32 %x }';

  it('quotes where needed, and takes a name with its sigil or quotes', () => {
    const spellings = {
      n: '%n',
      '%n': '%n',
      '%"n"': '%n',
      'a b': '%"a b"',
      '"7"': '%"7"',
      '1st': '%"1st"',
      'a"b': '%"a\\22b"',
    };
    for (const [typed, spelt] of Object.entries(spellings))
      assert.equal(renamed(SMALL, typed), `define i32 @f(i32 ${spelt}, i32 %y) { ret i32 ${spelt} }`);
  });

  it('refuses a clash, a number and an empty name', () => {
    assert.equal(renamed(SMALL, '"y"'), '%y is already defined in this function');
    assert.equal(renamed('@a$0 = global i8 0\ndeclare void @b()', 'b'), '@b is already defined in this module');
    assert.match(renamed(SMALL, '7'), /^Numbers follow/);
    assert.equal(renamed(SMALL, '%'), 'A name cannot be empty');
  });

  it('renumbers what follows a number that gets a name', () =>
    assert.equal(
      renamed('define i32 @f(i32 %0) {\n  %2$0 = add i32 %0, 1\n  br label %3\n3:\n  ret i32 %2\n}', 'n'),
      'define i32 @f(i32 %0) {\n  %n = add i32 %0, 1\n  br label %2\n2:\n  ret i32 %n\n}',
    ));

  it('writes the names of an implied parameter and entry block', () => {
    assert.equal(renamed('define i32 @f(i32) { ret i32 %0$0 }', 'n'), 'define i32 @f(i32 %n) { ret i32 %n }');
    assert.equal(
      renamed('define i32 @f() {\r\n  br label %1\r\n1:\r\n  %2 = phi i32 [ 0, %0$0 ]\r\n  ret i32 %2\r\n}', 'top'),
      'define i32 @f() {\r\ntop:\r\n  br label %0\r\n0:\r\n  %1 = phi i32 [ 0, %top ]\r\n  ret i32 %1\r\n}',
    );
  });

  it('does not renumber while an undefined number could be captured', () =>
    assert.match(
      renamed('define i32 @f() { %1$0 = add i32 1, 1 %3 = add i32 1, 1 %4 = add i32 1, 1 ret i32 %2 }', 'n'),
      /while %2 is not defined$/,
    ));

  it('moves numbered globals down', () =>
    assert.equal(
      renamed('@0 = global i8 0\n@1$0 = global ptr @2\n@2 = global ptr @1', 'g'),
      '@0 = global i8 0\n@g = global ptr @1\n@1 = global ptr @g',
    ));

  it('keeps a global and its implied comdat together', () => {
    assert.equal(
      renamed('$f = comdat any\ndefine void @f$0() comdat { ret void }', 'g'),
      '$g = comdat any\ndefine void @g() comdat { ret void }',
    );
    assert.equal(
      renamed('$f$0 = comdat any\ndefine void @f() comdat { ret void }', 'g'),
      '$g = comdat any\ndefine void @f() comdat($g) { ret void }',
    );
  });

  it('renames a block in addresses and use-list orders', () =>
    assert.equal(
      renamed(
        '@p = global ptr blockaddress(@f, %b)\ndefine void @f() { br label %b\nb$0: ret void }\nuselistorder_bb @f, %b, { 1, 0 }',
        'c',
      ),
      '@p = global ptr blockaddress(@f, %c)\ndefine void @f() { br label %c\nc: ret void }\nuselistorder_bb @f, %c, { 1, 0 }',
    ));

  it('is not offered for numbers of metadata', () => {
    const { editor, offset } = atCursor('!1$0 = !{}');
    assert.equal(editor.nameAt(offset).renaming, undefined);
  });

  itWith(['llvm-as-22'], 'leaves real output valid', () => {
    const text = fixture('clang22-cxx.ll');
    for (const pattern of [/^%\S+(?= = type)/m, /^\$\S+/m, /@\S+(?=\(.* comdat )/, /^\d+(?=:)/m, /%0\b/]) {
      const { index } = pattern.exec(text);
      const result = renamed(`${text.slice(0, index)}$0${text.slice(index)}`, 'new name');
      assert.match(result, /"new name"/);
      assertAssembles(22, result);
    }
  });
});
