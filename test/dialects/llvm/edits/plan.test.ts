import assert from 'node:assert/strict';
import { fixture } from '../../../support/fixtures';
import { rewritten } from '../../../support/irlens';
import { assertAssembles, itWith } from '../../../support/llvm';

const passes = ['drop-freeze', 'fold-identity-shuffle', 'upgrade-nvvm-rotate'];
const label = (name) => `${name}:`.padEnd(50);

const CASES = {
  'renumbers values, blocks, their comments and block addresses': [
    `@next = global i8* blockaddress(@f, %10)
declare i32 @tick()
define i32 @f(i32 noundef %0, i8 %1, i8 %2, i8 %3, i8 %4, i8 %5, i8 %6) {
  %8 = freeze i32 %0
  call i32 @tick()
  br label %10
${label(10)}; preds = %10, %7
  %11 = phi i32 [ %8, %7 ], [ %12, %10 ] ; was %8
  %12 = add i32 %11, %9
  br label %10
}`,
    `@next = global i8* blockaddress(@f, %9)
declare i32 @tick()
define i32 @f(i32 noundef %0, i8 %1, i8 %2, i8 %3, i8 %4, i8 %5, i8 %6) {
  call i32 @tick()
  br label %9
${label(9)}; preds = %9, %7
  %10 = phi i32 [ %0, %7 ], [ %11, %9 ] ; was %8
  %11 = add i32 %10, %8
  br label %9
}`,
  ],
  'leaves a numbered type alone': [
    '%2 = type { i8 }\ndefine %2 @f(i8 noundef %a) {\n  %1 = freeze i8 %a\n  %2 = insertvalue %2 undef, i8 %1, 0\n  ret %2 %2\n}',
    '%2 = type { i8 }\ndefine %2 @f(i8 noundef %a) {\n  %1 = insertvalue %2 undef, i8 %a, 0\n  ret %2 %1\n}',
  ],
  'keeps comments, tabs and CRLF': [
    'define i8 @f(i8 noundef %a) {\r\n\t%b = freeze i8 %a ; why\r\n\t%c = freeze i8 %b\r\n\tret i8 %c\r\n}',
    'define i8 @f(i8 noundef %a) {\r\n\t; why\r\n\tret i8 %a\r\n}',
  ],
  'edits a function that stands on one line': [
    'declare i64 @llvm.nvvm.rotate.b64(i64, i32) ' +
      'define i64 @f(i32 noundef %0) { %2 = freeze i32 %0 %3 = call i64 @llvm.nvvm.rotate.b64(i64 1, i32 %2) ret i64 %3 }',
    'declare i64 @llvm.fshl.i64(i64, i64, i64) ' +
      'define i64 @f(i32 noundef %0) { %amount = zext i32 %0 to i64 %2 = call i64 @llvm.fshl.i64(i64 1, i64 1, i64 %amount) ret i64 %2 }',
  ],
  'replaces a use in metadata': [
    'declare void @llvm.use(metadata)\ndefine void @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  call void @llvm.use(metadata i8 %b)\n  ret void\n}',
    'declare void @llvm.use(metadata)\ndefine void @f(i8 noundef %a) {\n  call void @llvm.use(metadata i8 %a)\n  ret void\n}',
  ],
  'invents names that are free, and declares once': [
    `define i64 @f(i64 %amount, i32 %n) {
  %1 = call i64 @llvm.nvvm.rotate.b64(i64 %amount, i32 %n), !note !{}
  %2 = call i64 (i64, i32) @llvm.nvvm.rotate.b64(i64 %1, i32 %n)
  ret i64 %2
}
declare i64 @llvm.nvvm.rotate.b64(i64, i32) ; old`,
    `define i64 @f(i64 %amount, i32 %n) {
  %amount2 = zext i32 %n to i64
  %1 = call i64 @llvm.fshl.i64(i64 %amount, i64 %amount, i64 %amount2), !note !{}
  %amount3 = zext i32 %n to i64
  %2 = call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 %amount3)
  ret i64 %2
}
declare i64 @llvm.fshl.i64(i64, i64, i64) ; old`,
  ],
  'keeps a declaration that is still used, and reuses one that is there': [
    `declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.nvvm.rotate.b32(i32, i32)
define i32 @f(i32 %a) {
  %b = call i32 @llvm.nvvm.rotate.b32(i32 %a, i32 1)
  %c = call i32 @llvm.nvvm.rotate.b32(i32 %b, i32 2) ; irlens: disable-line=upgrade-nvvm-rotate
  ret i32 %c
}`,
    `declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.nvvm.rotate.b32(i32, i32)
define i32 @f(i32 %a) {
  %b = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 1)
  %c = call i32 @llvm.nvvm.rotate.b32(i32 %b, i32 2) ; irlens: disable-line=upgrade-nvvm-rotate
  ret i32 %c
}`,
  ],
  'drops use-list orders, whose counts no longer hold': [
    'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  %c = add i8 %b, %b\n  ret i8 %c\n  uselistorder i8 %b, { 1, 0 }\n}',
    'define i8 @f(i8 noundef %a) {\n  %c = add i8 %a, %a\n  ret i8 %c\n}',
  ],
};

describe('the edits of an LLVM IR fix', () => {
  for (const [title, [before, after]] of Object.entries(CASES))
    it(title, () => assert.equal(rewritten(before, { passes }), after));

  itWith(['llvm-as-15', 'llvm-as-22'], 'leave files that LLVM 15 and 22 accept', () => {
    const results = [
      ...Object.values(CASES).map(([, after]) => after),
      rewritten(fixture('spir64-sad.ll'), { target: 'xe' }),
    ];
    for (const text of results) for (const version of [15, 22]) assertAssembles(version, text);
  });

  it('replaces a use in a debug record, and gives a helper the debug location', () => {
    const text = `; *** IR Dump After Pass on f ***
define i64 @f(i32 noundef %n) {
  %m = freeze i32 %n
    #dbg_value(i32 %m, !1, !DIExpression(), !2)
  %r = call i64 @llvm.nvvm.rotate.b64(i64 1, i32 %m), !dbg !2
  ret i64 %r
}`;
    assert.match(rewritten(text, { passes }), /#dbg_value\(i32 %n, .*\n {2}%r.amount = zext i32 %n to i64, !dbg !2\n/);
  });
});
