import assert from 'node:assert/strict';
import { inlayHintsIn } from '../../../../server/src/ide/inlay-hints';
import { selectionsAt } from '../../../../server/src/ide/structure';
import { atCursor } from '../../../support/cursor';

const TEXT = `%T = type { i32 }
@c = constant i32 1
declare void @g(i32)
define void @f(i32 %n) {
a:
  %m = and i32 %n$0, 63
  switch i32 %m, label %b [ i32 0, label %c i32 1, label %c ]
b:
  call void @g(i32 1)
  invoke void @g(i32 2) to label %c unwind label %b
c:
  br i1 true, label %b, label %c
}`;

describe('the structure of a module', () => {
  const shape = (entries) =>
    entries
      .map(({ kind, name, children }) => `${kind} ${name}${children?.length ? ` (${shape(children)})` : ''}`)
      .join(', ');

  it('is outlined by definition and block', () =>
    assert.equal(
      shape(atCursor(TEXT).editor.outline()),
      'type %T, constant @c, function @g, function @f (block a, block b, block c)',
    ));

  it('is outlined by snapshot in a log', () =>
    assert.equal(
      shape(
        atCursor('$0; *** IR Dump After A on f ***\ndeclare void @f()\n*** IR Dump After B ***\n').editor.outline(),
      ),
      'section IR Dump After A on f (function @f), section IR Dump After B',
    ));

  it('takes no stray definition for a type', () =>
    assert.deepEqual(
      atCursor('$0@g = global i8 0\n%x = oops')
        .editor.outline()
        .map(({ name }) => name),
      ['@g'],
    ));

  it('folds runs of metadata and of comments', () => {
    const { editor, textOf } = atCursor('$0; a\r\n; b\r\n\r\n!0 = !{}\r\n!1 = !{}\r\n');
    assert.deepEqual(editor.folds().map(textOf), ['!0 = !{}\r\n!1 = !{}', '; a\r\n; b']);
  });

  it('grows a selection from the name to the function', () => {
    const { source, offset, textOf } = atCursor(TEXT);
    assert.deepEqual(
      selectionsAt(source, offset).map((span) => textOf(span).split('\n')[0]),
      ['%n', 'i32 %n', 'and i32 %n, 63', '%m = and i32 %n, 63', 'a:', 'define void @f(i32 %n) {'],
    );
  });

  it('labels the edges of the flow graph', () => {
    const { editor, offset } = atCursor(TEXT);
    assert.deepEqual(
      editor.flowGraphAt(offset).edges.map(({ from, to, label }) => `${from}>${to} ${label}`),
      ['a>b default', 'a>c 0, 1', 'b>c normal', 'b>b unwind', 'c>b true', 'c>c false'],
    );
    assert.equal(editor.flowGraphAt(0), undefined);
  });

  it('knows callers and callees', () => {
    const { editor, offset, text } = atCursor(TEXT);
    const summary = (calls) => calls.map(({ other, sites }) => `${other.name} ${sites.length}`);
    assert.deepEqual(summary(editor.callableAt(offset).callees()), ['@g 2']);
    assert.deepEqual(summary(editor.callableAt(text.indexOf('@g')).callers()), ['@f 2']);
  });

  it('colours names by what they are', () => {
    const { editor, text, textOf } = atCursor(
      '$0%T = type {}\n@c = constant i8 1\ndefine void @f(%T %T) { a: load i8, ptr @c br label %a }',
    );
    assert.deepEqual(
      Array.from(editor.colouredIn({ start: text.indexOf('@f'), end: text.length }), (name) =>
        [textOf(name), name.colour, ...name.shades].join(' '),
      ),
      [
        '@f function declaration',
        '%T type',
        '%T parameter declaration',
        'a label declaration',
        '@c variable static readonly',
        '%a label',
      ],
    );
  });

  it('hints a bound only where there is one', () => {
    const { source, text } = atCursor(
      '$0define i8 @f(i8 %n) {\n  %m = and i8 %n, 63\n  %k = mul i8 %n, 2\n  ret i8 %m\n}',
    );
    assert.deepEqual(inlayHintsIn(source, { start: 0, end: text.length }), [
      { offset: text.indexOf('63') + 2, label: ' %m ≤ 63' },
    ]);
  });
});
