import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, linkSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { COMMAND } from '../support/irlens';
import { DROPPED, FREEZE, scratchFolder } from './scratch';

describe('rewrite --write', () => {
  const [scratch, tools] = [scratchFolder(), scratchFolder()];
  const read = (file) => readFileSync(file, 'utf8');

  /** Runs the command with `hook` standing in for one function of `fs`, so that things happen at an exact moment. */
  function write(file, { on = 'fsyncSync', hook = 'return real(...args)' } = {}) {
    const preload = tools.save(
      'hook.cjs',
      `const fs = require('node:fs'), real = fs.${on}, file = ${JSON.stringify(file)};
       let calls = 0;
       fs.${on} = (...args) => { calls++; ${hook} };
       const fail = (code) => { throw Object.assign(new Error(code), { code, errno: -os.constants.errno[code] }); };
       const os = require('node:os');`,
    );
    const args = ['--require', preload, resolve(COMMAND), 'rewrite', '--write', file];
    return spawnSync(process.execPath, args, { encoding: 'utf8', env: { ...process.env, TMPDIR: tools.path } });
  }
  const names = () => readdirSync(scratch.path).sort();

  before(function () {
    if (process.platform === 'win32') this.skip();
  });

  it('swaps a file in one step, even with the longest name', () => {
    const name = `${'n'.repeat(252)}.ll`;
    const file = scratch.save(name, FREEZE);
    const { ino } = statSync(file);
    assert.equal(write(file).status, 0);
    assert.deepEqual([read(file), names()], [DROPPED, [name]]);
    assert.notEqual(statSync(file).ino, ino);
  });

  it('keeps the owner and the mode', function () {
    if (process.getuid() !== 0) return this.skip();
    const file = scratch.save('a.ll', FREEZE);
    chownSync(file, 1234, 4321);
    chmodSync(file, 0o2754);
    write(file);
    const { uid, gid, mode } = statSync(file);
    assert.deepEqual([read(file), uid, gid, mode & 0o7777], [DROPPED, 1234, 4321, 0o2754]);
  });

  const obstacles = {
    'its mode cannot be given to another': { on: 'fchmodSync', hook: "fail('EPERM')" },
    'it is a mount point': { on: 'renameSync', hook: "fail('EBUSY')" },
    'its folder takes no new file': {
      on: 'openSync',
      hook: "return args[1] === 'wx' && !args[0].startsWith(os.tmpdir()) ? fail('EACCES') : real(...args)",
    },
  };
  for (const [name, obstacle] of Object.entries(obstacles)) {
    it(`writes into the file itself when ${name}`, () => {
      const file = scratch.save('a.ll', FREEZE);
      const { ino } = statSync(file);
      assert.equal(write(file, obstacle).status, 0);
      assert.deepEqual([read(file), statSync(file).ino, names()], [DROPPED, ino, ['a.ll']]);
      assert.deepEqual(readdirSync(tools.path), ['hook.cjs']);
    });
  }

  function linked() {
    const file = scratch.save('a.ll', FREEZE);
    linkSync(file, join(scratch.path, 'b.ll'));
    return file;
  }

  it('keeps hard links together', () => {
    const file = linked();
    write(file);
    assert.deepEqual([read(join(scratch.path, 'b.ll')), statSync(file).nlink], [DROPPED, 2]);
  });

  for (const [kind, make, expectedNames] of [
    ['a file', () => scratch.save('a.ll', FREEZE), ['a.ll']],
    ['a file with hard links', linked, ['a.ll', 'b.ll']],
  ]) {
    const edited = FREEZE.replace('@f', '@g');
    const edit = `if (calls === 1) fs.writeFileSync(file, ${JSON.stringify(edited)}); return real(...args)`;
    for (const [moment, on] of [
      ['after it was read', 'closeSync'],
      ['at the last moment', 'fsyncSync'],
    ]) {
      it(`leaves ${kind} that was edited ${moment}`, () => {
        const file = make();
        const { status, stderr } = write(file, { on, hook: edit });
        assert.deepEqual([status, read(file), names()], [2, edited, expectedNames]);
        assert.match(stderr, /changed while irlens ran/);
      });
    }

    it(`leaves ${kind} whole when the disk is full`, () => {
      const file = make();
      const { status, stderr } = write(file, { hook: "fail('ENOSPC')" });
      assert.deepEqual([status, read(file), names()], [2, FREEZE, expectedNames]);
      assert.match(stderr, /No space left/);
    });

    for (const sent of ['SIGINT', 'SIGTERM']) {
      it(`finishes ${kind} before ${sent} ends it`, () => {
        const file = make();
        const { signal } = write(file, { hook: `process.kill(process.pid, '${sent}')` });
        assert.deepEqual([signal, read(file), names()], [sent, DROPPED, expectedNames]);
      });
    }
  }

  it('puts the old text back when writing into the file fails', () => {
    const file = linked();
    const { status } = write(file, { hook: "if (calls === 2) fail('EIO')" });
    assert.deepEqual([status, read(file), names()], [2, FREEZE, ['a.ll', 'b.ll']]);
  });

  it('names the backup when even that fails', () => {
    const { status, stderr } = write(linked(), { hook: "if (calls > 1) fail('EIO')" });
    assert.deepEqual([status, read(/old text is in (.*)/.exec(stderr)[1])], [2, FREEZE]);
  });
});
