import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { devDependencies } from '../../package.json';

describe('the shipped licences', () => {
  const notices = () => readFileSync('dist/third-party-licenses.txt', 'utf8');

  it('cover every package in the command, and the tables', () => {
    const bundled = readFileSync('dist/irlens.cjs', 'utf8').matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
    const names = new Set([...bundled].map(([, name]) => name));
    assert.ok(names.has('ohm-js'));
    for (const name of [...names, 'Tables drawn from LLVM', 'Tables drawn from Mesa'])
      assert.ok(notices().includes(`===== ${name} =====`), name);
  });

  it('cover the libraries inside the pinned demangler', () => {
    assert.ok(notices().includes(`Inside gecko-profiler-demangle ${devDependencies['gecko-profiler-demangle']} `));
    const code = readFileSync('node_modules/gecko-profiler-demangle/index_bg.wasm', 'latin1');
    const crates = [...code.matchAll(/\/([a-z_-]+)-(\d+\.\d+\.\d+)\/src\//g)];
    assert.ok(crates.length);
    for (const [, name, version] of crates) assert.ok(notices().includes(`${name} ${version}`), name);
  });
});
