import { endOfMatch } from '../../../text/patterns';

/** How far a string may run past its first line. Beyond that its quote counts as never closed. */
const LONGEST_MULTILINE_STRING = 100_000;

const REST_OF_LINE = /[^\r\n]*/y;

export const lineEndAfter = (text: string, offset: number): number => endOfMatch(REST_OF_LINE, text, offset);

/** The end of a string, or of its line if it is not closed, and how far the text was read to decide. */
export interface StringEnd {
  readonly end: number;
  readonly isClosed: boolean;
  readonly seen: number;
}

/**
 * Ends a string whose first line has no closing quote. LLVM lets strings span lines, but nearly always the quote is
 * just being typed, and pairing it with the next one would turn the rest of the file inside out. So the next quote
 * counts only if it reads like a closing one.
 */
export function endOfMultilineString(text: string, lineEnd: number): StringEnd {
  const window = text.slice(lineEnd, lineEnd + LONGEST_MULTILINE_STRING);
  const quote = window.indexOf('"');
  if (quote < 0) return { end: lineEnd, isClosed: false, seen: lineEnd + window.length + 1 };
  const after = lineEnd + quote + 1;
  const restEnd = lineEndAfter(text, after);
  const rest = text.slice(after, restEnd);
  const isClosed = /^[^";]*("[^"]*"[^";]*)*(;.*)?$/s.test(rest.slice(0, 2000)) || /^\s*[,=]\s*"[^"]*$/.test(rest);
  return { end: isClosed ? after : lineEnd, isClosed, seen: restEnd + 1 };
}
