import assert from 'node:assert/strict';
import { DiagnosticTag } from 'vscode';
import { closeAll, diagnosticsOf, eventually, fixFirst, hoverAt, open, withSetting } from './editor';

describe('LLVM IR', () => {
  afterEach(closeAll);

  it('strikes the rotates through, and fixes one', async () => {
    const document = await open('cuda-rotate.ll');
    const tags = () => diagnosticsOf(document, 'upgrade-nvvm-rotate').map(({ tags }) => tags);
    await eventually(() => assert.deepEqual(tags(), Array(3).fill([DiagnosticTag.Deprecated])));
    await fixFirst(document, 'upgrade-nvvm-rotate');
    assert.match(document.getText(), /%12 = .*@llvm\.fshl\.i32\(/);
    await eventually(() => assert.equal(tags().length, 2));
  });

  it('gives the upper bound of %7', async () => {
    // A thread's index is at most 1023, and a block's width at most 1024.
    assert.match(await hoverAt(await open('cuda-rotate.ll'), '%7 ='), /1047552/);
  });

  it('follows the target setting', async () => {
    const document = await open('narrow-multiply.ll');
    await eventually(() => assert.equal(diagnosticsOf(document, 'narrow-imul').length, 1));
    await withSetting('irlens.target', 'amdgpu', () =>
      eventually(() => assert.equal(diagnosticsOf(document, 'narrow-imul').length, 2)),
    );
  });
});
