import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFiles, PackageManager } from '@vscode/vsce';
import { name, version } from '../../package.json';

const WINDOWS = process.platform === 'win32';
const LICENSES = 'dist/third-party-licenses.txt';

/** The environment of a user's shell: nothing of the npm script that runs these tests, nor its programs. */
function plainEnvironment(firstOnPath) {
  const kept = Object.entries(process.env).filter(
    ([key]) => !/^(path$|npm_(package|lifecycle|config_local_prefix))/i.test(key),
  );
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
  return {
    ...Object.fromEntries(kept),
    PATH: [firstOnPath, ...folders].filter(Boolean).join(delimiter),
    npm_config_prefer_offline: 'true',
  };
}

function run(cwd, [program, ...args], firstOnPath) {
  // On Windows npm and the installed command are batch files, which only a shell can start.
  const options = { cwd, env: plainEnvironment(firstOnPath), shell: WINDOWS, encoding: 'utf8' };
  const { status, stdout, stderr, error } = spawnSync(program, WINDOWS ? args.map((arg) => `"${arg}"`) : args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

describe('a new user', () => {
  let scratch, origin;

  // A repository of the working tree, so that changes are tested before they are committed.
  before(() => {
    scratch = mkdtempSync(join(tmpdir(), 'irlens-install-'));
    origin = join(scratch, 'origin');
    const files = run('.', ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
    for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(origin, file));
    run(origin, ['git', 'init']);
    run(origin, ['git', 'add', '--all']);
    run(origin, [
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--no-gpg-sign',
      '--message=test',
    ]);
  });
  after(() => rmSync(scratch, { recursive: true }));

  function freshClone(folder) {
    run(scratch, ['git', 'clone', origin, folder]);
    return join(scratch, folder);
  }

  /** npm exits with 0 after some broken installs, so the proof is in running the command. */
  function assertInstalls(...source) {
    const prefix = mkdtempSync(join(scratch, 'prefix-'));
    run(scratch, ['npm', 'install', '--global', `--prefix=${prefix}`, '--no-audit', ...source]);
    cpSync('examples/cuda-rotate.ll', join(scratch, 'input.ll'));
    const command = join(prefix, WINDOWS ? '' : 'bin', 'irlens');
    const rewritten = run(scratch, [command, 'rewrite', 'input.ll']);
    assert.match(rewritten, /@llvm\.fshl\.i32/);
    assert.doesNotMatch(rewritten, /nvvm\.rotate/);
    cpSync('test/support/needs-solver.ll', join(scratch, 'pair.ll'));
    assert.match(run(scratch, [command, 'prove', '--timeout', '120', 'pair.ll']), /@src to @tgt: proved/);
    return join(prefix, WINDOWS ? '' : 'lib', 'node_modules', name);
  }

  /** A `code` that prints nothing and only notes its arguments. */
  function fakeVsCode() {
    const folder = join(scratch, 'programs');
    mkdirSync(folder);
    if (WINDOWS) writeFileSync(join(folder, 'code.cmd'), '@echo %* > code-arguments');
    else writeFileSync(join(folder, 'code'), '#!/bin/sh\necho "$@" > code-arguments', { mode: 0o755 });
    return folder;
  }

  it('sees the main job from npm start, and gets a .vsix with only what it needs', async () => {
    const clone = freshClone('with a space');
    const output = run(clone, ['npm', 'start'], fakeVsCode());
    for (const expected of [/upgrade-nvvm-rotate/, /1047552/, /\+.*@llvm\.fshl\.i32/]) assert.match(output, expected);
    assert.match(
      readFileSync(join(clone, 'code-arguments'), 'utf8'),
      /--extensionDevelopmentPath=.*with a space.*cuda-rotate\.ll/,
    );

    assert.ok(existsSync(join(clone, `${name}-${version}.vsix`)));
    const packaged = await listFiles({ cwd: clone, packageManager: PackageManager.None });
    assert.ok(packaged.includes(LICENSES));
    assert.deepEqual(
      packaged.filter((file) => /\.(ts|map|ohm)$|^(node_modules|test|scripts|\.)/.test(file)),
      [],
    );
  });

  it('can run npm test first', () => {
    assert.match(run(freshClone('tested'), ['npm', 'test', '--', '--grep', 'the manifest']), /[1-9]\d* passing/);
  });

  it('installs the command from npm pack', () => {
    const clone = freshClone('packed');
    run(clone, ['npm', 'pack']);
    const installed = assertInstalls(join(clone, `${name}-${version}.tgz`));
    assert.match(readFileSync(join(installed, LICENSES), 'utf8'), /===== z3-solver =====\s+Z3\s+Copyright/);
    assert.deepEqual(
      readdirSync(installed).filter((entry) => !/^(LICENSE|README.md|package.json|dist|docs|examples)$/.test(entry)),
      [],
    );
  });

  it('installs the command from a git URL', () => {
    assertInstalls('--install-links', `git+${pathToFileURL(origin)}`);
  });
});
