import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startEditor, WITH_ACTIONS } from '../../support/editor';

describe('a JitDump in the language server', () => {
  let editor;
  let document;
  before(async () => {
    editor = await startEditor({ capabilities: WITH_ACTIONS });
    const text = readFileSync('examples/shuffle.jitdump', 'utf8');
    document = editor.open(text, { languageId: 'ryujit', uri: 'file:///test/shuffle.jitdump' });
  });
  after(() => editor.stop());

  const hoverOn = async (needle) => (await document.ask('hover', { position: document.at(needle) })).contents.value;

  it('shows ranges, lanes and flags on hover', async () => {
    assert.match(await hoverOn('CAST '), /≤ 255[^]*has been morphed/);
    assert.match(await hoverOn('CNS_VEC   simd16'), /16 indices[^]*<0, 1, 2, .*, 15>/);
    assert.match(await hoverOn('n---G+'), /cannot fault/);
  });

  it('goes from an LIR operand to its node', async () => {
    const found = await document.ask('definition', { position: document.at('t3     int') });
    assert.deepEqual([found].flat()[0].range.start, document.at('t3 = '));
  });

  it('fixes one finding at a time to the text of the preview', async () => {
    const preview = await document.command('irlens.preview');
    for (const code of ['fold-identity-shuffle', 'intrinsic-to-user-call']) {
      const diagnostic = (await document.diagnostics()).find((each) => each.code === code);
      const [fix] = await document.ask('codeAction', {
        range: diagnostic.range,
        context: { diagnostics: [diagnostic] },
      });
      document.change([{ text: document.after(fix.edit) }]);
    }
    assert.deepEqual(await document.diagnostics(), []);
    assert.equal(document.text(), preview.text);
  });
});
