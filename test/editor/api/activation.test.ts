import assert from 'node:assert/strict';
import { commands, extensions, window } from 'vscode';
import { closeAll, diagnosticsOf, diffTitled, eventually, open, run, tabsBecome } from './editor';

describe('the installed extension', () => {
  afterEach(closeAll);

  // First of all, so that no file of our own languages has woken the extension.
  it('serves a file that another extension has claimed', async () => {
    const document = await open('claimed.ll');
    assert.equal(document.languageId, 'llvm-ir');
    await eventually(() => assert.equal(diagnosticsOf(document, 'upgrade-nvvm-rotate').length, 3));
    await run('irlens.showPreview');
    assert.match((await diffTitled(/after passes/)).after, /@llvm\.fshl\.i32/);
  });

  it('is the packaged copy, and registers every command of its manifest', async () => {
    const { extensionPath, packageJSON } = extensions.getExtension('irlens.irlens');
    assert.match(extensionPath, /irlens\.irlens-\d/);
    const registered = await commands.getCommands();
    assert.deepEqual(
      packageJSON.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it('opens an example as a copy, and only one', async () => {
    const openExample = () => run('irlens.openExample', 'narrow-multiply.ll');
    await Promise.all([openExample(), openExample()]);
    const { document } = await eventually(() => window.activeTextEditor ?? assert.fail('no editor'));
    assert.match(document.uri.path, /irlens-example-.*narrow-multiply\.ll$/);
    await eventually(() => assert.equal(diagnosticsOf(document, 'narrow-imul').length, 1));
    await openExample();
    await open('shader.nir');
    await tabsBecome('narrow-multiply.ll', 'shader.nir');
  });

  it('works after a restart of the server', async () => {
    const document = await open('cuda-rotate.ll');
    await run('irlens.restartServer');
    await run('irlens.showPreview');
    assert.match((await diffTitled(/after passes/)).after, /@llvm\.fshl\.i32/);
    await eventually(() => assert.equal(diagnosticsOf(document, 'upgrade-nvvm-rotate').length, 3));
  });
});
