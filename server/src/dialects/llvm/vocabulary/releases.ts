export const OLDEST_RELEASE = 14;
export const NEWEST_RELEASE = 22;

export const ALL_RELEASES: readonly number[] = Array.from(
  { length: NEWEST_RELEASE - OLDEST_RELEASE + 1 },
  (_, at) => OLDEST_RELEASE + at,
);

/** A set of LLVM releases, one bit for each: combine sets with `&` and `|`. */
export type Releases = number;

export const NO_RELEASE: Releases = 0;

export const between = (first: number, last: number): Releases =>
  (1 << (last + 1 - OLDEST_RELEASE)) - (1 << (first - OLDEST_RELEASE));

export const since = (first: number): Releases => between(first, NEWEST_RELEASE);
export const until = (last: number): Releases => between(OLDEST_RELEASE, last);

export const EVERY_RELEASE: Releases = since(OLDEST_RELEASE);

export const allBut = (releases: Releases): Releases => EVERY_RELEASE & ~releases;

/** A release outside the known ones counts as the nearest of them. */
export function only(release: number): Releases {
  const known = Math.min(Math.max(release, OLDEST_RELEASE), NEWEST_RELEASE);
  return between(known, known);
}

export const includes = (releases: Releases, release: number): boolean => (releases & only(release)) !== 0;

export const firstOf = (releases: Releases): number => lastOf(releases & -releases);
export const lastOf = (releases: Releases): number => OLDEST_RELEASE + 31 - Math.clz32(releases);

/** Reads the spelling of the generated tables, such as `14-16,19-22`. */
export function parseReleases(text: string): Releases {
  let releases = NO_RELEASE;
  for (const [, first, last] of text.matchAll(/(\d+)-(\d+)/g)) releases |= between(Number(first), Number(last));
  return releases;
}
