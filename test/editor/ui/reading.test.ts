import { fixture } from '../../support/fixtures';
import { useWorkbench } from './fixture';

const MASKED = `define i32 @f(i32 %n) {
entry:
  %same = freeze i32 7
  %low = and i32 %n, 63
  br label %done
done:
  %sum = add i32 %low, %same
  ret i32 %sum
}
`;
const FILES = {
  '100%.ll': MASKED,
  'plain.ll': fixture('clang22-O0-debug.ll'),
  'shapes.ll': 'declare float @_ZNK7PolygonILi3EE4areaEv(ptr)\ndeclare float @_ZNK7PolygonILi4EE4areaEv(ptr)\n',
};

describe('a reader in VS Code', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, FILES);

  /** Follows a link in the hover of the label `done`, to the branch before it. */
  async function followLink(editor, line) {
    const tabs = await code.page.locator('.tab').count();
    const link = code.find('.monaco-hover a', '%entry');
    await code.until(link, async () => {
      await code.find(`${editor} .view-line`, /^done:/).click({ position: { x: 12, y: 8 } });
      await code.run('Show or Focus Hover');
    });
    await link.click();
    await code.find(`${editor} .active-line-number`, new RegExp(`^${line}$`)).waitFor();
    await code.find('.monaco-hover a').waitFor({ state: 'detached' });
    await code.page.locator('.tab').nth(tabs).waitFor({ state: 'detached' });
  }

  it('follows a link in a file with an odd name', async () => {
    await code.openServed('100%.ll');
    await followLink('.editor-instance', 5);
  });

  it('follows "line N" in an untitled tab', async () => {
    await code.run('File: New Untitled Text File');
    await code.run('Change Language Mode');
    await code.pick('LLVM');
    await code.find('.monaco-editor.focused').waitFor();
    await code.page.keyboard.insertText('define i32 @f(i32 range(i32 0, 9) %n) {\n  ret i32 %n');
    await code.find('.statusbar-item .codicon-chip').waitFor();
    await code.hover('ret i32', '%n', 'line 1');
    await code.find('.monaco-hover a', 'line 1').click();
    await code.status('Ln 1, Col 1').waitFor();
  });

  for (const command of ['Preview After Passes', 'Preview Pass by Pass'])
    it(`follows a link on both sides of ${command}`, async () => {
      await code.openServed('100%.ll');
      await code.run(`IR Lens: ${command}`);
      await code.find('.monaco-diff-editor .line-delete').waitFor();
      await followLink('.editor.modified', 4);
      await followLink('.editor.original', 5);
    });

  it('follows a link in the preview of an opt pipeline', async () => {
    await code.openServed('100%.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('instcombine');
    await code.find('.monaco-diff-editor .line-delete').waitFor();
    const branch = await code.find('.editor.modified .view-line', /br.label/).boundingBox();
    await code.page.mouse.click(branch.x + 2, branch.y + 8);
    const line = await code.find('.editor.modified .active-line-number').innerText();
    await followLink('.editor.modified', line);
  });

  it('goes from a load in unoptimised code to the store that it reads', async () => {
    await code.openServed('plain.ll');
    await code.goToLine(37);
    await code.line(/i.≤.63/).waitFor();
    await code.hover('%12 = load', '%12', 'The value comes from');
    await code.find('.monaco-hover a', 'line 56').click();
    await code.status('Ln 56,').waitFor();
  });

  it('finds a symbol by its demangled name', async () => {
    await code.openServed('shapes.ll');
    await code.run('Go to Symbol in Editor');
    await code.pick('@Polygon<4>::area', 'Polygon<4>::area');
    await code.status('Ln 2,').waitFor();
  });
});
