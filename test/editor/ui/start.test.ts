import assert from 'node:assert/strict';
import { example, GONE, useWorkbench } from './fixture';

const DUMP = `Compiling kernel 1 of 2\n${example('cuda-rotate.ll')}`;
const EXTRA_FILES = {
  'accepted.log': DUMP,
  'declined.txt': DUMP,
  'later.txt': DUMP,
  'labels.ll': 'define void @f() {\nloop:\n\nloop.end:\nret void\n}\n',
};

describe('a new user', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  const offerFor = (file) => code.find('.notification-toast', file);

  async function closeTab() {
    await code.run('View: Close Editor');
    await code.find('.tab').waitFor(GONE);
  }

  it('is asked once whether a dump in a text file is IR', async () => {
    await code.open('accepted.log');
    await offerFor('accepted.log').getByRole('button', { name: 'Open as LLVM IR' }).click();
    await code.find('.squiggly-inline-deprecated').waitFor();
    await closeTab();
    await code.open('declined.txt');
    await offerFor('declined.txt').getByRole('button', { name: 'Keep as Text' }).click();
    await offerFor('declined.txt').waitFor(GONE);
    await closeTab();

    await code.open('declined.txt');
    await code.open('accepted.log');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.open('later.txt');
    await offerFor('later.txt').waitFor();
    assert.equal(await code.page.locator('.notification-toast').count(), 1);
  });

  it('sees where the target comes from, and chooses one that outlives the window', async () => {
    await code.open('cuda-rotate.ll');
    await code.status('Target: nvptx (from the target triple)').waitFor();
    await code.open('narrow-multiply.ll');
    await code.status('Target: generic (by default)').click();
    await code.pick('amdgpu');
    await code.status('Target: amdgpu (chosen for this file)').waitFor();
    await code.reload();
    await code.status('Target: amdgpu (chosen for this file)').click();
    await code.pick('auto');
    await code.status('Target: generic (by default)').waitFor();
  });

  it('chooses the multiplies of a shader, and takes the choice back', async () => {
    await code.open('shader.nir');
    for (const shown of ['umul_16x16, umul24, imul24 (chosen for this file)', ': umul24, imul24 (']) {
      await code.status('Target multiplies').click();
      await code.pick('umul_16x16');
      await code.find('.quick-input-widget .monaco-button', 'OK').click();
      await code.status(shown).waitFor();
    }
    assert.doesNotMatch(await code.status('Target multiplies').textContent(), /chosen/);
  });

  it('ticks one step of the walkthrough with one example', async () => {
    await code.run('Welcome: Open Walkthrough');
    await code.pick('Get Started with IR Lens');
    await code.find('.monaco-button', 'Open the CUDA Kernel').click();
    await code.find('.squiggly-inline-deprecated').waitFor();
    const ticks = code.page.locator('.getting-started-step .codicon.complete');
    await ticks.first().waitFor();
    assert.equal(await ticks.count(), 1);
  });

  it('ends a line with Enter while a suggestion is open, and indents by two', async () => {
    await code.openServed('labels.ll');
    await code.status('Spaces: 2').waitFor();
    await code.goToLine(3);
    await code.page.keyboard.type('br label %loop');
    await code.until(code.find('.suggest-widget .monaco-list-row', 'loop.end'), () =>
      code.page.keyboard.press('Control+Space'),
    );
    await code.page.keyboard.press('Enter');
    await code.status('Ln 4,').waitFor();
    assert.match(await code.line('br label').textContent(), /%loop$/);
  });
});
