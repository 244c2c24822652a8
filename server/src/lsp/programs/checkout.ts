/** What the tree around a test offers: its suite, a build of it, and its scripts. */
import { readdir, readFile, realpath } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { entryAt, foldersAbove } from '../../disk/folders';

/** In the order in which lit prefers them. */
const SUITE_FILES = ['lit.site.cfg.py', 'lit.site.cfg', 'lit.cfg.py', 'lit.cfg'];
/** A build's `llvm-lit` lists the suites that it was configured for. */
const MAPPED_SUITE = /^map_config\((?:path\()?r?['"]([^'"]+)/gm;
/** These hold one build for each configuration. */
const BUILDS = /^(?:builds?|out)$/;

const firstFile = (paths: readonly string[]): string | undefined => paths.find((path) => entryAt(path)?.isFile());

/** The configuration file of the suite that a test is in. */
export const suiteOf = (test: string): string | undefined =>
  firstFile(foldersAbove(test).flatMap((folder) => SUITE_FILES.map((name) => join(folder, name))));

/** It is half of a configuration, whose other half CMake writes from a template. */
export const needsBuild = (suite: string): boolean =>
  firstFile(['lit.site.cfg.py.in', 'lit.site.cfg.in'].map((name) => join(dirname(suite), name))) !== undefined;

/** One of LLVM's `utils`. The tests of Clang and the others stand beside `llvm`. */
export const utilityFor = (test: string, name: string): string | undefined =>
  firstFile(foldersAbove(test).flatMap((folder) => [join(folder, 'utils', name), join(folder, 'llvm', 'utils', name)]));

/** On Windows it has an ending. */
export const litIn = (bin: string): string | undefined => firstFile([join(bin, 'llvm-lit'), join(bin, 'llvm-lit.py')]);

async function mayBeBuilds(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  const nested = names.filter((name) => BUILDS.test(name)).map((name) => mayBeBuilds(join(folder, name)));
  const others = names.filter((name) => !name.endsWith('.ll')).map((name) => join(folder, name));
  return [...others, ...(await Promise.all(nested)).flat()];
}

async function serves(lit: string, suite: string): Promise<boolean> {
  const script = await readFile(lit, 'utf8').catch(() => '');
  const mapped = [...script.matchAll(MAPPED_SUITE)].map(([, path]) =>
    realpath(resolve(dirname(lit), path)).catch(() => ''),
  );
  return (await Promise.all(mapped)).includes(await realpath(suite));
}

/** The `llvm-lit` of the nearest build that is configured for a suite. Of several, the one that was built last. */
export async function buildLitFor(suite: string): Promise<string | undefined> {
  const builtAt = (lit: string): number => entryAt(dirname(lit))?.mtimeMs ?? 0;
  for (const folder of foldersAbove(suite)) {
    const lits = (await mayBeBuilds(folder)).flatMap((build) => litIn(join(build, 'bin')) ?? []);
    for (const lit of lits.sort((a, b) => builtAt(b) - builtAt(a))) if (await serves(lit, suite)) return lit;
  }
  return undefined;
}
