import type { Problem, Related } from '../../../text/problem';
import type { Span } from '../../../text/span';
import { abridged, didYouMean, nearestWord } from '../../../text/spelling';
import type { Scope } from '../module/scope';
import {
  allBut,
  EVERY_RELEASE,
  firstOf,
  includes,
  lastOf,
  NEWEST_RELEASE,
  type Releases,
} from '../vocabulary/releases';

export interface Fault {
  readonly at: Span;
  readonly message: string;
  /** Every release when absent. */
  readonly rejectedBy?: Releases;
  readonly related?: Related;
}

/** A fault without its place, or just its message; a check that finds nothing gives `false` or nothing. */
export type Complaint = Omit<Fault, 'at'> | string | false | undefined;

/** Turns what some releases reject into errors and warnings, by the release that the user has chosen. */
export class Verdicts {
  readonly problems: Problem[] = [];
  /** The chosen release, or else the newest. */
  readonly release: number;
  readonly isChosen: boolean;

  constructor(readonly scope: Scope) {
    const { llvmVersion } = scope.options;
    this.isChosen = llvmVersion !== 'auto';
    this.release = llvmVersion === 'auto' ? NEWEST_RELEASE : llvmVersion;
  }

  /** An error if the chosen release rejects it, or else if all do; a warning if only the later ones do. */
  reject(code: string, { at, message, rejectedBy = EVERY_RELEASE, related }: Fault): void {
    if (!includes(rejectedBy, this.release)) return;
    const isError = this.isChosen || rejectedBy === EVERY_RELEASE;
    this.problems.push({
      at: { start: at.start, end: at.end },
      severity: isError ? 'error' : 'warning',
      code,
      message: isError ? message : `${message} (an error from LLVM ${lastOf(allBut(rejectedBy)) + 1} on)`,
      ...(related && { related: [related] }),
    });
  }

  complain(code: string, at: Span, complaint: Complaint, related?: Related): void {
    if (complaint)
      this.reject(code, { at, related, ...(typeof complaint === 'string' ? { message: complaint } : complaint) });
  }

  /** As `reject`, for what is a mistake even where LLVM lets it pass: that is a warning. */
  object(code: string, fault: Fault): void {
    const { at, message, rejectedBy = EVERY_RELEASE, related } = fault;
    if (includes(rejectedBy, this.release)) return this.reject(code, fault);
    this.problems.push({
      at: { start: at.start, end: at.end },
      severity: 'warning',
      code,
      message,
      ...(related && { related: [related] }),
    });
  }

  /** Whether the release has something that only `releases` have; says so if not. */
  requireRelease(at: Span, what: string, releases: Releases): boolean {
    if (includes(releases, this.release)) return true;
    const isAhead = this.release < firstOf(releases);
    this.problems.push({
      at: { start: at.start, end: at.end },
      severity: this.isChosen ? 'error' : 'warning',
      code: 'llvm-version',
      message: isAhead
        ? `${what} needs LLVM ${firstOf(releases)}`
        : `${what} was removed in LLVM ${lastOf(releases) + 1}`,
    });
    return false;
  }

  /** Something that no known release has. A later one may, so it is an error only for a chosen release that is known. */
  unforeseen(code: string, at: Span, message: string, suggestion?: string): void {
    this.problems.push({
      at: { start: at.start, end: at.end },
      severity: this.isChosen && this.release <= NEWEST_RELEASE ? 'error' : 'warning',
      code,
      message: message + didYouMean(suggestion),
      ...(suggestion !== undefined && { suggestion }),
    });
  }

  /** Holds an open word against the words that may stand in its place. `at` covers just the word. */
  checkWord(code: string, at: Span, word: string, noun: string, known: ReadonlyMap<string, Releases>): boolean {
    const releases = known.get(word);
    if (releases !== undefined) return this.requireRelease(at, `'${word}'`, releases);
    this.unforeseen(code, at, `Unknown ${noun} '${abridged(word)}'`, nearestWord(word, known.keys()));
    return false;
  }
}
