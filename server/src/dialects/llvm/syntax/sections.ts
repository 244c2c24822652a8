import { endOfMatch, matchesAt } from '../../../text/patterns';
import { lineEndAfter } from './strings';

/**
 * Why a file holds more than one module. A `snapshot` is what a pass printed, and may leave things out. A `module` is a
 * whole one among other text. A `part` belongs to a test for `split-file`.
 */
export type SectionKind = 'snapshot' | 'module' | 'part';

export interface Section {
  readonly kind: SectionKind;
  /** Just past the line that starts it. */
  readonly bodyStart: number;
  /** False for a part in another language. */
  readonly isIr: boolean;
}

/** The bits of the state between chunks: what the text so far has shown the file to be. */
export const enum Seen {
  /** A RUN line that names `split-file`. */
  SplitFile = 1,
  /** Text that is no IR, so that more of it is no slip. */
  OtherText = 2,
  /** The banner of a pass. */
  Banner = 4,
}

/** A coloured diagnostic resets the colour after its last line end. */
const RESET = String.raw`(?:\x1b\[0m)?`;
const BANNER = String.raw`${RESET}(?:[;#] )?\*\*\* (?:IR (?:Dump|Pass|Deleted)|Dump of (?:Module )?IR|Final LLVM Code|Code after LSR)\b`;
const MODULE = `${RESET}; ModuleID = `;
const PART = String.raw`(?:[;#]|//)--- (?=\S)`;
const [BANNER_HERE, MODULE_HERE, PART_HERE] = [BANNER, MODULE, PART].map((source) => new RegExp(source, 'y'));
const MODULE_BELOW = new RegExp(String.raw`\s{1,8}${MODULE}`, 'y');
/** More than any of these patterns reads. */
export const SECTION_LOOKAHEAD = 32;

/** The section that the line at `offset` starts, if any. */
export function sectionAt(text: string, offset: number, state: number): Section | undefined {
  if (matchesAt(BANNER_HERE, text, offset)) {
    const bodyStart = lineEndAfter(text, endOfMatch(MODULE_BELOW, text, lineEndAfter(text, offset)));
    return { kind: 'snapshot', bodyStart, isIr: true };
  }
  if (state & Seen.OtherText && matchesAt(MODULE_HERE, text, offset))
    return { kind: state & Seen.Banner ? 'snapshot' : 'module', bodyStart: lineEndAfter(text, offset), isIr: true };
  if (!(state & Seen.SplitFile && matchesAt(PART_HERE, text, offset))) return undefined;
  const bodyStart = lineEndAfter(text, offset);
  return { kind: 'part', bodyStart, isIr: text.slice(offset, bodyStart).trimEnd().endsWith('.ll') };
}

export function stateIn({ kind }: Section, before: number): number {
  if (kind === 'part') return Seen.SplitFile;
  return kind === 'snapshot' ? before | Seen.OtherText | Seen.Banner : before;
}

/** Makes a search for the next line that starts a section, or as one of `others`. It gives the text's end for none. */
export function lineFinder(...others: string[]): (text: string, offset: number, state: number) => number {
  const patterns: RegExp[] = [];
  return (text, offset, state) => {
    const pattern = (patterns[state] ??= new RegExp(`[\\r\\n](?:${[...startsIn(state), ...others].join('|')})`, 'g'));
    pattern.lastIndex = offset;
    return (pattern.exec(text)?.index ?? text.length - 1) + 1;
  };
}

const startsIn = (state: number): string[] => [
  BANNER,
  ...(state & Seen.OtherText ? [MODULE] : []),
  ...(state & Seen.SplitFile ? [PART] : []),
];

export const nextSectionStart = lineFinder();
