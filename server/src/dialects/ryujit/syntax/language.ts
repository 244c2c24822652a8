import type { Chunk, Language, Scan, ScanRequest } from '../../../syntax/chunk';
import type { Problem } from '../../../text/problem';
import { shifted, type Span } from '../../../text/span';
import { Cursor } from './cursor';
import { scanDrawnLine, startsWithArt } from './drawn-lines';
import { grammar } from './grammar';
import { scanHeading } from './headings';
import { hiddenNode, partedFromRoot } from './pasting';

/** The line of each of a chunk's statements, without its line end. */
export type DumpChunk = Chunk<readonly Span[]>;

/** Small enough to scan again on a keystroke, and large enough that a long log has few chunks. */
const CHUNK_SIZE = 16_000;

/** The state between chunks, once the user has been told of damage from pasting. */
const HAS_WARNED = 1;

const LINE_END = /\r\n?|\n/g;

interface TextLine extends Span {
  readonly next: number;
}

function lineFrom(text: string, offset: number): TextLine {
  const start = offset === 0 && text[0] === '\uFEFF' ? 1 : offset;
  LINE_END.lastIndex = start;
  const found = LINE_END.exec(text);
  return found ? { start, end: found.index, next: LINE_END.lastIndex } : { start, end: text.length, next: text.length };
}

/** A chunk never ends inside a drawing, or between a heading and the drawing below it. */
function scan({ text, start, state, buffer, reusableAt }: ScanRequest): Scan<readonly Span[]> {
  const cursorOn = (line: Span): Cursor => new Cursor(text.slice(line.start, line.end), line.start, buffer);
  const lines: Span[] = [];
  let problem: Problem | undefined;
  /** The last line that is not blank, if it is drawn and the line above it is not. */
  let root: Span | undefined;
  let isBelowDrawn = false;
  const endAt = (end: number, seen: number, tokenCount: number): Scan<readonly Span[]> => ({
    end,
    seen,
    state: problem ? HAS_WARNED : state,
    tokenCount,
    info: lines,
    problem: problem && { ...problem, at: shifted(problem.at, -start) },
  });

  for (let offset = start; offset < text.length;) {
    const line = lineFrom(text, offset);
    const cursor = cursorOn(line);
    const token = buffer.length;
    const isBlank = cursor.isAtEnd;
    const rule = isBlank ? undefined : scanLine(cursor, () => startsWithArt(cursorOn(lineFrom(text, line.next))));
    const isDue = offset === reusableAt || offset - start >= CHUNK_SIZE;
    if (isDue && !isBlank && rule !== 'DrawnLine') return endAt(offset, lineFrom(text, line.next).next, token);
    const isDrawn = rule === 'DrawnLine';
    if (!isBlank && state !== HAS_WARNED)
      problem ??= isDrawn ? root && partedFromRoot(text, root, line) : hiddenNode(cursor.line, line.start);
    if (!isBlank) root = isDrawn && !isBelowDrawn ? line : undefined;
    isBelowDrawn = isDrawn;
    if (rule) {
      buffer.cut(token, rule);
      lines.push({ start: line.start - start, end: line.end - start });
    }
    offset = line.next;
  }
  return endAt(text.length, text.length, buffer.length);
}

/** The rule that the line must match. Free text has none, and leaves no tokens. */
function scanLine(cursor: Cursor, hasArtBelow: () => boolean): 'DrawnLine' | 'Heading' | undefined {
  if (scanDrawnLine(cursor, hasArtBelow)) return 'DrawnLine';
  cursor.restart();
  return scanHeading(cursor) ? 'Heading' : undefined;
}

export const language: Language<readonly Span[]> = { grammar, scan };
