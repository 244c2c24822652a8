import assert from 'node:assert/strict';
import { rewritten } from '../../../support/irlens';
import { assertAssembles, itWith } from '../../../support/llvm';

const long = 'n'.repeat(1022);

/** Inputs whose fix is easily spelt wrongly, with what the result must hold. */
const CASES = {
  'a use with no space before it': ['define i32 @f(i32 %x) {\n  %z = and i32 %x, 0\n  ret i32%z\n}', /ret i32 0\n/],
  'a use with no space after it': [
    'define i8 @f(i32 %x) {\n  %"z" = and i32 %x, 0\n  %r = call i8 asm "", "=r,r"(i32%"z")\n  %p = inttoptr i32 %"z"to ptr\n  ret i8 %r\n}',
    /inttoptr i32 0 to ptr/,
  ],
  'a statement between two words': [
    'define i32 @f(i32 %x) { %y = add i32 %x, 1%z = and i32 %x, 0 ret i32 %y }',
    /%x, 1 ret i32 %y/,
  ],
  'a name near the limit of 1,024 characters': [
    `define i64 @f(i8 %a, i8 %b) {\n  %x = zext i8 %a to i64\n  %y = zext i8 %b to i64\n  %${long} = mul i64 %x, %y\n  ret i64 %${long}\n}`,
    /%narrow = mul nuw i32 %lhs, %rhs/,
  ],
  'an argument that is returned': [
    'declare i32 @llvm.nvvm.rotate.b32(i32, i32)\ndefine i32 @f(i32 %x) {\n' +
      '  %r = call i32 @llvm.nvvm.rotate.b32(i32 returned noundef %x, i32 3)\n  ret i32 %r\n}',
    /fshl.i32\(i32 noundef %x, i32 noundef %x, i32 3\)/,
  ],
  'a call that is speculatable': [
    '; irlens: target=xe\ndeclare i32 @llvm.abs.i32(i32, i1)\ndefine i32 @f(i32 %x) {\n' +
      '  %r = call i32 @llvm.abs.i32(i32 %x, i1 true) nounwind #0\n  ret i32 %r\n}\nattributes #0 = { speculatable }',
    /absi.i32\(i32 %x\) nounwind *\n/,
  ],
};

describe('a fix assembles despite', () => {
  for (const [title, [text, expected]] of Object.entries(CASES)) {
    itWith(['llvm-as-15', 'llvm-as-22'], title, () => {
      const result = rewritten(text);
      assert.match(result, expected);
      for (const release of [15, 22]) for (const each of [text, result]) assertAssembles(release, each);
    });
  }
});
