import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import { findToolchain } from '../../../server/src/lsp/programs/toolchain';

describe('finding LLVM', () => {
  let root;
  const find = async (name, { llvmPath = '', release = 'auto' } = {}) => {
    const searchPath = ['a', 'b'].map((folder) => join(root, folder)).join(delimiter);
    const toolchain = await findToolchain({ llvmPath: llvmPath && join(root, llvmPath), release, searchPath });
    return relative(root, name === 'opt' ? toolchain.opt() : await toolchain.find(name));
  };

  before(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'irlens-test-')));
    for (const file of ['a/opt', 'a/llc', 'a/opt-9', 'b/opt-19', 'b/llc-19', 'b/FileCheck-15', 'own/bin/opt']) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), '#!/bin/sh\necho LLVM version 16.0.6\n', { mode: 0o755 });
    }
    writeFileSync(join(root, 'b/opt-30'), 'not a program');
  });
  after(() => rmSync(root, { recursive: true }));

  it('takes the wanted release, or else the newest', async () => {
    assert.equal(await find('opt'), 'b/opt-19');
    assert.equal(await find('opt', { release: 16 }), 'a/opt');
    assert.equal(await find('opt', { release: 17 }), 'b/opt-19');
  });

  it("takes other programs from opt's release where it can", async () => {
    assert.equal(await find('llc'), 'b/llc-19');
    assert.equal(await find('llc', { release: 16 }), 'a/llc');
    assert.equal(await find('FileCheck'), 'b/FileCheck-15');
  });

  it('obeys the setting', async () => {
    for (const llvmPath of ['own', 'own/bin', 'own/bin/opt'])
      assert.equal(await find('opt', { llvmPath }), 'own/bin/opt');
    assert.equal(await find('opt', { llvmPath: 'a/opt-9' }), 'a/opt-9');
    await assert.rejects(find('opt', { llvmPath: 'gone' }), /does not exist/);
  });
});
