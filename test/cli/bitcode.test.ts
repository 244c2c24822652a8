import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, irlens } from '../support/irlens';
import { itWith, runTool } from '../support/llvm';

const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';

describe('a .bc file', () => {
  let folder;
  const saved = (name, bytes) => (writeFileSync(join(folder, name), bytes), join(folder, name));
  before(() => (folder = mkdtempSync(join(tmpdir(), 'irlens-test-'))));
  after(() => rmSync(folder, { recursive: true }));

  itWith(['llvm-as-22', 'llvm-dis-22'], 'is checked among others, and never rewritten', () => {
    const file = join(folder, 'a.bc');
    runTool('llvm-as-22', ['-o', file], FREEZE);
    const bytes = readFileSync(file);
    const files = [file, saved('b.ll', ''), saved('cut.bc', bytes.subarray(0, 200))];
    const { status, stdout, stderr } = irlens(['check', '--format', 'json', ...files]);
    assert.deepEqual(
      JSON.parse(stdout).map(({ file, diagnostics }) => [file, diagnostics.map(({ code }) => code).join()]),
      [
        [files[0], 'drop-freeze'],
        [files[1], ''],
        [files[2], 'unreadable'],
      ],
    );
    assert.deepEqual([status, /cut\.bc: llvm-dis\S* failed: /.test(stderr)], [2, true]);
    assert.match(irlens(['ranges', file]).stdout, /%b +i8/);
    assert.equal(irlens(['rewrite', '--write', file]).status, 2);
    assert.deepEqual(readFileSync(file), bytes);
  });

  it('is named as bitcode when there is no llvm-dis', () => {
    const args = [COMMAND, 'check', saved('c.bc', Buffer.from('BC\xC0\xDE', 'latin1'))];
    const { status, stderr } = spawnSync(process.execPath, args, { env: { PATH: folder }, encoding: 'utf8' });
    assert.equal(status, 2);
    assert.match(stderr, /This is LLVM bitcode, and irlens reads text. Convert it with llvm-dis/);
  });
});
