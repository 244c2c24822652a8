import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { useWorkbench } from './fixture';

const GONE = { state: 'detached' };

const guard = (n) => `b${n}:\n  %c${n} = icmp eq i32 %x, ${n}\n  br i1 %c${n}, label %exit, label %b${n + 1}\n`;
const EXTRA_FILES = {
  'guards.ll': `define void @guards(i32 %x) {\n${Array.from({ length: 498 }, (_, n) => guard(n)).join('')}b498:\n  br label %exit\nexit:\n  ret void\n}\n`,
  'markup.ll': 'define void @"<b>f</b>"() {\n"<img src=x>":\n  ret void\n}\n',
};

describe('a user of VS Code', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  async function openReady(file) {
    await code.open(file);
    await code.find('.statusbar-item .codicon-chip').waitFor();
  }

  it('sees a rotate struck through, fixes it, reads a bound and previews the rest', async () => {
    await openReady('cuda-rotate.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.showFixes('rotate.b32', 'rotate.b32');
    await code.find('.action-widget .monaco-list-row', 'fshl').waitFor();
    await code.page.keyboard.press('Enter');
    await code.line('@llvm.fshl.i32').waitFor();

    await code.hover('= mul nsw', '%7');
    await code.find('.monaco-hover', '1047552').waitFor();

    await code.press('Preview After Passes');
    await code.find('.monaco-diff-editor.side-by-side .line-insert').waitFor();
    await code.status('from the default passes').waitFor();
  });

  it('picks the passes of a preview and applies them', async () => {
    await openReady('shuffle-and-freeze.ll');
    await code.run('IR Lens: Preview After Passes');
    await code.status('3 changes').click();
    await code.pick('fold-identity-shuffle');
    await code.find('.quick-input-widget .monaco-button', 'OK').click();
    await code.status('1 change from the chosen passes').waitFor();
    await code.press('Apply the Previewed Passes');
    await code.find('.monaco-diff-editor').waitFor(GONE);
    await code.line('%same = shufflevector').waitFor();
    await code.line('%frozen').waitFor(GONE);
  });

  it('is told when an error pauses the preview', async () => {
    await openReady('shuffle-and-freeze.ll');
    await code.press('Preview After Passes');
    await code.status('3 changes').waitFor();
    await code.click('= freeze', 'freeze');
    await code.page.keyboard.type('?');
    await code.status('Preview paused').waitFor();
    await code.page.keyboard.press('Backspace');
    await code.status('3 changes').waitFor();
  });

  it('steps through an opt pipeline and finds a pass by name', async () => {
    await openReady('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('default<O2>');
    await code.tab(/: 1\/\d+ /).waitFor();
    await code.press('Go to Next Pass');
    await code.tab(/: 2\/\d+ /).waitFor();
    await code.press('Go to Pass...');
    await code.pick('IndVarSimplify');
    await code.tab('IndVarSimplify').waitFor();
  });

  it('is told what opt makes of a wrong pipeline', async () => {
    await openReady('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('no-such-pass');
    await code.find('.notification-toast', /unknown .*no-such-pass/).waitFor();
  });

  it('picks the target and the multiplies in the status bar', async () => {
    await openReady('narrow-multiply.ll');
    await code.status('generic').click();
    await code.pick('amdgpu');
    await code.status('amdgpu').click();
    await code.pick('auto');
    await code.status('generic').waitFor();

    await code.open('shader.nir');
    await code.status('umul24, imul24').click();
    await code.pick('umul_16x16');
    await code.find('.quick-input-widget .monaco-button', 'OK').click();
    await code.status('umul_16x16, umul24, imul24').waitFor();
  });

  describe('in the flow graph', () => {
    const block = (name, state = '') => code.webview.locator(`.block${state}[data-block="${name}"]`);

    async function showGraphAt(file, line) {
      await openReady(file);
      await code.goToLine(line);
      await code.press('Show Flow Graph');
      await code.webview.locator('.block.current').waitFor();
    }

    it('clicks from block to text and back, and sees edits', async () => {
      await showGraphAt('lit-test.ll', 8);
      assert.deepEqual((await code.webview.locator('.label').allTextContents()).sort(), ['false', 'true']);
      await block('done').click();
      await block('done', '.current').waitFor();
      await code.find('.line-numbers.active-line-number', /^22$/).waitFor();
      await code.find('.editor-group-container.active .tab.active', 'Flow Graph').waitFor();
      await code.click('%even = mul', '%even');
      await block('body', '.current').waitFor();

      await code.goToLine(8);
      await code.page.keyboard.insertText('br label %extra\nextra:\n');
      await block('extra').waitFor();
    });

    it('pans and zooms 500 blocks, and follows a link to a far one', async () => {
      await showGraphAt('guards.ll', 3);
      assert.equal(await code.webview.locator('.block').count(), 500);
      const before = await block('b0').boundingBox();
      await code.page.mouse.move(before.x + 20, before.y + 20);
      await code.page.mouse.down();
      await code.page.mouse.move(before.x + 20, before.y + 80, { steps: 3 });
      await code.page.mouse.up();
      await code.webview.locator('#zoom-out').click();
      const after = await block('b0').boundingBox();
      assert.ok(after.y > before.y + 40 && after.width < before.width);

      await code.webview.locator('.link[data-block="exit"]').first().click();
      await block('exit', '.current').waitFor();
    });

    it('sees markup in names as text', async () => {
      await showGraphAt('markup.ll', 3);
      assert.match(await code.webview.locator('#name').textContent(), /<b>f<\/b>/);
      assert.match(await code.webview.locator('.name').textContent(), /<img src=x>/);
    });
  });

  it("follows a diagnostic's link to the rule's entry in the manual", async () => {
    await openReady('cuda-rotate.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.hover('rotate.b32', 'rotate.b32');
    await code.find('.monaco-hover .code-link').click();
    await code.webview.locator('h2#upgrade-nvvm-rotate').waitFor();
  });

  it('opens an example from the walkthrough', async () => {
    await code.run('Welcome: Open Walkthrough');
    await code.pick('Get Started with IR Lens');
    await code.find('.monaco-button', 'Open the CUDA Kernel').click();
    await code.find('.squiggly-inline-deprecated').waitFor();
  });

  it('sees why the server died, and restarts it', async () => {
    await openReady('cuda-rotate.ll');
    // The path is in this editor's own folder, so this is the server that the test started.
    const pid = execFileSync('pgrep', ['-f', `${code.session.home}/extensions/.*irlens.cjs`], { encoding: 'utf8' });
    process.kill(Number(pid), 'SIGKILL');
    await code.find('.notification-toast', 'ended by SIGKILL').waitFor();
    await code.find('.squiggly-inline-deprecated').waitFor(GONE);
    await code.status('IR Lens stopped').click();
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.status('nvptx').waitFor();
  });
});
