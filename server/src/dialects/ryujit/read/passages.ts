import type { SyntaxNode } from '../../../syntax/node';
import { wordOf, type Word } from '../../../syntax/word';
import type { Span } from '../../../text/span';
import type { Drawing } from '../model/drawing';
import type { DumpChunk } from '../syntax/language';
import { readDrawing, type MatchedLine } from './drawings';

export interface Heading extends Span {
  readonly kind: 'Method' | 'MethodEnd' | 'Phase' | 'PhaseEnd' | 'Step' | 'Block' | 'Statement';
  readonly name: Word;
  /** Of a phase that runs on a method being inlined: the call that it came from. */
  readonly inlinee?: string;
}

/** Drawn lines that follow each other. Most of a log is never looked at closely, so they are read on demand. */
export class Passage implements Span {
  private read?: Drawing;

  constructor(
    readonly start: number,
    readonly end: number,
    private readonly lines: () => MatchedLine[],
  ) {}

  get drawing(): Drawing {
    return (this.read ??= readDrawing(this.lines()));
  }
}

export interface Contents {
  /** That of a statement reaches to the end of its tree. */
  readonly headings: readonly Heading[];
  readonly passages: readonly Passage[];
}

/** A line that the grammar rejects is free text. */
export function readContents({ statements, info: lines, text }: DumpChunk): Contents {
  const headings: Heading[] = [];
  const passages: Passage[] = [];
  const isDrawn = (index: number): boolean => statements[index]?.rule === 'DrawnLine' && !statements[index].isBroken;
  const matched = (index: number): MatchedLine => ({ syntax: statements[index].node!.first, at: lines[index] });
  const followsDirectly = (index: number): boolean =>
    lines[index].start - lines[index - 1].end === (text.startsWith('\r\n', lines[index - 1].end) ? 2 : 1);

  for (let index = 0; index < statements.length; index++) {
    if (statements[index].isBroken) continue;
    if (!isDrawn(index)) {
      headings.push(...readHeading(matched(index)));
      continue;
    }
    const first = index;
    while (isDrawn(index + 1) && followsDirectly(index + 1)) index++;
    const length = index - first + 1;
    const { start } = lines[first];
    const { end } = lines[index];
    passages.push(new Passage(start, end, () => Array.from({ length }, (_, line) => matched(first + line))));
    const above = headings.at(-1);
    if (above?.kind === 'Statement' && above.end === lines[first - 1].end && !text.slice(above.end, start).trim())
      headings[headings.length - 1] = { ...above, end };
  }
  return { headings, passages };
}

/** Older dumps name a block and a statement on one line. */
function readHeading({ syntax, at }: MatchedLine): Heading[] {
  const kind = syntax.rule as Heading['kind'];
  const statementId = wordOf(syntax.find('statementId'));
  const statement: Heading[] = statementId ? [{ ...at, kind: 'Statement', name: statementId }] : [];
  if (kind === 'Statement') return statement;
  const name = wordOf(syntax.find('blockId')) ?? titleOf(syntax.last);
  return [{ ...at, kind, name, inlinee: syntax.find('inlinee')?.text }, ...statement];
}

function titleOf({ start, text }: SyntaxNode): Word {
  const title = text.replace(/ (?:\(MethodHash=\w+\)|\[no changes\])$/, '');
  return { start, end: start + title.length, text: title };
}
