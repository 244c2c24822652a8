import assert from 'node:assert/strict';
import { GONE, useWorkbench } from './fixture';

const guard = (n) => `b${n}:\n  %c${n} = icmp eq i32 %x, ${n}\n  br i1 %c${n}, label %exit, label %b${n + 1}\n`;
const LOOP = `; The cursor can leave the function.
define void @_Z5counti(i32 %n) {
entry:
  switch i32 %n, label %loop [
    i32 0, label %done
    i32 1, label %done
  ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    #dbg_value(i32 %i, !0, !DIExpression(), !0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 64
  br i1 %more, label %loop, label %done
done:
  ret void
}
!0 = !{}
`;
const EXTRA_FILES = {
  'guards.ll': `define void @guards(i32 %x) {\n${Array.from({ length: 498 }, (_, n) => guard(n)).join('')}b498:\n  br label %exit\nexit:\n  ret void\n}\n`,
  'markup.ll': 'define void @"<b>f</b>"() {\n"<img src=x>":\n  ret void\n}\n',
  'loop.ll': LOOP,
};

describe('a user of the flow graph', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  const block = (name, state = '') => code.webview.locator(`.block${state}[data-block="${name}"]`);

  async function showGraphAt(file, line) {
    await code.openServed(file);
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

  it('reads the name, the terminators and the bounds, and sees a loop return to its block', async () => {
    await showGraphAt('loop.ll', 9);
    assert.equal(await code.webview.locator('#name').textContent(), 'count(int)');
    assert.deepEqual(await block('entry').locator('text').allTextContents(), [
      'entry',
      'switch i32 %n, label %loop [2 cases]',
    ]);
    assert.doesNotMatch(await block('loop').textContent(), /#dbg/);
    const edge = code.webview.locator('.edge.backward');
    assert.deepEqual(await edge.locator('text').allTextContents(), ['true', '%next ≤ 63']);

    const ends = await edge.locator('path').evaluate((path) =>
      [0, path.getTotalLength()].map((length) => {
        const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
        return document.elementFromPoint(x - 2, y).closest('.block')?.dataset.block;
      }),
    );
    assert.deepEqual(ends, ['loop', 'loop']);
  });

  it('selects the right block after adding lines above the function', async () => {
    await showGraphAt('loop.ll', 9);
    await code.goToLine(1);
    await code.page.keyboard.insertText('\n'.repeat(6));
    await block('done').click();
    await code.find('.line-numbers.active-line-number', /^20$/).waitFor();
    await block('done', '.current').waitFor();
  });

  it('keeps the graph under another tab and through a reload, with the cursor outside any function', async () => {
    await showGraphAt('loop.ll', 9);
    await code.goToLine(1);
    await code.webview.locator('.block.current').waitFor(GONE);
    await code.tab('Flow Graph').click();
    await code.find('.editor-group-container.active .tabs-container').dblclick({ position: { x: 300, y: 10 } });
    await code.tab('Untitled').waitFor();
    await code.find('.tab', 'Flow Graph').click();
    await block('loop').waitFor();

    await code.reload();
    await block('done').click();
    await code.find('.line-numbers.active-line-number', /^14$/).waitFor();
  });

  it('sees the graph pass to the next file, and close with the last', async () => {
    await code.openServed('markup.ll');
    await showGraphAt('loop.ll', 9);
    await code.run('View: Close Editor');
    await code.tab('markup.ll').waitFor();
    await code.webview.locator('#name', { hasText: '<b>' }).waitFor();
    await code.run('View: Close Editor');
    await code.find('.tab').waitFor(GONE);
  });

  it('clicks into an opt preview, in sight or covered, without a new tab', async () => {
    await code.openServed('lit-test.ll');
    await code.run('IR Lens: Preview an opt Pipeline');
    await code.pick('instcombine');
    await code.find('.monaco-diff-editor .line-insert').waitFor();
    await code.click('= shl', 'shl');
    await code.run('IR Lens: Show Flow Graph');
    await block('done').click();
    await block('done', '.current').waitFor();
    assert.equal(await code.page.locator('.tab').count(), 3);

    await code.tab('InstCombine').click();
    await code.run('File: New Untitled Text File');
    await code.tab('Untitled').waitFor();
    await block('body').click();
    await code.tab('InstCombine').waitFor();
    await block('body', '.current').waitFor();
    assert.equal(await code.page.locator('.tab').count(), 4);
  });
});
