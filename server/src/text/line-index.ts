import { lastAtOrBefore, type Span } from './span';

/** A line and a column, both counted from 0. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** Converts offsets to lines. A line ends at LF, CRLF or a lone CR, as in an editor. */
export class LineIndex {
  private readonly starts: number[] = [0];

  constructor(text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  positionAt(offset: number): Position {
    const line = lastAtOrBefore(this.starts.length, (index) => this.starts[index], offset);
    return { line, character: offset - this.starts[line] };
  }
}

const endsLine = (character: string): boolean => character === '\n' || character === '\r';

/** The line that holds `offset`, without its line end. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  let end = offset;
  while (start > 0 && !endsLine(text[start - 1])) start--;
  while (end < text.length && !endsLine(text[end])) end++;
  return { start, end };
}

/** The line end that a text uses, judged by its first. */
export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';
