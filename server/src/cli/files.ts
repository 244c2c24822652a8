import { isUtf8 } from 'node:buffer';
import { accessSync, chmodSync, constants, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { DIALECTS } from '../dialects';
import { LARGEST_FILE, TOO_LARGE } from '../ide/source';

export const STANDARD_INPUT = '-';

/** A file that cannot be read or written. Its message gives the cause, without the path. */
export class FileError extends Error {}

/** A file's text, and the way back to its own bytes. */
export interface Decoded {
  readonly text: string;
  encode(text: string): Buffer;
}

function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new FileError(cause[0].toUpperCase() + cause.slice(1)) : error;
  }
}

const BYTE_ORDER_MARKS = { efbbbf: 'utf8', fffe: 'utf16le', feff: 'utf16be' } as const;

/** Bytes that are not UTF-8 are read as Latin-1, which gives every one of them back. */
export function decode(bytes: Buffer): Decoded {
  const head = bytes.toString('hex', 0, 3);
  const [mark, marked] = Object.entries(BYTE_ORDER_MARKS).find(([hex]) => head.startsWith(hex)) ?? ['', 'utf8'];
  const body = bytes.subarray(mark.length / 2);
  if (marked !== 'utf8' && body.length % 2) throw new FileError('The file is UTF-16, but ends in half a character');
  const encoding = marked !== 'utf8' ? 'utf16le' : isUtf8(body) ? 'utf8' : 'latin1';
  const ordered = (buffer: Buffer): Buffer => (marked === 'utf16be' ? buffer.swap16() : buffer);
  return {
    text: ordered(body).toString(encoding),
    encode: (text) => Buffer.concat([Buffer.from(mark, 'hex'), ordered(Buffer.from(text, encoding))]),
  };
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
