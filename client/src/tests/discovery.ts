/** Finds tests a folder at a time, and starts no program: a test is a `.ll` file with a RUN line. */
import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Besides hidden ones: what tests read, what lit writes, and the copy as which unsaved text runs. */
const SKIPPED = /^\.|^(?:Inputs|Output|node_modules)$|\.irlens-\d+\.ll$/;
/** A large module is not read to its end to learn that it is no test. */
const MOST_BYTES = 2 ** 20;
const FILES_AT_ONCE = 32;

export interface Entry {
  readonly name: string;
  /** From 0. A folder has none. */
  readonly runLine?: number;
}

interface Candidate {
  readonly name: string;
  readonly isFolder: boolean;
}

/** A string such as "DRY RUN:" is none. */
const isRunLine = (line: string): boolean =>
  line.includes('RUN:') && /^[^"]*;/.test(line.slice(0, line.indexOf('RUN:')));

async function runLineOf(path: string): Promise<number | undefined> {
  let [before, unfinished] = [0, ''];
  for await (const chunk of createReadStream(path, { encoding: 'latin1', highWaterMark: 2 ** 14, end: MOST_BYTES })) {
    const lines = (unfinished + chunk).split('\n');
    const index = lines.findIndex(isRunLine);
    if (index >= 0) return before + index;
    unfinished = lines.pop()!;
    before += lines.length;
  }
  return undefined;
}

/** Files first. Links to folders are not followed. */
async function candidatesIn(folder: string): Promise<Candidate[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((each) => each.isDirectory() || (each.name.endsWith('.ll') && (each.isFile() || each.isSymbolicLink())))
    .filter(({ name }) => !SKIPPED.test(name))
    .map((each) => ({ name: each.name, isFolder: each.isDirectory() }))
    .sort((a, b) => Number(a.isFolder) - Number(b.isFolder));
}

/** A folder is searched only as far as its first test. */
async function entryOf(folder: string, { name, isFolder }: Candidate): Promise<Entry | undefined> {
  const path = join(folder, name);
  if (isFolder) {
    for (const inner of await candidatesIn(path)) if (await entryOf(path, inner)) return { name };
    return undefined;
  }
  const runLine = await runLineOf(path).catch(() => undefined);
  return runLine === undefined ? undefined : { name, runLine };
}

/** The tests in a folder, and its folders that hold any. With `only`, just those of these names. */
export async function entriesIn(folder: string, only?: ReadonlySet<string>): Promise<Entry[]> {
  const candidates = (await candidatesIn(folder)).filter(({ name }) => only?.has(name) ?? true);
  const entries: (Entry | undefined)[] = [];
  for (let start = 0; start < candidates.length; start += FILES_AT_ONCE)
    entries.push(
      ...(await Promise.all(candidates.slice(start, start + FILES_AT_ONCE).map((each) => entryOf(folder, each)))),
    );
  return entries.filter((entry) => entry !== undefined);
}
