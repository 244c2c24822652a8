import { matchesAt } from '../../../text/patterns';
import { lineEndAfter } from './strings';

/** Why a file holds more than one module: it is a `-print-after-all` log, or a test for `split-file`. */
export type SectionKind = 'snapshot' | 'part';

export interface Section {
  readonly kind: SectionKind;
  /** Just past the line that starts it. */
  readonly bodyStart: number;
  /** False for machine code, a loop without its function, or a part in another language. */
  readonly isIr: boolean;
}

const SNAPSHOT = String.raw`(?:[;#] )?\*\*\* IR (?:Dump|Pass|Deleted)\b`;
const PART = String.raw`(?:[;#]|//)--- (?=\S)`;
const SNAPSHOT_HERE = new RegExp(SNAPSHOT, 'y');
const PART_HERE = new RegExp(PART, 'y');
const NOT_A_MODULE = /\s{0,8}(?:; Preheader:|; Loop:|# Machine code|Printing <null>|;? ?\(?[Uu]nreachable loop)/y;
/** More than any of these patterns reads. */
export const SECTION_LOOKAHEAD = 32;

/** The section that the line at `offset` starts, if any. Parts count only once a RUN line has named `split-file`. */
export function sectionAt(text: string, offset: number, hasParts: boolean): Section | undefined {
  const isSnapshot = matchesAt(SNAPSHOT_HERE, text, offset);
  if (!isSnapshot && !(hasParts && matchesAt(PART_HERE, text, offset))) return undefined;
  const bodyStart = lineEndAfter(text, offset);
  return isSnapshot
    ? { kind: 'snapshot', bodyStart, isIr: text[offset] !== '#' && !matchesAt(NOT_A_MODULE, text, bodyStart) }
    : { kind: 'part', bodyStart, isIr: text.slice(offset, bodyStart).trimEnd().endsWith('.ll') };
}

/** Where the next section starts, or the end of the text. */
export function nextSectionStart(text: string, offset: number, hasParts: boolean): number {
  const pattern = new RegExp(`[\\r\\n](?:${hasParts ? `${SNAPSHOT}|${PART}` : SNAPSHOT})`, 'g');
  pattern.lastIndex = offset;
  return (pattern.exec(text)?.index ?? text.length - 1) + 1;
}
