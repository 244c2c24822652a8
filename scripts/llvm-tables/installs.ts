import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../server/src/collections/groups';
import {
  ALL_RELEASES,
  only,
  includes,
  NO_RELEASE,
  type Releases,
} from '../../server/src/dialects/llvm/vocabulary/releases';

/** Where a release is installed: where Debian puts it, or else in a folder of `LLVM_RELEASES` named by its number. */
function prefixOf(release: number): string {
  const candidates = [`/usr/lib/llvm-${release}`, join(process.env.LLVM_RELEASES ?? '.', String(release))];
  const prefix = candidates.find((folder) => existsSync(join(folder, 'include/llvm/IR/Intrinsics.td')));
  if (!prefix) throw new Error(`LLVM ${release} with its headers is not in ${candidates.join(' or ')}`);
  return prefix;
}

export const toolOf = (release: number, tool: string): string => join(prefixOf(release), 'bin', tool);

export const readHeader = (release: number, path: string): string =>
  readFileSync(join(prefixOf(release), 'include/llvm', path), 'utf8');

/** The records of a TableGen file by name, with the names of each class's records under `!instanceof`. */
export type Records<Fields> = Record<string, Fields> & { '!instanceof': Record<string, string[]> };

export function readTableGen<Fields>(release: number, path: string): Records<Fields> {
  const include = join(prefixOf(release), 'include');
  const args = ['--dump-json', '-I', include, join(include, 'llvm', path)];
  return JSON.parse(execFileSync(toolOf(release, 'llvm-tblgen'), args, { encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

export const releasesWhere = (holds: (release: number) => boolean): Releases =>
  ALL_RELEASES.filter(holds).reduce((set, release) => set | only(release), NO_RELEASE);

export const assembles = (release: number, input: string, ...flags: string[]): boolean =>
  spawnSync(toolOf(release, 'llvm-as'), ['-disable-output', ...flags, '-'], { input }).status === 0;

/** Asks each release for its items, and gives the releases of each item. */
export function releasesByItem(itemsOf: (release: number) => Iterable<string>): Map<string, Releases> {
  const found = new Map<string, Releases>();
  for (const release of ALL_RELEASES)
    for (const item of itemsOf(release)) found.set(item, (found.get(item) ?? NO_RELEASE) | only(release));
  return found;
}

/** The spelling that `parseReleases` reads. */
export function spellReleases(releases: Releases): string {
  const members = ALL_RELEASES.filter((release) => includes(releases, release));
  const firsts = members.filter((release) => !members.includes(release - 1));
  const lasts = members.filter((release) => !members.includes(release + 1));
  return firsts.map((first, at) => `${first}-${lasts[at]}`).join(',');
}

/** One line for each key: the key, a bar, and the words that share it. */
export function groupedLines(rows: Iterable<readonly [key: string, word: string]>): string {
  const sorted = [...rows].sort(([, a], [, b]) => (a < b ? -1 : Number(a > b)));
  const groups = groupBy(sorted, ([key]) => key);
  return [...groups].map(([key, group]) => `${key}|${group.map(([, word]) => word).join(' ')}`).join('\n');
}

export function writeTable(path: string, script: string, body: string): void {
  const file = join('server/src/dialects/llvm', path);
  writeFileSync(file, `// Written by scripts/llvm-tables/${script}: see docs/intrinsics.md.\n${body}\n`);
  console.log(`wrote ${file}`);
}
