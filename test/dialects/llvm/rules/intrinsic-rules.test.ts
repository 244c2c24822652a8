import assert from 'node:assert/strict';
import { check } from '../../../support/irlens';

function messages(rule, name, { triple, ...options } = {}) {
  const text = `${triple ? `target triple = "${triple}"` : ''}
    declare void @${name}()
    define void @f() { call void @${name}() ret void }`;
  const found = check(text, options).filter(({ code }) => code === rule);
  for (const finding of found) assert.equal(finding.text, `@${name}`);
  return found.map(({ message }) => message);
}

describe('unknown-intrinsic', () => {
  const unknown = (name, options) => messages('unknown-intrinsic', name, options);

  it('suggests the nearest name', () => {
    assert.deepEqual(unknown('llvm.ctpopp.i32'), [
      "Unknown intrinsic 'llvm.ctpopp.i32'. Did you mean 'llvm.ctpop.i32'?",
    ]);
  });

  it('offers the name as a fix unless the call would lose its declaration', () => {
    const suggestionAfter = (declarations) =>
      check(`${declarations} define void @f() { call void @llvm.trapp() ret void }`).map(
        ({ suggestion }) => suggestion,
      );
    assert.deepEqual(suggestionAfter(''), ['@llvm.trap']);
    assert.deepEqual(suggestionAfter('declare void @llvm.trapp() declare void @llvm.trap()'), ['@llvm.trap']);
    assert.deepEqual(suggestionAfter('declare void @llvm.trapp()'), [undefined]);
  });

  it('names the release that added or removed one', () => {
    assert.deepEqual(unknown('llvm.scmp.i8.i8', { llvmVersion: 15 }), ['llvm.scmp was added in LLVM 19']);
    assert.deepEqual(unknown('llvm.x86.3dnow.pfadd'), ['llvm.x86.3dnow.pfadd was removed in LLVM 19']);
    assert.deepEqual(unknown('llvm.x86.3dnow.pfadd', { llvmVersion: 18 }), []);
  });

  it('leaves known, upgraded and ordinary names alone', () => {
    const names = ['llvm.trap', 'llvm.genx.absi.i32.i32', 'llvm.x86.sse2.pmaxs.w', 'llvm.dbg.addr', 'my.llvm.ctpopp'];
    for (const name of names) assert.deepEqual(unknown(name), [], name);
  });
});

describe('unsupported-intrinsic', () => {
  const unsupported = (name, options) => messages('unsupported-intrinsic', name, options);

  it("flags another back end's intrinsic, by the triple or by the chosen target", () => {
    const message = (target) => [`llvm.x86.sse2.pause is an intrinsic for x86, but the target is ${target}`];
    assert.deepEqual(unsupported('llvm.x86.sse2.pause', { triple: 'riscv64' }), message('RISC-V'));
    assert.deepEqual(unsupported('llvm.x86.sse2.pause', { triple: 'x86_64', target: 'nvptx' }), message('NVPTX'));
  });

  it('flags on Xe what llvm-spirv refuses', () => {
    assert.equal(unsupported('llvm.debugtrap', { target: 'xe' }).length, 1);
    assert.deepEqual(unsupported('llvm.debugtrap', { triple: 'spir64' }), []);
    for (const name of ['llvm.sqrt.f32', 'llvm.trap', 'llvm.genx.barrier'])
      assert.deepEqual(unsupported(name, { target: 'xe' }), []);
  });

  it("leaves a target's own intrinsics alone, and all of them when no target is known", () => {
    assert.deepEqual(unsupported('llvm.x86.sse2.pause', { triple: 'i686-pc-linux' }), []);
    assert.deepEqual(unsupported('llvm.aarch64.clrex', { triple: 'arm64-apple-ios' }), []);
    assert.deepEqual(unsupported('llvm.x86.sse2.pause'), []);
    assert.deepEqual(unsupported('llvm.nvvm.rotate.b32', { target: 'amdgpu' }), []);
  });
});
