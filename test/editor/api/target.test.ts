import assert from 'node:assert/strict';
import { Uri, workspace, WorkspaceEdit } from 'vscode';
import { close, closeAll, diffTitled, eventually, open, run, showServed, shownDiff, statusOf } from './editor';

const targetBecomes = (document, expected) =>
  eventually(async () => {
    const { values, source } = (await statusOf(document)).choice;
    assert.equal(`${values} ${source}`, expected);
  });

describe('the target that is chosen for a file', () => {
  afterEach(closeAll);

  it('holds for that file alone, until it is taken back', async () => {
    const other = await open('narrow-multiply.ll');
    const document = await open('narrow-multiply.ll');
    await run('irlens.pickTarget', 'amdgpu');
    await targetBecomes(document, 'amdgpu file');
    await targetBecomes(other, 'generic default');
    assert.equal(workspace.getConfiguration('irlens').get('target'), 'auto');
    await run('irlens.pickTarget', 'auto');
    await targetBecomes(document, 'generic default');
  });

  it('outlives the tab, the server and the name of the file', async () => {
    const first = await open('narrow-multiply.ll');
    await run('irlens.pickTarget', 'amdgpu');
    await close(first);
    const document = await showServed(first.uri);
    await targetBecomes(document, 'amdgpu file');
    await run('irlens.restartServer');
    await targetBecomes(document, 'amdgpu file');

    const renamed = Uri.joinPath(document.uri, '..', 'renamed.ll');
    const edit = new WorkspaceEdit();
    edit.renameFile(document.uri, renamed);
    assert.ok(await workspace.applyEdit(edit));
    await targetBecomes(await showServed(renamed), 'amdgpu file');
  });

  it('is that of its previews too', async () => {
    const document = await open('narrow-multiply.ll');
    await run('irlens.pickTarget', 'xe');
    await run('irlens.showPreview');
    const { right } = await diffTitled(/after passes/);
    await targetBecomes(right, 'xe file');
    await run('irlens.pickTarget', 'amdgpu');
    await targetBecomes(document, 'amdgpu file');
    await targetBecomes(right, 'amdgpu file');
    await eventually(async () => assert.match((await shownDiff()).after, /@llvm\.amdgcn\./));
  });
});
