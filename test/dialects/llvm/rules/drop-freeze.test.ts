import assert from 'node:assert/strict';
import { check, rewritten } from '../../../support/irlens';

const passes = ['drop-freeze'];

const frozen = (operation) =>
  `define i8 @f(i8 noundef %sure, i8 %any) {\n  %x = ${operation}\n  %r = freeze i8 %x\n  ret i8 %r\n}`;
const drops = (text, options) => !rewritten(text, { passes, ...options }).includes('freeze');

describe('drop-freeze', () => {
  it('drops a freeze of flag-free arithmetic on well-defined values', () => {
    for (const operation of ['add i8 %sure, 1', 'shl i8 %sure, 7']) assert.ok(drops(frozen(operation)), operation);
  });

  it('keeps a freeze of what may be poison or undef, and says nothing', () => {
    for (const operation of ['add i8 %any, 1', 'add nsw i8 %sure, 1', 'shl i8 1, %sure', 'add i8 %sure, undef']) {
      assert.ok(!drops(frozen(operation)), operation);
      assert.deepEqual(check(frozen(operation)), []);
    }
  });

  it('keeps a freeze of what a broken promise or a narrow type makes poison', () => {
    for (const operation of [
      'call i8 @llvm.umin.i8(i8 range(i8 0, 10) %sure, i8 100)',
      'call range(i8 100, 50) i8 @llvm.umin.i8(i8 %sure, i8 70)',
      'call range(i8 0, 0) i8 @llvm.umin.i8(i8 %sure, i8 70)',
      'call i8 @llvm.umin.i8(i8 %sure, i8 7), !range !{i8 0, i8 2, i8 5, i8 8}',
      'call i8 @llvm.vscale.i8()',
    ])
      assert.ok(!drops(frozen(operation)), operation);
    assert.ok(drops(frozen('call range(i8 0, 8) i8 @llvm.umin.i8(i8 noundef %sure, i8 7)')));
  });

  it('keeps a freeze of a parameter whose argument may break its range', () => {
    const program = (limit) => `define internal i32 @inner(i32 %p) {
  %fixed = freeze i32 %p
  ret i32 %fixed
}
define i32 @outer(i8 noundef %b) {
  %w = zext i8 %b to i32
  %r = call i32 @inner(i32 range(i32 0, ${limit}) %w)
  ret i32 %r
}`;
    assert.ok(!drops(program(255)));
    assert.ok(drops(program(256)));
  });

  it('makes no direct call that would need a location', () => {
    const program = (location) => `declare void @g()
define void @f() !dbg !0 {
  %once = freeze ptr @g
  %twice = freeze ptr %once
  call void %twice()${location}
  ret void
}
!0 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.c", directory: ""))`;
    assert.match(rewritten(program('')), /freeze ptr @g\n {2}call void %once\(\)/);
    assert.match(rewritten(program(', !dbg !DILocation(line: 1, scope: !0)')), /call void @g\(\)/);
  });

  it('writes no zero for a type that has none', () => {
    for (const type of ['target("spirv.Image")', '{ i8, [2 x target("spirv.Image")] }']) {
      const text = `define ${type} @f() {\n  %r = freeze ${type} poison\n  ret ${type} %r\n}`;
      assert.equal(rewritten(text, { target: 'xe' }), `define ${type} @f() {\n  ret ${type} poison\n}`);
    }
  });

  it('drops an unproved freeze when asked', () => assert.ok(drops(frozen('add i8 %any, 1'), { unsafe: true })));

  it('drops every freeze on Xe, and names the risk', () => {
    const text = frozen('add i8 %any, 1');
    const [{ severity, message }] = check(text, { target: 'xe' });
    assert.equal(severity, 'warning');
    assert.match(message, /%x may be poison/);
    assert.ok(drops(text, { target: 'xe' }));
  });

  it('turns what is undefined into zero on Xe', () => {
    const constants = [
      ['i1', 'undef', 'false'],
      ['ptr', 'poison', 'null'],
      ['half', 'poison', 'zeroinitializer'],
      ['<2 x i8>', '<i8 poison, i8 3>', '<i8 0, i8 3>'],
    ];
    for (const [type, before, after] of constants) {
      const text = `define ${type} @f() {\n  %r = freeze ${type} ${before}\n  ret ${type} %r\n}`;
      assert.equal(rewritten(text, { passes, target: 'xe' }), `define ${type} @f() {\n  ret ${type} ${after}\n}`);
      assert.equal(rewritten(text, { passes }), text);
    }
  });
});
