import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { COMMAND } from '../support/irlens';

/** An empty folder for each test of a suite. */
export function scratchFolder() {
  const scratch = {
    path: '',
    save(name, content) {
      const file = join(scratch.path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return file;
    },
  };
  beforeEach(() => (scratch.path = realpathSync(mkdtempSync(join(tmpdir(), 'irlens-')))));
  afterEach(() => rmSync(scratch.path, { recursive: true }));
  return scratch;
}

/** Runs the built command in the folder. Its output is bytes. */
export const irlensIn = (scratch, args, options = {}) =>
  spawnSync(process.execPath, [resolve(COMMAND), ...args], { cwd: scratch.path, ...options });

export const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
export const DROPPED = 'define i8 @f(i8 noundef %a) {\n  ret i8 %a\n}\n';
