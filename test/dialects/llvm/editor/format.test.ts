import assert from 'node:assert/strict';
import { atCursor } from '../../../support/cursor';
import { fixture, FIXTURES } from '../../../support/fixtures';

describe('the formatter', () => {
  function formatted(text, span = { start: 0, end: text.length }) {
    const { editor, after } = atCursor(`$0${text}`);
    return after(editor.format(span));
  }

  it('mends indentation and spacing', () =>
    assert.equal(
      formatted(' define i32  @f( i32 %a ,i32 %b ) { \r\n  e:\r\n\t%c=add i32 %a,%b\r\nret i32 %c\r\n  }'),
      'define i32 @f(i32 %a, i32 %b) {\r\ne:\r\n  %c = add i32 %a, %b\r\n  ret i32 %c\r\n}',
    ));

  it('leaves strings, comments, continued lines and broken statements', () => {
    const text =
      '@s = global [3 x i8] c" ,  "   ; a ,b  \ndefine void @f() "a"="b" {\n     add  i32 ,\n  switch i8 0, label %a [\n      i8 1, label %a\n ]\n}';
    assert.equal(formatted(text), text);
  });

  it('keeps to its span', () =>
    assert.equal(
      formatted('@a=global i8 0\n@b=global i8 0', { start: 15, end: 29 }),
      '@a=global i8 0\n@b = global i8 0',
    ));

  it('changes nothing in what compilers print', () => {
    for (const name of FIXTURES) assert.equal(formatted(fixture(name)), fixture(name), name);
  });
});
