import assert from 'node:assert/strict';
import { languages, workspace } from 'vscode';
import {
  close,
  closeAll,
  diffTitled,
  eventually,
  hoverAt,
  open,
  openTabs,
  replace,
  run,
  show,
  shownDiff,
  tabsBecome,
} from './editor';

describe('the preview after passes', () => {
  afterEach(closeAll);

  it('follows edits, and leaves the document alone', async () => {
    const document = await open('cuda-rotate.ll');
    await run('irlens.showPreview');
    const { before, after } = await diffTitled(/^cuda-rotate\.ll ↔ after passes$/);
    assert.match(before, /nvvm\.rotate/);
    assert.doesNotMatch(after, /nvvm\.rotate/);
    assert.equal(document.isDirty, false);

    await replace(document, 'noundef 13', 'noundef 17');
    await eventually(async () => assert.match((await shownDiff()).after, /fshl\.i32\(.* 17\)/));
  });

  it('has hover, but adds nothing to the list of problems', async () => {
    const document = await open('cuda-rotate.ll');
    await run('irlens.showPreview');
    await diffTitled(/after passes/);
    await run('irlens.pickPasses', ['drop-freeze']);
    const { right } = await diffTitled(/after passes/);
    await eventually(() => assert.match(right.getText(), /nvvm\.rotate/));
    await eventually(async () => assert.match(await hoverAt(right, '%7 ='), /1047552/));
    // Once a later edit of the source has its diagnostics, those of the preview have been sent too.
    await replace(document, 'add i32 %7', 'add i32 %nothing');
    await eventually(() =>
      assert.ok(languages.getDiagnostics(document.uri).some(({ message }) => /%nothing/.test(message))),
    );
    assert.deepEqual(languages.getDiagnostics(right.uri), []);
  });

  it('applies exactly what it shows', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showPreview');
    await diffTitled(/after passes/);
    await run('irlens.pickPasses', ['drop-freeze']);
    await eventually(async () => assert.match((await shownDiff()).after, /%same = shufflevector/));
    const { after } = await shownDiff();
    assert.doesNotMatch(after, /= freeze/);

    await run('irlens.applyPreview');
    await eventually(() => assert.equal(document.getText(), after));
    await tabsBecome('shuffle-and-freeze.ll');
  });

  it('keeps the choice of passes for its file, for both previews and for Apply', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
    await show(document.uri);
    await run('irlens.showPreview');
    await diffTitled(/after passes/);
    await run('irlens.pickPasses', ['drop-freeze']);
    await closeAll();

    const reopened = await show(document.uri);
    await run('irlens.showSteps');
    await diffTitled(/1\/1 drop-freeze/);
    await show(document.uri);
    await run('irlens.showPreview');
    await diffTitled(/after passes/);
    await run('irlens.applyPreview');
    await eventually(() => assert.doesNotMatch(reopened.getText(), /= freeze/));
    assert.match(reopened.getText(), /%same = shufflevector/);

    await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
  });

  it('tells two files of one name apart', async () => {
    const documents = [await open('cuda-rotate.ll', 'old/a.ll'), await open('cuda-rotate.ll', 'new/a.ll')];
    for (const { uri } of documents) await run('irlens.showPreview', uri);
    await tabsBecome('a.ll', 'a.ll', 'old/a.ll ↔ after passes', 'new/a.ll ↔ after passes');
  });

  it('does not open for a file with errors', async () => {
    await replace(await open('cuda-rotate.ll'), 'add i32 %7', 'add i32 %nothing');
    await run('irlens.showPreview');
    assert.deepEqual(
      openTabs().map(({ label }) => label),
      ['cuda-rotate.ll'],
    );
  });
});

describe('the stepped preview', () => {
  afterEach(closeAll);

  it('shows one pass at a time, in one tab', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    const first = await diffTitled(/1\/2 fold-identity-shuffle, 2 changes/);
    assert.equal(first.before, document.getText());
    assert.match(first.after, /= freeze/);

    await run('irlens.nextStep');
    const second = await diffTitled(/2\/2 drop-freeze, 1 change$/);
    assert.equal(second.before, first.after);
    assert.doesNotMatch(second.after, /= freeze/);

    await run('irlens.previousStep');
    await diffTitled(/1\/2/);
    await eventually(() => assert.equal(openTabs().length, 2));
  });

  it('applies the text of its last step', async () => {
    const document = await open('xe-kernel.ll');
    await run('irlens.showSteps');
    const count = Number(/ 1\/(\d+) /.exec((await diffTitled(/ 1\/\d+ /)).title)[1]);
    assert.ok(count > 1);
    for (let step = 2; step <= count; step++) {
      await run('irlens.nextStep');
      await diffTitled(new RegExp(` ${step}/`));
    }
    const { after } = await shownDiff();
    await tabsBecome('xe-kernel.ll', (await shownDiff()).title);
    await run('irlens.applyPreview');
    await eventually(() => assert.equal(document.getText(), after));
    await tabsBecome('xe-kernel.ll');
  });

  it('applies nothing unseen to a file that changed while it was closed', async () => {
    const document = await open('shuffle-and-freeze.ll');
    const changed = document.getText().replace('i32 noundef %factor', 'i32 %factor');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
    await close(document);
    await workspace.fs.writeFile(document.uri, Buffer.from(changed));
    await run('irlens.applyPreview');
    await diffTitled(/1\/1/);
    const reopened = await workspace.openTextDocument(document.uri);
    assert.equal(reopened.getText(), changed);

    await run('irlens.applyPreview');
    await eventually(() => assert.doesNotMatch(reopened.getText(), /%same = shufflevector/));
  });

  it('stays closed when a step arrives late', async () => {
    await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
    const { original, modified } = openTabs().at(-1).input;
    await run('workbench.action.closeActiveEditor');
    await tabsBecome('shuffle-and-freeze.ll');
    await run('vscode.diff', original, modified, 'late');
    await tabsBecome('shuffle-and-freeze.ll');
  });

  it('skips a pass once an edit leaves it nothing to do', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
    await replace(document, 'i32 noundef %factor', 'i32 %factor');
    await diffTitled(/1\/1 fold-identity-shuffle/);
  });
});
