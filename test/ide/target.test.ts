import assert from 'node:assert/strict';
import { NO_CONFIGURATION } from '../../server/src/ide/configuration';
import { Source } from '../../server/src/ide/source';
import { targetInForce } from '../../server/src/ide/target';
import { check, diagnosticsOf, open, replaceIn } from '../support/irlens';

const triple = (name) => `target triple = "${name}"\n`;
const HOST = triple('x86_64-unknown-linux-gnu');
const SPIR = triple('spir64');
const GEN_ISA = 'declare i16 @llvm.genx.GenISA.simdLaneId()\n';
const withSetting = (text, target) => new Source(text, { id: 'llvm' }, { ...NO_CONFIGURATION, settings: { target } });
const mismatches = (text, options) => check(text, options).filter(({ code }) => code === 'target-mismatch');

describe('the target in force', () => {
  for (const [what, text, setting, expected] of [
    ['no triple', '', 'xe', 'xe'],
    ['an unknown architecture', triple('unknown-unknown'), 'amdgpu', 'amdgpu'],
    ['plain SPIR', SPIR, 'xe', 'xe'],
    ['AArch64', triple('aarch64-linux'), 'sve', 'sve'],
    ['AArch64', triple('arm64-apple-macosx'), 'xe', 'generic'],
    ['x86', HOST, 'xe', 'generic'],
    ['x86', HOST, 'sve', 'generic'],
    ['NVPTX', triple('nvptx64-nvidia-cuda'), 'amdgpu', 'nvptx'],
    ['NVPTX', triple('nvptx64-nvidia-cuda'), 'generic', 'nvptx'],
    ['SPIR for the vector compiler', `${SPIR}!genx.kernels = !{}\n`, 'nvptx', 'xe'],
    ['SPIR with GenISA', SPIR + GEN_ISA, 'auto', 'generic'],
    ['SPIR with GenISA', SPIR + GEN_ISA, 'xe', 'generic'],
    ['a RUN line for AMDGPU', '; RUN: llc -march=amdgcn < %s\n', 'xe', 'amdgpu'],
    ['RUN lines for two back ends', '; RUN: llc -march=amdgcn\n; RUN: llc -mtriple=i686\n', 'amdgpu', 'generic'],
  ])
    it(`is ${expected} for ${what} with the setting ${setting}`, () =>
      assert.equal(targetInForce(withSetting(text, setting)).value, expected));

  it('follows a triple as it is typed and deleted', () => {
    const source = withSetting('; here\ndeclare void @f()\n', 'xe');
    replaceIn(source, '; here\n', HOST);
    assert.deepEqual(targetInForce(source), {
      value: 'generic',
      origin: 'detected',
      detectedFrom: 'the target triple',
    });
    replaceIn(source, HOST, '');
    assert.deepEqual(targetInForce(source), { value: 'xe', origin: 'setting', detectedFrom: undefined });
  });

  it('is that of a comment that repeats the setting', () =>
    assert.equal(targetInForce(withSetting(`; irlens: target=xe\n${HOST}`, 'xe')).value, 'xe'));
});

describe('a target that disagrees with the triple', () => {
  it('is pointed out on the comment, or for a flag where the back end is named', () => {
    const said = (text, options) => mismatches(text, options).map(({ text, message }) => [text, message]);
    const rest = 'Rewrites for Xe may not compile there';
    assert.deepEqual(said(`; irlens: simd=8 target=xe\n${HOST}`), [
      ['target=xe', `This comment asks for Xe, but the target triple names x86_64. ${rest}`],
    ]);
    assert.deepEqual(said(`define void @f() {\n  ret void\n}\n${HOST}`, { target: 'xe' }), [
      [HOST.trim(), `The --target flag asks for Xe, but the target triple names x86_64. ${rest}`],
    ]);
    assert.deepEqual(said('; RUN: opt\n; RUN: llc -mtriple=riscv64\n', { target: 'xe' }), [
      ['RUN: llc -mtriple=riscv64', `The --target flag asks for Xe, but a RUN line names riscv64. ${rest}`],
    ]);
    assert.match(said(SPIR + GEN_ISA, { target: 'xe' })[0][1], /names spir64 with GenISA/);
  });

  it('follows a choice for the file', () => {
    const source = open(HOST);
    source.choose('target', 'sve');
    assert.match(diagnosticsOf(source)[0].message, /^The choice for this file asks for SVE/);
    source.choose('target', undefined);
    assert.deepEqual(diagnosticsOf(source), []);
  });

  it('is not pointed out where the two agree, where the triple wins, or where it is silenced', () => {
    assert.deepEqual(mismatches(SPIR, { target: 'xe' }), []);
    assert.deepEqual(mismatches(triple('aarch64'), { target: 'sve' }), []);
    assert.deepEqual(mismatches(triple('amdgcn'), { target: 'generic' }), []);
    assert.deepEqual(mismatches(`; irlens: target=xe\n${HOST}`, { target: 'auto' }), []);
    assert.deepEqual(diagnosticsOf(withSetting(HOST, 'xe')), []);
    assert.deepEqual(check(`; irlens: target=xe disable=target-mismatch\n${HOST}`), []);
  });
});
