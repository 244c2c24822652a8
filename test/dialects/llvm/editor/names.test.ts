import assert from 'node:assert/strict';
import { occurrencesAt } from '../../../../server/src/ide/navigation';
import { atCursor } from '../../../support/cursor';

/** Definitions stand in «», uses in ‹›. */
function check(expected) {
  const { source, offset, after, textOf } = atCursor(expected.replace(/[«»‹›]/g, ''));
  const marks = occurrencesAt(source, offset).map((at) => ({
    ...at,
    text: at.isDefinition ? `«${textOf(at)}»` : `‹${textOf(at)}›`,
  }));
  assert.equal(after(marks), expected.replace('$0', ''));
}

describe('the places of a name', () => {
  it('keeps a value to its function, and out of comments and longer names', () =>
    check(`define i32 @f(i32 %x) {
  «%sum» = add i32 %x, 1 ; %sum
  %sum.2 = add i32 ‹%s$0um›, ‹%"sum"›
  ret i32 %sum.2
}
define i32 @g(i32 %sum) { ret i32 %sum }`));

  it('is found from either end of the token', () => {
    check('define i32 @f(i32 «%x») { %y = add i32 ‹%x$0›, 1 ret i32 ‹%x› }');
    check('define i32 @f(i32 «$0%x») { ret i32 ‹%x› }');
  });

  it('tells a type from a value of the same name', () => {
    check('«%T» = type { i32 }\ndefine void @f(‹%T› %T) { %p = alloca ‹%T$0› store ‹%T› %T, ptr %p ret void }');
    check('%T = type { i32 }\ndefine void @f(%T «%T») { %p = alloca %T store %T ‹%T$0›, ptr %p ret void }');
  });

  it('follows a label into blockaddress, in both directions', () => {
    check('@p = global ptr blockaddress(@f, ‹%b›)\ndefine void @f() { br label ‹%b›\n«b$0»: ret void }');
    check('@p = global ptr blockaddress(@f, ‹%b$0›)\ndefine void @f() { br label ‹%b›\n«b»: ret void }');
  });

  it('points at where an implied number would stand', () => check('define i32 @f(«»i32) { ret i32 ‹%0$0› }'));

  it('finds globals, attribute groups and metadata', () => {
    check('«@g» = global ptr ‹@g›\ndefine ptr @f() { ret ptr ‹@g$0› }');
    check('declare void @f() ‹#1$0›\ndeclare void @g() #10\nattributes «#1» = { nounwind }');
    check('define void @f() { ret void, !a ‹!1$0› }\n«!1» = !{‹!1›, !11}\n!11 = !{}');
  });

  it('counts a bare comdat as a use', () => {
    check('«$f» = comdat any\ndefine void @f() ‹com$0dat› { ret void }\n@g = global i8 0, comdat(‹$f›)');
    check('«$f$0» = comdat any\ndefine void @f() ‹comdat› { ret void }');
  });

  it('stays in one snapshot of a log', () =>
    check(`; *** IR Dump After A ***
declare void @f()
; *** IR Dump After B ***
declare void «@f$0»()`));

  it('works in a broken statement and for an undefined name', () => {
    check('define void @f(i32 «%x») {\n  %y = add i32 ‹%x$0› oops\n  ret void\n}');
    check('define i32 @f() { %y = add i32 ‹%x$0›, ‹%x› ret i32 %y }');
  });

  it('finds nothing on a keyword or a field', () => {
    check('def$0ine void @f() { ret void }');
    check('!0 = !DIFile(file$0name: "a", directory: "")');
  });
});
