/** Lets a check give back what it finds as plain data, and ties that and the tables of words to a `Report`. */
import type { Related } from '../../../text/problem';
import type { Span } from '../../../text/span';
import { EVERY_RELEASE, firstOf, includes, lastOf, NEWEST_RELEASE, until, type Releases } from '../vocabulary/releases';
import type { Words } from '../vocabulary/words';
import { quoted, type Report } from './report';

export interface Fault {
  readonly at: Span;
  readonly message: string;
  /** Every release when absent. */
  readonly rejectedBy?: Releases;
  readonly related?: Related;
}

/** A fault without its place, or just its message. A check that finds nothing gives `false` or nothing. */
export type Complaint = Omit<Fault, 'at'> | string | false | undefined;

/** Whether the chosen release, or else the newest, is in a set. */
export const judgesBy = (report: Report, releases: Releases): boolean =>
  releases === EVERY_RELEASE || includes(releases, report.release ?? NEWEST_RELEASE);

export const faultAt = (at: Span, complaint: Exclude<Complaint, false | undefined>): Fault =>
  typeof complaint === 'string' ? { at, message: complaint } : { at, ...complaint };

export function reject(report: Report, { at, message, rejectedBy = EVERY_RELEASE, related }: Fault): void {
  report.rejectedBy(rejectedBy, at, 'invalid', message, related && { related: [related] });
}

export function complain(report: Report, at: Span, complaint: Complaint, related?: Related): void {
  if (complaint) reject(report, { related, ...faultAt(at, complaint) });
}

/** Whether a form that only `releases` have will do; reports it if not. */
export function requireRelease(report: Report, at: Span, form: string, releases: Releases): boolean {
  if (judgesBy(report, releases)) return true;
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
