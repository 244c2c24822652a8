import assert from 'node:assert/strict';
import { closeAll, diffTitled, fixFirst, open, run } from './editor';

const DUMPS = [
  { file: 'shader.nir', language: 'nir', outline: /compute shader/, rule: 'narrow-imul', rewritten: /= [ui]mul24 / },
  {
    file: 'shuffle.jitdump',
    language: 'ryujit',
    outline: /HighNibble/,
    rule: 'intrinsic-to-user-call',
    rewritten: /[*▌] {2}CALL /,
  },
];

for (const { file, language, outline, rule, rewritten } of DUMPS) {
  describe(file, () => {
    afterEach(closeAll);

    it('gets its language and an outline', async () => {
      const { languageId, uri } = await open(file);
      assert.equal(languageId, language);
      const symbols = await run('vscode.executeDocumentSymbolProvider', uri);
      assert.match(symbols.map(({ name }) => name).join(), outline);
    });

    it(`gets a quick fix from ${rule}`, async () => {
      const document = await open(file);
      assert.doesNotMatch(document.getText(), rewritten);
      await fixFirst(document, rule);
      assert.match(document.getText(), rewritten);
    });

    it('gets a preview', async () => {
      await open(file);
      await run('irlens.showPreview');
      assert.match((await diffTitled(/after passes/)).after, rewritten);
    });
  });
}
