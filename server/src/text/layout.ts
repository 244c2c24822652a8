/** Edits that respect the lines around them. None reads further than the blanks next to its span. */
import type { TextEdit } from './edit';
import type { Span } from './span';

const isBlank = (character: string | undefined): boolean => character === ' ' || character === '\t';

export function skipBlanks(text: string, offset: number): number {
  let end = offset;
  while (isBlank(text[end])) end++;
  return end;
}

/** The blanks before `offset`, if nothing else stands before it on its line. */
export function indentationAt(text: string, offset: number): string | undefined {
  let start = offset;
  while (isBlank(text[start - 1])) start--;
  return start === 0 || text[start - 1] === '\n' || text[start - 1] === '\r' ? text.slice(start, offset) : undefined;
}

/** The start of the next line, if only blanks stand between `offset` and the end of its line. */
export function nextLineAfter(text: string, offset: number): number | undefined {
  const end = skipBlanks(text, offset);
  if (text.startsWith('\r\n', end)) return end + 2;
  return text[end] === '\n' || text[end] === '\r' ? end + 1 : undefined;
}

/** Deletes a span, with its lines if it has them to itself. A comment after it stays, in its place. */
export function deletion(text: string, span: Span): TextEdit {
  const indentation = indentationAt(text, span.start);
  const nextLine = nextLineAfter(text, span.end);
  return indentation !== undefined && nextLine !== undefined
    ? { start: span.start - indentation.length, end: nextLine, text: '' }
    : { start: span.start, end: skipBlanks(text, span.end), text: '' };
}
