import assert from 'node:assert/strict';
import { closeAll, diffTitled, fixFirst, open, run } from './editor';

const DUMPS = [
  { file: 'shader.nir', language: 'nir', rule: 'narrow-imul', rewritten: /= [ui]mul24 / },
  { file: 'shuffle.jitdump', language: 'ryujit', rule: 'intrinsic-to-user-call', rewritten: /[*▌] {2}CALL / },
];

for (const { file, language, rule, rewritten } of DUMPS) {
  describe(file, () => {
    afterEach(closeAll);

    it('gets its language and an outline', async () => {
      const { languageId, uri } = await open(file);
      assert.equal(languageId, language);
      assert.notEqual((await run('vscode.executeDocumentSymbolProvider', uri)).length, 0);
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
