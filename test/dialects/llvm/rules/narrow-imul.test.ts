import assert from 'node:assert/strict';
import { actionsAt } from '../../../../server/src/ide/actions';
import { check, open, rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';

const passes = ['narrow-imul'];

describe('narrow-imul', () => {
  const product = (type, a, b) => `define ${type} @f(${type} range(${type} ${a}) %a, ${type} range(${type} ${b}) %b) {
  %p = mul ${type} %a, %b
  ret ${type} %p
}`;
  const [u16, u24, s16, s24] = ['0, 65536', '0, 16777216', '-32768, 32768', '-8388608, 8388608'];

  for (const [target, type, a, b, expected] of [
    ['generic', 'i64', u16, u16, /mul nuw i32 %p.lhs, %p.rhs\n {2}%p = zext/],
    ['generic', 'i128', s16, u16, /= mul i32 %p.lhs, %p.rhs\n {2}%p = sext/],
    ['amdgpu', 'i32', u24, u24, /call i32 @llvm.amdgcn.mul.u24\(i32 %a, i32 %b\)/],
    ['amdgpu', 'i32', s24, u16, /call i32 @llvm.amdgcn.mul.i24\(i32 %a, i32 %b\)/],
    ['nvptx', 'i64', u16, u16, /call i32 @llvm.nvvm.mul24.ui\(i32 %p.lhs, i32 %p.rhs\)/],
    ['nvptx', 'i32', s24, s24, /call i32 @llvm.nvvm.mul24.i\(/],
    ['xe', 'i32', u16, u16, /call i32 @llvm.genx.uumul.i32.i16\(i16 %p.lhs, i16 %p.rhs\)/],
    ['xe', 'i32', s16, s16, /call i32 @llvm.genx.ssmul.i32.i16\(/],
  ]) {
    it(`narrows ${type} [${a}) by [${b}) for ${target}`, () =>
      assert.match(rewritten(product(type, a, b), { target, passes }), expected));
  }

  for (const [target, type, a, b, note] of [
    ['generic', 'i32', u16, u16, undefined],
    ['generic', 'i64', u16, u24, 'a 32-bit multiply: %a needs 16 bits and %b needs 24 bits, so the product needs 40.'],
    ['nvptx', 'i32', u24, '0, 16777217', 'a 24-bit multiply: %b needs 25 bits.'],
    ['amdgpu', 'i32', u24, s16, 'a 24-bit multiply: %a needs 25 signed bits.'],
    ['xe', 'i32', '0, 65537', u16, 'a 16-bit multiply: %a needs 17 bits.'],
  ]) {
    it(`keeps ${type} [${a}) by [${b}) for ${target}`, () => {
      const text = product(type, a, b);
      assert.equal(rewritten(text, { target }), text);
      assert.deepEqual(
        open(text, { target }).document.valueAt(text.indexOf('%p')).notes,
        note ? [`Cannot be narrowed to ${note}`] : [],
      );
    });
  }

  /** `%m` is the product of 68 and the low byte of `%x`. */
  const scaled = (convention, source, use = '') => `target triple = "amdgcn-amd-amdhsa"
define ${convention} void @f(i32 %n, i32 inreg %scalar, i32 addrspace(1)* %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = ${source}
  %a = and i32 %x, 255
  %m = mul i32 %a, 68
  ${use}
  store i32 %m, i32 addrspace(1)* %out
  ret void
}
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.readfirstlane(i32)`;
  const narrows = (text, options) => rewritten(text, { passes, ...options }) !== text;

  it('narrows on AMDGPU only a product that differs between lanes', () => {
    assert.ok(narrows(scaled('amdgpu_kernel', 'add i32 %n, %id')));
    assert.ok(narrows(scaled('', 'add i32 %n, 1')));
    for (const text of [
      scaled('amdgpu_kernel', 'add i32 %n, 1'),
      scaled('amdgpu_kernel', 'load i32, i32 addrspace(1)* %out'),
      scaled('amdgpu_kernel', 'call i32 @llvm.amdgcn.workgroup.id.x()'),
      scaled('amdgpu_kernel', 'call i32 @llvm.amdgcn.readfirstlane(i32 %id)'),
      scaled('', 'add i32 %scalar, 1'),
    ]) {
      assert.ok(!narrows(text), text);
      assert.match(open(text).document.valueAt(text.indexOf('%m')).notes[0], /scalar register/);
    }
  });

  it("makes NVPTX's mul24 only on request", () => {
    const text = product('i32', u16, u16);
    assert.equal(rewritten(text, { target: 'nvptx' }), text);
    assert.deepEqual(check(text, { target: 'nvptx' }), []);
    const offers = actionsAt(open(text, { target: 'nvptx' }), { start: text.indexOf('mul'), end: text.indexOf('mul') });
    assert.deepEqual(
      offers.filter(({ title }) => title.includes('mul24')).map(({ kind, title }) => [kind, title]),
      [['refactor.rewrite', 'Replace with llvm.nvvm.mul24.ui (may give longer code)']],
    );
  });

  it('hides nothing from inline assembly', () => {
    const use = '%more = add i32 %m, 1\n  call void asm "; $0", "n"(i32 %more)';
    for (const target of ['amdgpu', 'nvptx', 'xe']) assert.ok(!narrows(scaled('', 'add i32 %n, 1', use), { target }));
  });

  it('leaves a constant product', () => {
    for (const type of ['i32', 'i64']) assert.ok(!narrows(product(type, '4, 5', '68, 69'), { target: 'xe' }));
  });

  it('spells the AMDGPU name with its suffix only for a release that has one', () => {
    const text = scaled('', 'add i32 %n, 1');
    assert.match(rewritten(text, { llvmVersion: 17 }), /mul\.u24\(/);
    assert.match(rewritten(text, { llvmVersion: 18 }), /mul\.u24\.i32\(/);
  });

  itWith(['llc-14', 'llc-15', 'llc-22'], 'gives an AMDGPU multiply that every release compiles', () => {
    const text = rewritten(scaled('', 'add i32 %n, 1'));
    for (const release of [14, 15, 22])
      assert.match(runTool(`llc-${release}`, ['-mcpu=gfx900'], text).stdout, /v_mul_u32_u24/, `release ${release}`);
  });
});
