import assert from 'node:assert/strict';
import { useWorkbench } from './fixture';

const EXTRA_FILES = {
  'frozen.ll': `target triple = "genx64-unknown-unknown"

define i8 @f(i8 %x) {
  %fixed = freeze i8 %x
  %low = and i8 %fixed, 1
  %same = and i8 %low, 3
  ret i8 %same
}
`,
};

describe('a user of proofs', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  const lens = (title) => code.find('.codelens-decoration a', title);
  const parting = () => code.webview.locator('.parts').allTextContents();

  it('proves the pairs, follows the counter-example, and sees both go stale', async () => {
    await code.openServed('prove.ll');
    await code.until(code.webview.locator('.cause'), () => lens('Prove all 2 pairs').click());
    assert.match((await parting()).join(), /add nsw i8 %x, 1poison,Poison here: .*127 \+ 1 overflows/);
    await lens('✓ Proved').waitFor();
    await code.webview.locator('.parts a').click();
    await code.status('Ln 31,').waitFor();
    await lens('✗ Refuted by %x = 127').waitFor();
    await code.page.keyboard.type(' ');
    await lens('Out of date (was refuted)').waitFor();
    await code.webview.locator('.notice', { hasText: 'changed since' }).waitFor();
  });

  it('proves an edit against the saved file', async () => {
    await code.openServed('frozen.ll');
    await code.goToLine(5);
    await code.page.keyboard.press('End');
    await code.page.keyboard.type('1');
    await code.run('IR Lens: Prove My Edit Against the Saved File');
    await code.webview.locator('h2', { hasText: 'your edit' }).waitFor();
    assert.match((await parting()).join(), /%fixed, 11/);
  });

  it('asks for the proof of an action, and finds the same step in the preview', async () => {
    await code.openServed('frozen.ll');
    await code.showFixes('= freeze', 'freeze');
    await code.find('.action-widget .monaco-list-row', 'Try to prove').waitFor();
    await code.page.keyboard.press('ArrowDown');
    await code.find('.action-widget .monaco-list-row.focused', 'Try to prove').waitFor();
    await code.page.keyboard.press('Enter');
    await code.webview.locator('h2', { hasText: 'after the action' }).waitFor();

    await code.run('IR Lens: Preview Pass by Pass');
    await code.tab('1/2 drop-freeze').waitFor();
    await code.press('Go to Next Pass');
    await code.tab('2/2').waitFor();
    await code.press('Prove This Step');
    await code.find('.notification-toast', /Step 2\/2 .*@f: proved/).waitFor();
    await code.run('IR Lens: Find the First Wrong Step');
    await code.webview.locator('.remark', { hasText: 'Step 1/2 drop-freeze' }).waitFor();
    await code.tab('1/2 drop-freeze').waitFor();
  });
});
