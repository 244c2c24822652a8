import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DIALECTS } from '../dialects';
import { LARGEST_FILE, TOO_LARGE } from '../ide/source';
import { FileError, hasCode, withPlainErrors } from './failure';
import { projectOf, projects } from './projects';

export const STANDARD_INPUT = '-';
const MILLISECONDS_BETWEEN_TRIES = 5;

export function readBytes(path: string): Buffer {
  return withPlainErrors(() => {
    if (path === STANDARD_INPUT) return readToEnd(0);
    const descriptor = openSync(path, 'r');
    try {
      return readToEnd(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Stops at the first byte past the limit, since a pipe may never end. */
function readToEnd(descriptor: number): Buffer {
  const { size } = fstatSync(descriptor);
  if (size > LARGEST_FILE) throw new FileError(TOO_LARGE);
  let buffer = Buffer.allocUnsafeSlow(size + 1);
  for (let length = 0; ;) {
    const count = readSome(descriptor, buffer.subarray(length));
    if (!count) return buffer.subarray(0, length);
    length += count;
    if (length > LARGEST_FILE) throw new FileError(TOO_LARGE);
    if (length < buffer.length) continue;
    // Only the pages that get written take memory, so one step to the limit costs less than many copies.
    const larger = Buffer.allocUnsafeSlow(LARGEST_FILE + 1);
    buffer.copy(larger);
    buffer = larger;
  }
}

function readSome(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      // Windows ends a pipe with an error, and another program may have left one in non-blocking mode.
      if (hasCode(error, 'EOF')) return 0;
      if (!hasCode(error, 'EAGAIN')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MILLISECONDS_BETWEEN_TRIES);
    }
  }
}

/** Zero for what cannot be read, which is reported when its turn comes. */
export function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

/** A file itself, or the IR files under a folder. Hidden folders, links to folders and what a project excludes are left out. */
export function filesAt(path: string): string[] {
  let entries;
  try {
    entries = readdirSync(path, { withFileTypes: true });
  } catch {
    // Another thread may check it, and this one reports its project's faults.
    projectOf(path);
    return [path];
  }
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const [inner, isFolder] = [join(path, entry.name), entry.isDirectory()];
      const isWanted = isFolder
        ? !entry.name.startsWith('.')
        : DIALECTS.some(({ extension }) => entry.name.toLowerCase().endsWith(extension));
      if (!isWanted || projects.excludes(inner, isFolder)) return [];
      return isFolder ? filesAt(inner) : [inner];
    });
}
