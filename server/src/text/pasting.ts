/** What copying from a viewer, a mail or a review puts before every line. */
import type { Span } from './span';

const MARGINS = [
  {
    pattern: /\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]{2,16}Z?[ \t]/,
    cause: 'The lines start with timestamps. Remove them, and irlens can read the rest',
  },
  {
    pattern: /\d{1,9}(?:[ \t]{0,4}[:|│→]|\.?[ \t])/,
    cause: 'The lines start with line numbers. Remove them, and irlens can read the rest',
  },
  {
    pattern: /(?:> ?){1,9}|# \|/,
    cause: 'The lines are quoted. Remove the mark that they start with, and irlens can read the rest',
  },
  {
    pattern: /\+|-(?!-)/,
    cause: "The lines start with '+' or '-', as in a patch. Apply it, and irlens can read the result",
  },
];

/** The source of a pattern for any of them. */
export const MARGIN = `(?:${MARGINS.map(({ pattern }) => pattern.source).join('|')})`;

/** Gives none back, or a long run would be tried at every length. */
const ALL_BLANKS = String.raw`[ \t\u00a0]*(?![ \t\u00a0])`;

/** The source of a pattern for all that may stand before the content of a line. Needs the flag `m`. */
export const LINE_START = `^\\uFEFF?${ALL_BLANKS}(?:${MARGIN}${ALL_BLANKS})?`;

export interface Damage {
  readonly at: Span;
  /** Names the cause, and what to do about it. */
  readonly message: string;
}

/** Makes a search for the first line on which `content` stands behind a margin. */
export function marginFinder(content: string): (text: string) => Damage | undefined {
  const margins = MARGINS.map(({ pattern }) => `(${pattern.source})`).join('|');
  const line = new RegExp(`^\\uFEFF?${ALL_BLANKS}(?:${margins})${ALL_BLANKS}(?:${content})`, 'md');
  return (text) => {
    const groups = line.exec(text)?.indices?.slice(1) ?? [];
    const found = groups.findIndex(Boolean);
    if (found < 0) return undefined;
    const [start, end] = groups[found]!;
    return { at: { start, end }, message: MARGINS[found].cause };
  };
}
