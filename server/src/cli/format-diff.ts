import { structuredPatch } from 'diff';
import { applyEdits, shiftedEdit, type TextEdit } from '../text/edit';
import { printable, type Colors } from './terminal';

const CONTEXT_LINES = 3;
/** Past this a window is shown as wholly replaced, since finding the shortest diff is quadratic. */
const LONGEST_SEARCH = 2000;

/** Whole lines around some edits, with their context. */
interface Window {
  readonly start: number;
  end: number;
  readonly edits: TextEdit[];
}

function windowsOf(text: string, edits: readonly TextEdit[]): Window[] {
  const windows: Window[] = [];
  for (const edit of edits) {
    let [start, end] = [edit.start + 1, edit.end];
    for (let line = 0; line <= CONTEXT_LINES; line++) {
      start = start > 1 ? text.lastIndexOf('\n', start - 2) + 1 : 0;
      end = text.indexOf('\n', end) + 1 || text.length;
    }
    if (start > (windows.at(-1)?.end ?? -1)) windows.push({ start, end, edits: [] });
    const last = windows.at(-1)!;
    last.end = end;
    last.edits.push(edit);
  }
  return windows;
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const marked = (mark: string, text: string): string[] =>
  linesOf(text).flatMap((line) =>
    line.endsWith('\n') ? [mark + line.slice(0, -1)] : [mark + line, '\\ No newline at end of file'],
  );

/** The lines of a unified diff. Only the text near the edits is compared. */
export function unifiedDiff(name: string, text: string, edits: readonly TextEdit[]): string[] {
  const output = [`--- ${name}`, `+++ ${name}`];
  let [offset, oldLine, newLine] = [0, 0, 0];
  for (const { start, end, edits: inside } of windowsOf(text, edits)) {
    const skipped = linesOf(text.slice(offset, start)).length;
    const before = text.slice(start, end);
    const after = applyEdits(
      before,
      inside.map((edit) => shiftedEdit(edit, -start)),
    );
    const [oldLines, newLines] = [linesOf(before).length, linesOf(after).length];
    const hunks = structuredPatch('', '', before, after, '', '', {
      context: CONTEXT_LINES,
      maxEditLength: LONGEST_SEARCH,
    })?.hunks ?? [
      { oldStart: 1, newStart: 1, oldLines, newLines, lines: [...marked('-', before), ...marked('+', after)] },
    ];
    for (const hunk of hunks) {
      const [from, to] = [oldLine + skipped + hunk.oldStart, newLine + skipped + hunk.newStart];
      output.push(`@@ -${from},${hunk.oldLines} +${to},${hunk.newLines} @@`);
      for (const line of hunk.lines) output.push(line);
    }
    [offset, oldLine, newLine] = [end, oldLine + skipped + oldLines, newLine + skipped + newLines];
  }
  return output;
}

export function paintDiff(lines: readonly string[], { bold, cyan, green, red }: Colors): string {
  const paints: Partial<Record<string, Colors['red']>> = { '@': cyan, '-': red, '+': green };
  return lines
    .map((line, index) => {
      const paint = index < 2 ? bold : (paints[line[0]] ?? String);
      return `${paint(printable(line.replace(/\r$/, '')))}\n`;
    })
    .join('');
}
