import type { Span } from '../../../text/span';
import { firstOf, lastOf, NEWEST_RELEASE, until, type Releases } from '../vocabulary/releases';
import type { Words } from '../vocabulary/words';
import { quoted, type Report } from './report';

// Holds the open words of the grammar against the releases that have them.

/** Whether a form that only `releases` have will do; reports it if not. */
export function requireRelease(report: Report, at: Span, form: string, releases: Releases): boolean {
  if (report.judgesBy(releases)) return true;
  if (report.lacks(firstOf(releases))) report.added(firstOf(releases), at, form);
  else
    report.removed(
      lastOf(releases & until(Math.min(report.release ?? NEWEST_RELEASE, NEWEST_RELEASE))) + 1,
      at,
      `Uses of ${form}`,
    );
  return false;
}

/** Holds an open word against those that may stand in its place. `at` covers just the word. */
export function checkWord(report: Report, at: Span, word: string, kind: string, known: Words): void {
  const releases = known.get(word);
  if (releases === undefined) report.unknownWord(at, word, kind, known.keys());
  else requireRelease(report, at, quoted(word), releases);
}
