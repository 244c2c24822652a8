import assert from 'node:assert/strict';
import { open } from '../../support/irlens';

describe('the target of a module', () => {
  const triple = (name) => `target triple = "${name}"\n`;
  const cases = [
    [triple('nvptx64-nvidia-cuda'), 'nvptx'],
    [triple('genx64-unknown-unknown'), 'xe'],
    [triple('spir64'), 'generic'],
    [`${triple('spir64')}; CHECK: @llvm.genx.lane.id`, 'generic'],
    [`${triple('spir64')}!genx.kernels = !{}`, 'xe'],
    [`${triple('spir64')}attributes #0 = { "CMGenxMain" }`, 'xe'],
    [triple('aarch64-linux-gnu'), 'generic'],
    [`${triple('aarch64-linux-gnu')}declare void @f(<vscale x 2 x i8>)`, 'sve'],
    ['; RUN: llc -mtriple=aarch64 -mattr=+sve < %s', 'sve'],
    ['; RUN: llc -march=amdgcn < %s', 'amdgpu'],
    ['; RUN: llc -march=amdgcn < %s\n; RUN: llc -march=r600 < %s', 'generic'],
    [`; RUN: llc -march=amdgcn < %s\n${triple('x86_64-linux-gnu')}`, 'generic'],
  ];
  for (const [text, target] of cases)
    it(`is ${target} for ${JSON.stringify(text)}`, () => assert.equal(open(text).document.units[0].target, target));
});
