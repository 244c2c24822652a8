import { execFileSync } from 'node:child_process';
import { GONE, useWorkbench } from './fixture';

describe('a user of VS Code', () => {
  let code;
  useWorkbench((workbench) => (code = workbench));

  it('sees a rotate struck through, fixes it, reads a bound and previews the rest', async () => {
    await code.openServed('cuda-rotate.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.showFixes('rotate.b32', 'rotate.b32');
    await code.find('.action-widget .monaco-list-row', 'fshl').waitFor();
    await code.page.keyboard.press('Enter');
    await code.line('@llvm.fshl.i32').waitFor();

    await code.hover('= mul nsw', '%7', '1047552');

    await code.press('Preview After Passes');
    await code.find('.monaco-diff-editor.side-by-side .line-insert').waitFor();
    await code.status('from the default passes').waitFor();
  });

  it("follows a diagnostic's link to the rule's entry in the manual", async () => {
    await code.openServed('cuda-rotate.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.hover('rotate.b32', 'rotate.b32', 'upgrade-nvvm-rotate');
    await code.find('.monaco-hover .code-link').click();
    await code.webview.locator('h2#upgrade-nvvm-rotate').waitFor();
  });

  it('sees why the server died, and restarts it', async () => {
    await code.openServed('cuda-rotate.ll');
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
