import assert from 'node:assert/strict';
import { fixture } from '../../../support/fixtures';
import { check, rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';

const calling = (type, name, parameters, args) =>
  `declare ${type} @${name}(${parameters})\ndefine void @f(i32 %x) {\n  call ${type} @${name}(${args})\n  ret void\n}`;

describe('the Xe rules', () => {
  const xe = { target: 'xe' };

  it('do not run by default elsewhere, but do when named', () => {
    const text = calling('void', 'llvm.trap', '', '');
    assert.equal(rewritten(text), text);
    assert.match(
      rewritten(text, { passes: ['xe-replace-trap'], simd: 32 }),
      /noresult\.v32i1\.v32i16\(i32 0, <32 x i1> <i1 true,/,
    );
  });

  it('match whole names only', () => {
    for (const text of [
      calling('i32', 'my.llvm.abs.i32', 'i32, i1', 'i32 %x, i1 false'),
      calling('void', 'llvm.debugtrap', '', ''),
      calling('void', 'llvm.experimental.noalias.scope.declared', '', ''),
      calling('<vscale x 2 x i8>', 'llvm.abs.nxv2i8', '<vscale x 2 x i8>, i1', '<vscale x 2 x i8> undef, i1 false'),
    ])
      assert.equal(rewritten(text, xe), text);
  });

  it('do not fire when the new name is taken by something else', () => {
    const text = `declare void @llvm.genx.absi.i32()\n${calling('i32', 'llvm.abs.i32', 'i32, i1', 'i32 %x, i1 false')}`;
    assert.equal(rewritten(text, xe), text);
  });

  itWith(['llvm-as-15', 'llvm-spirv-15'], 'leave a kernel that llvm-spirv takes', () => {
    const translate = (text) =>
      runTool(
        'sh',
        ['-c', 'llvm-as-15 | llvm-spirv-15 --spirv-allow-unknown-intrinsics=llvm.genx -o - >/dev/null'],
        text,
      ).status;
    const kernel = fixture('spir64-sad.ll');
    assert.notEqual(translate(kernel), 0);
    assert.equal(translate(rewritten(kernel, xe)), 0);
  });
});

describe('upgrade-nvvm-rotate', () => {
  it("strikes through the callee's name", () => {
    const [{ text, tag }] = check(calling('i32', 'llvm.nvvm.rotate.b32', 'i32, i32', 'i32 %x, i32 1'));
    assert.deepEqual([text, tag], ['@llvm.nvvm.rotate.b32', 'deprecated']);
  });

  it('reads a negative amount as unsigned, and swaps halves with a shift of 32', () => {
    assert.match(
      rewritten(calling('i64', 'llvm.nvvm.rotate.right.b64', 'i64, i32', 'i64 5, i32 -1')),
      /fshr.i64\(i64 5, i64 5, i64 4294967295\)/,
    );
    assert.match(
      rewritten(calling('i64', 'llvm.nvvm.swap.lo.hi.b64', 'i64', 'i64 5')),
      /fshl.i64\(i64 5, i64 5, i64 32\)/,
    );
  });

  it('does not fire on another name or another signature', () => {
    for (const text of [
      calling('i32', 'nvvm.rotate.b32', 'i32, i32', 'i32 %x, i32 1'),
      calling('i32', 'llvm.nvvm.rotate.b32', 'i32', 'i32 %x'),
    ])
      assert.deepEqual(
        check(text).filter(({ code }) => code === 'upgrade-nvvm-rotate'),
        [],
      );
  });
});
