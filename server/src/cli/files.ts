import { accessSync, chmodSync, constants, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { DIALECTS } from '../dialects';
import { LARGEST_FILE, TOO_LARGE } from '../ide/source';
import { decode, type Decoded } from './encoding';
import { FileError } from './failure';

export const STANDARD_INPUT = '-';

function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new FileError(cause[0].toUpperCase() + cause.slice(1)) : error;
  }
}

export function readText(path: string): Decoded {
  return withPlainErrors(() => {
    if (path !== STANDARD_INPUT && statSync(path).size > LARGEST_FILE) throw new FileError(TOO_LARGE);
    const bytes = readFileSync(path === STANDARD_INPUT ? 0 : path);
    if (bytes.length > LARGEST_FILE) throw new FileError(TOO_LARGE);
    return decode(bytes);
  });
}

/** Replaces the file that a path leads to in one step, so that a crash leaves either the old one or the new. */
export function writeAtomically(path: string, bytes: Buffer): void {
  withPlainErrors(() => {
    const target = realpathSync(path);
    accessSync(target, constants.W_OK);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(temporary, bytes, { flag: 'wx', mode: 0o600 });
      chmodSync(temporary, statSync(target).mode);
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Zero for what cannot be read, which is reported when its turn comes. */
export function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

/** A file itself, or the IR files under a folder. Hidden folders and links to folders are left out. */
export function filesAt(path: string): string[] {
  let entries;
  try {
    entries = readdirSync(path, { withFileTypes: true });
  } catch {
    return [path];
  }
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      if (entry.isDirectory()) return entry.name.startsWith('.') ? [] : filesAt(join(path, entry.name));
      return DIALECTS.some(({ extension }) => entry.name.toLowerCase().endsWith(extension))
        ? [join(path, entry.name)]
        : [];
    });
}
