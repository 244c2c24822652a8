import assert from 'node:assert/strict';
import { actionsAt } from '../../../../server/src/ide/actions';
import { atCursor } from '../../../support/cursor';
import { fixture } from '../../../support/fixtures';
import { assertAssembles, itWith } from '../../../support/llvm';

/** The text after the one action with such a title; nothing if it is not offered. */
function applied(title, marked) {
  const { source, offset, after } = atCursor(marked);
  const actions = actionsAt(source, { start: offset, end: offset }).filter((action) => title.test(action.title));
  assert.ok(actions.length <= 1);
  return actions[0] && after(actions[0].edits());
}

describe('editing actions', () => {
  it('renumbers after a gap and after an inserted call', () => {
    assert.equal(
      applied(/Renumber/, 'define i32 @f(i32 %0) { %4$0 = add i32 %0, 1 ret i32 %4 }'),
      'define i32 @f(i32 %0) { %2 = add i32 %0, 1 ret i32 %2 }',
    );
    assert.equal(
      applied(/Renumber/, 'define i32 @f() { call i32 @f() %1$0 = add i32 1, 1 ret i32 %1 }'),
      'define i32 @f() { call i32 @f() %2 = add i32 1, 1 ret i32 %2 }',
    );
  });

  it('does not renumber when that would guess what a use means', () => {
    assert.equal(applied(/Renumber/, 'define i32 @f() { %2$0 = add i32 1, 1 ret i32 %1 }'), undefined);
    assert.equal(
      applied(/Renumber/, 'define i32 @f() { %1 = add i32 1, 1 %1$0 = add i32 2, 2 ret i32 %1 }'),
      undefined,
    );
    assert.equal(applied(/Renumber/, 'define i32 @f() { %1$0 = add i32 1, 1 ret i32 %1 }'), undefined);
  });

  it('names all numbered values, around the names in use', () =>
    assert.equal(
      applied(/Name all/, 'define i32 @f$0(i32, i32 %v2) {\n  add i32 %0, 1\n  br label %3\n3:\n  ret i32 %2\n}'),
      'define i32 @f(i32 %arg0, i32 %v2) {\nentry:\n  %v2.1 = add i32 %arg0, 1\n  br label %bb3\nbb3:\n  ret i32 %v2.1\n}',
    ));

  itWith(['llvm-as-22'], 'names the values of real output', () =>
    assertAssembles(
      22,
      applied(
        /Name all/,
        fixture('clang22-O2-debug.ll').replace(/^define/m, () => 'define$0'),
      ),
    ),
  );

  it('fixes a misspelt name', () =>
    assert.equal(
      applied(/Change to '%count'/, 'define i32 @f(i32 %count) { ret i32 %cuont$0 }'),
      'define i32 @f(i32 %count) { ret i32 %count }',
    ));

  it('declares a callee with the attributes that its call relies on', () => {
    const body =
      'define void @f(ptr %p) {\n  call fastcc signext i8 @g$0(ptr noundef byval(i32) %p, i1 zeroext true)\n  ret void\n}';
    assert.equal(
      applied(/Declare/, body),
      `${body.replace('$0', '')}\n\ndeclare fastcc signext i8 @g(ptr byval(i32), i1 zeroext)`,
    );
    assert.match(
      applied(/Declare/, 'define void @f() { call void (i8, ...) @g$0(i8 1, i8 2) ret void }'),
      /declare void @g\(i8, \.\.\.\)$/,
    );
    assert.equal(applied(/Declare/, 'define void @f() { call void @f$0() ret void }'), undefined);
  });

  it('adds an entry to a phi for each missing edge', () => {
    const text = (entries) => `define i32 @f(i32 %n) {
a:
  switch i32 %n, label %b [ i32 0, label %c i32 1, label %c ]
b:
  br label %c
c:
  ${entries}, !x !{}
  ret i32 %r
}`;
    assert.equal(
      applied(/to this phi/, text('%r = $0phi i32 [ 7, %a ]')),
      text('%r = phi i32 [ 7, %a ], [ 7, %a ], [ poison, %b ]'),
    );
  });

  it('removes dead chains and cycles, and renumbers', () =>
    assert.equal(
      applied(
        /Remove 3 dead/,
        `define i32 @f(i32 %0) {
  br label %2
2:
  %3 = phi i32 [ 0, %1 ], [ %4, %2 ]
  %4 = add i32 %3, 1
  %5$0 = mul i32 %4, %0
  %6 = call i32 @f(i32 %0)
  br label %2
}`,
      ),
      'define i32 @f(i32 %0) {\n  br label %2\n2:\n  %3 = call i32 @f(i32 %0)\n  br label %2\n}',
    ));

  it('keeps a value that debug info describes', () =>
    assert.equal(
      applied(
        /dead/,
        'declare void @g(metadata)\ndefine void @f() { %a$0 = add i32 1, 2 call void @g(metadata i32 %a) ret void }',
      ),
      undefined,
    ));
});
