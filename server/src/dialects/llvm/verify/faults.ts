import type { Problem, Related } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { Releases } from '../vocabulary/releases';

export type Code =
  | 'syntax'
  | 'undefined-name'
  | 'duplicate-name'
  | 'numbering'
  | 'type'
  | 'control-flow'
  | 'phi-edges'
  | 'dominance'
  | 'invalid'
  | 'unknown-word'
  | 'llvm-version';

/** Something wrong, as plain data. Every check hands these to `Report.add`. */
export interface Fault {
  readonly at: Span;
  readonly message: string;
  /** `invalid` when absent. */
  readonly code?: Code;
  /** Every release when absent. The report then decides between an error, a warning and nothing. */
  readonly rejectedBy?: Releases;
  /** For what no release rejects. */
  readonly severity?: 'warning' | 'hint';
  /** It is told whatever else is wrong with its statement, and hides nothing that follows. */
  readonly standsAlone?: boolean;
  readonly related?: Related | readonly Related[];
  readonly suggestion?: string;
  readonly tag?: Problem['tag'];
}

/** A check that finds nothing gives `false` or nothing. */
export type MaybeFault = Fault | false | undefined;

/** A fault without its place, or just its message, from a check that does not know where its subject is written. */
export type Complaint = Pick<Fault, 'message' | 'rejectedBy'> | string | false | undefined;

export function faultAt(at: Span, complaint: Complaint, related?: Related): MaybeFault {
  if (!complaint) return undefined;
  return typeof complaint === 'string' ? { at, message: complaint, related } : { at, ...complaint, related };
}
