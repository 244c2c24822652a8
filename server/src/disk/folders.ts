import { statSync, type Stats } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Sticky, and writable by all. */
const SHARED = 0o1002;

/** Nothing for what is missing or out of reach. */
export function entryAt(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The folders that hold a path, nearest first. They end below one such as `/tmp`, where any user could plant a file. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = dirname(resolve(path)); folder !== folders.at(-1); folder = dirname(folder)) {
    if (((entryAt(folder)?.mode ?? 0) & SHARED) === SHARED) break;
    folders.push(folder);
  }
  return folders;
}
