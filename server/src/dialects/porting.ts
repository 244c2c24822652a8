import type { Rewritten } from '../rewrite/fixed-point';
import type { Problem } from '../text/problem';

/** The releases of a dialect's producer that a document can be respelt for. */
export interface Porting {
  /** Oldest first. */
  readonly releases: readonly number[];
  /** The key of the option that names the release a document is for, or else is `auto`. */
  readonly option: string;
  nameOf(release: number): string;
  /** Why nothing can be ported to a release. */
  complaintAbout(release: number): string | undefined;
}

/** Each entry of `applied` names a kind of change in place of a rule. */
export interface Ported extends Rewritten {
  /** What the release cannot say, at its place in the original. With any, the rest is of no use. */
  readonly obstacles: readonly Problem[];
}
