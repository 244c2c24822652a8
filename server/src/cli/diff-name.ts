import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { STANDARD_INPUT } from './files';

/** `patch` and `git apply` take neither a link nor an absolute path, so such a file is named from the current folder. */
function patchablePath(file: string): string {
  if (file === STANDARD_INPUT) return file;
  try {
    const real = realpathSync.native(file);
    if (!isAbsolute(file) && real === resolve(file) && !file.split(/[\\/]/).includes('..')) return file;
    const inside = relative('.', real);
    return isAbsolute(inside) || inside.split(sep)[0] === '..' ? file : inside;
  } catch {
    // A pipe has no real path.
    return file;
  }
}

const inOctal = (character: string): string =>
  [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** A file's name as the header of a diff spells it: quoted as in C if it must be, and ended by a tab if it has a space. */
export function diffName(file: string): string {
  const path = patchablePath(file).replaceAll(sep, '/');
  if (/["\\\p{Cc}]|^ | $/u.test(path)) return `"${path.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, inOctal)}"`;
  return path.includes(' ') ? `${path}\t` : path;
}
