import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { contributes } from '../../package.json';

const RUNNER = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/unit.js');

describe('the TextMate grammar', () => {
  for (const { language } of contributes.grammars) {
    it(`gives ${language} its scopes`, () => {
      const args = [RUNNER, '--compact', `test/syntaxes/${language}.scopes`];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
      assert.equal(status, 0, stdout + stderr);
    });
  }
});
