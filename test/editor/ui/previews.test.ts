import assert from 'node:assert/strict';
import { example, GONE, useWorkbench } from './fixture';

const EXTRA_FILES = {
  'chosen.ll': example('shuffle-and-freeze.ll'),
  'stepped.ll': example('shuffle-and-freeze.ll'),
  'skipped.ll': example('lit-test.ll').replace('(i32 %n) {', '(i32 %n) noinline optnone {'),
  'broken.ll': `${example('cuda-rotate.ll')}\ndefine i32 @broken() {\n  ret i32 %nothing\n}\n`,
};

describe('a user of fixes and previews', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  it('is told why an error stops the fixes of the whole file', async () => {
    await code.openServed('broken.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.until(code.find('.monaco-editor-overlaymessage', /error/), () => code.run('Fix All'));

    await code.showFixes('rotate.b32', 'rotate.b32');
    await code.find('.action-widget .monaco-list-row', 'whole file').waitFor();
    await code.page.keyboard.press('ArrowDown');
    await code.find('.action-widget .monaco-list-row.focused', 'whole file').waitFor();
    await code.page.keyboard.press('Enter');
    await code.find('.notification-toast', /error/).waitFor();
  });

  it('picks the passes of a preview and applies them', async () => {
    await code.openServed('chosen.ll');
    await code.run('IR Lens: Preview After Passes');
    // The diff takes the focus a moment after its tab appears, which would dismiss a picker.
    await code.find('.monaco-diff-editor .monaco-editor.focused').waitFor();
    await code.until(code.find('.quick-input-title', 'Passes'), () => code.status('3 changes').click());
    await code.pick('fold-identity-shuffle');
    await code.find('.quick-input-widget .monaco-button', 'OK').click();
    await code.status('1 change from the chosen passes').waitFor();
    await code.press('Apply the Previewed Passes');
    await code.find('.monaco-diff-editor').waitFor(GONE);
    await code.line('%same = shufflevector').waitFor();
    await code.line('%frozen').waitFor(GONE);
  });

  it('is told when an error pauses a preview beside the source', async () => {
    await code.openServed('shuffle-and-freeze.ll');
    await code.press('Preview After Passes');
    await code.status('3 changes').waitFor();
    await code.run('View: Move Editor into Next Group');
    await code.find('.editor-group-container:not(.active) .tab.active', /^shuffle-and-freeze\.ll$/).click();
    await code.status('3 changes').waitFor(GONE);
    await code.goToLine(1);
    await code.page.keyboard.type('?');
    await code.status('Preview paused').waitFor();
    await code.page.keyboard.press('Backspace');
    await code.status('Preview paused').waitFor(GONE);
  });

  it('steps through an opt pipeline and finds a pass by name', async () => {
    await code.openServed('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('default<O2>');
    await code.tab(/: 1\/\d+ /).waitFor();
    await code.press('Go to Next Pass');
    await code.tab(/: 2\/\d+ /).waitFor();
    await code.press('Go to Pass...');
    await code.pick('IndVarSimplify');
    await code.tab('IndVarSimplify').waitFor();
  });

  it('is told what opt makes of a wrong pipeline, and is offered only the one that worked', async () => {
    await code.openServed('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('early-cse,instcombine');
    await code.tab(/: 1\/\d+ /).waitFor();
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('no-such-pass');
    await code.find('.notification-toast', /unknown .*no-such-pass/).waitFor();

    await code.run('IR Lens: Preview an opt Pipeline');
    await code.find('.quick-input-list .monaco-list-row', 'early-cse').waitFor();
    const offered = await code.page.locator('.quick-input-list .monaco-list-row').allTextContents();
    assert.doesNotMatch(offered.join(), /no-such-pass/);
  });

  it('is told that optnone was set aside, and can keep it', async () => {
    await code.openServed('skipped.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('sroa,instcombine');
    await code.status('(optnone set aside)').waitFor();
    await code.find('.notification-toast .monaco-button', 'Keep optnone').click();
    await code.tab('no pass changes anything').waitFor();
    await code.find('.monaco-diff-editor .monaco-editor.focused[data-uri*="anything"]').waitFor();
  });

  it('is told which pass crashed, and opens the IR before it', async () => {
    await code.openServed('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('instcombine,trigger-crash-function');
    await code.find('.notification-toast', /crashed .* in TriggerCrashFunctionPass/).waitFor();
    await code.find('.notification-toast .monaco-button', 'Open Reproducer').click();
    await code.find('.monaco-editor.focused .view-line', "RUN: opt -passes='trigger-crash-function'").waitFor();
  });

  it('applies the passes from the stepped preview', async () => {
    await code.openServed('stepped.ll');
    await code.run('IR Lens: Preview Pass by Pass');
    await code.press('Apply the Previewed Passes');
    await code.find('.tab.active.dirty', /^stepped\.ll$/).waitFor();
    await code.find('.monaco-diff-editor').waitFor(GONE);
  });
});
