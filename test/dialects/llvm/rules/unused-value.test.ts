import assert from 'node:assert/strict';
import { unusedValue } from '../../../../server/src/dialects/llvm/rules/unused-value';
import { atCursor } from '../../../support/cursor';

describe('unused-value', () => {
  function isFaded(instruction, attributes = '') {
    const { source, offset } = atCursor(
      `declare i32 @g() ${attributes}\ndefine void @f(ptr %p) {\n  $0%x = ${instruction}\n  ret void\n}`,
    );
    return source.document.unitAt(offset).findings(unusedValue.id).length > 0;
  }

  it('fades what only gives a result', () => {
    for (const instruction of ['udiv i32 1, 2', 'load i32, ptr %p', 'call i32 @llvm.ctpop.i32(i32 1)'])
      assert.ok(isFaded(instruction), instruction);
    assert.ok(isFaded('call i32 @g()', 'nounwind willreturn memory(argmem: read)'));
  });

  it('leaves what may have an effect', () => {
    const effects = [
      'load volatile i32, ptr %p',
      'load atomic i32, ptr %p acquire, align 4',
      'atomicrmw add ptr %p, i32 1 monotonic',
      'va_arg ptr %p, i32',
      'call i32 @g()',
    ];
    for (const instruction of effects) assert.ok(!isFaded(instruction), instruction);
    for (const attributes of [
      'nounwind memory(none)',
      'willreturn readnone',
      'nounwind willreturn memory(read, argmem: readwrite)',
    ])
      assert.ok(!isFaded('call i32 @g()', attributes), attributes);
  });
});
