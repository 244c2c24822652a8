import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';

const KERNEL = `target triple = "nvptx64-nvidia-cuda"
define i32 @f(i16 %row) {
  %wide = zext i16 %row to i32
  %offset = mul i32 %wide, 68
  ret i32 %offset
}
`;

describe('an optional fix in a preview', () => {
  let editor;
  before(async () => (editor = await startEditor()));
  after(() => editor.stop());

  it('is made when its rule is named, unless the request leaves such fixes out', async () => {
    const document = editor.open(KERNEL);
    const passes = ['narrow-imul'];
    assert.match((await document.command('irlens.preview', { passes })).text, /mul24/);
    for (const argument of [{}, { passes, withoutOptional: true }]) {
      assert.equal((await document.command('irlens.preview', argument)).text, KERNEL);
      assert.deepEqual((await document.command('irlens.previewSteps', argument)).steps, []);
    }
  });
});
