import { EVERY_RELEASE, parseReleases, type Releases } from './releases';
import { CALLING_CONVENTION_TABLE, ENUMERATOR_TABLE } from './words.generated';

/** Words, each with the releases that know it. */
export type Words = ReadonlyMap<string, Releases>;

/** Words that are parted by spaces, and that the same releases know. */
export const wordsOf = (words: string, releases: Releases = EVERY_RELEASE): Words =>
  new Map(words.split(' ').map((word) => [word, releases]));

export const joined = (...sets: Words[]): Words => new Map(sets.flatMap((words) => [...words]));

/** Reads a generated table on first use. Each line ends with the words that its other columns describe. */
export function lazyTable<Entry>(table: string, parse: (columns: string[]) => Entry): () => ReadonlyMap<string, Entry> {
  let entries: Map<string, Entry> | undefined;
  const entriesOf = (line: string): [string, Entry][] => {
    const columns = line.split('|');
    const entry = parse(columns);
    return columns[columns.length - 1].split(' ').map((word) => [word, entry]);
  };
  return () => (entries ??= new Map(table.split('\n').flatMap(entriesOf)));
}

export const callingConventions: () => Words = lazyTable(CALLING_CONVENTION_TABLE, ([it]) => parseReleases(it));

/** The `DW_*`, `DIFlag*` and `DISPFlag*` names of debug info. */
export const enumerators: () => Words = lazyTable(ENUMERATOR_TABLE, ([it]) => parseReleases(it));
