import type { Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { applyEdits, shiftedEdit, type TextEdit } from '../text/edit';
import { lastAtOrBefore } from '../text/span';

const PAGE_SIZE = 32_768;

/** Whole lines of the document. */
interface Page {
  readonly lines: TextDocument;
  readonly lineEnds: number;
  start: number;
  firstLine: number;
}

/** Searching is several times faster than `lineCount`, which most pages then never need. */
function lineEndsIn(lines: TextDocument): number {
  const text = lines.getText();
  if (text.includes('\r')) return lines.lineCount - 1;
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

function paginate(text: string): Page[] {
  const pages: Page[] = [];
  let start = 0;
  do {
    const end = text.indexOf('\n', start + PAGE_SIZE) + 1 || text.length;
    const lines = TextDocument.create('', '', 0, text.slice(start, end));
    pages.push({ lines, lineEnds: lineEndsIn(lines), start: 0, firstLine: 0 });
    start = end;
  } while (start < text.length);
  return pages;
}

/** Translates between offsets and positions. A `TextDocument` copies all its text on each edit, so each holds a page. */
export class LineMap {
  private pages: Page[];

  constructor(text: string) {
    this.pages = paginate(text);
    this.number();
  }

  offsetAt({ line, character }: Position): number {
    const { lines, start, firstLine } = this.pages[this.indexBy('firstLine', line)];
    return start + lines.offsetAt({ line: line - firstLine, character });
  }

  positionAt(offset: number): Position {
    const { lines, start, firstLine } = this.pages[this.indexBy('start', offset)];
    const { line, character } = lines.positionAt(offset - start);
    return { line: firstLine + line, character };
  }

  edit(edits: readonly TextEdit[]): void {
    const { pages } = this;
    const [first, last] = [this.indexBy('start', edits[0].start), this.indexBy('start', edits.at(-1)!.end)];
    const before = pages.slice(first, last + 1).map(({ lines }) => lines.getText());
    const after = applyEdits(
      before.join(''),
      edits.map((edit) => shiftedEdit(edit, -pages[first].start)),
    );
    this.pages = [...pages.slice(0, first), ...paginate(after), ...pages.slice(last + 1)];
    this.number();
  }

  private indexBy(key: 'start' | 'firstLine', value: number): number {
    return Math.max(
      0,
      lastAtOrBefore(this.pages.length, (index) => this.pages[index][key], value),
    );
  }

  private number(): void {
    let [start, firstLine] = [0, 0];
    for (const page of this.pages) {
      Object.assign(page, { start, firstLine });
      start += page.lines.getText().length;
      firstLine += page.lineEnds;
    }
  }
}
