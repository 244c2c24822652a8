import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/artifacts';

/** The manual's own set-up, pointed at the command in this checkout. */
function setUpFromManual() {
  const [, lua] = /```lua\r?\n([^`]+)```/.exec(readFileSync('docs/editors.md', 'utf8'));
  return lua.replace("'irlens', '--stdio'", () => `[[${process.execPath}]], [[${COMMAND}]], '--stdio'`);
}

describe('Neovim, set up as the manual says', () => {
  let folder, seen;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'irlens-neovim-'));
    const script = join(folder, 'test.lua');
    writeFileSync(script, setUpFromManual() + readFileSync('test/editor/neovim.lua', 'utf8'));
    const options = {
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 300_000,
      env: { ...process.env, XDG_STATE_HOME: folder },
    };
    seen = JSON.parse(execFileSync('nvim', ['--headless', '--clean', '-n', '-l', script], options));
  });
  after(() => rmSync(folder, { recursive: true }));

  it('gets diagnostics', () => assert.deepEqual(seen.lines, [18, 41, 42]));
  it('gets hover', () => assert.match(seen.hover, /1047552/));
  it('applies a fix', () => assert.match(seen.fixed, /%12 = .*@llvm\.fshl\.i32\(/));
  it('shows the preview', () => {
    const options = { encoding: 'utf8', stdio: 'pipe' };
    assert.equal(
      seen.preview,
      execFileSync(process.execPath, [COMMAND, 'rewrite', 'examples/cuda-rotate.ll'], options),
    );
  });
});
