import assert from 'node:assert/strict';
import { env } from 'vscode';
import { closeAll, eventually, open, run, withSetting } from './editor';

describe('the prover', () => {
  afterEach(closeAll);

  it('proves a pair with the solver of the installed package', () =>
    withSetting('irlens.proofTimeout', 120, async () => {
      const document = await open('needs-solver.ll');
      const lens = async () => (await run('vscode.executeCodeLensProvider', document.uri))[0].command;
      const { title, command, arguments: given } = await eventually(lens);
      assert.equal(title, 'Prove');
      await run(command, ...given);
      assert.equal((await lens()).title, '✓ Proved');
      await run('irlens.copyProof');
      assert.equal(await env.clipboard.readText(), '@src to @tgt: proved\n');
    }));
});
