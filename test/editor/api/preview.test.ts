import assert from 'node:assert/strict';
import { languages } from 'vscode';
import { closeAll, diffTitled, eventually, hoverAt, open, openTabs, replace, run, shownDiff } from './editor';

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
    await open('cuda-rotate.ll');
    await run('irlens.showPreview');
    await run('irlens.pickPasses', ['drop-freeze']);
    const { right } = await diffTitled(/after passes/);
    await eventually(() => assert.match(right.getText(), /nvvm\.rotate/));
    await eventually(async () => assert.match(await hoverAt(right, '%7 ='), /1047552/));
    assert.deepEqual(languages.getDiagnostics(right.uri), []);
  });

  it('applies exactly what it shows', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showPreview');
    await run('irlens.pickPasses', ['drop-freeze']);
    await eventually(async () => assert.match((await shownDiff()).after, /%same = shufflevector/));
    const { after } = await shownDiff();
    assert.doesNotMatch(after, /= freeze/);

    await run('irlens.applyPreview');
    await eventually(() => assert.equal(document.getText(), after));
    await eventually(() =>
      assert.deepEqual(
        openTabs().map(({ label }) => label),
        ['shuffle-and-freeze.ll'],
      ),
    );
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

  it('skips a pass once an edit leaves it nothing to do', async () => {
    const document = await open('shuffle-and-freeze.ll');
    await run('irlens.showSteps');
    await diffTitled(/1\/2/);
    await replace(document, 'i32 noundef %factor', 'i32 %factor');
    await diffTitled(/1\/1 fold-identity-shuffle/);
  });
});
