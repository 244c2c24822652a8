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

/** A unified diff that `patch` and `git apply` take. Only the lines near the edits are compared. */
export function formatDiff(file: string, text: string, edits: readonly TextEdit[], colors: Colors): string {
  if (!edits.length) return '';
  const output = [colors.bold(`--- ${file}`), colors.bold(`+++ ${file}`)];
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
      output.push(colors.cyan(`@@ -${from},${hunk.oldLines} +${to},${hunk.newLines} @@`));
      for (const line of hunk.lines) output.push(painted(line, colors));
    }
    [offset, oldLine, newLine] = [end, oldLine + skipped + oldLines, newLine + skipped + newLines];
  }
  return `${output.join('\n')}\n`;
}

function painted(line: string, colors: Colors): string {
  if (!colors.isColorSupported) return line;
  const shown = printable(line.replace(/\r$/, ''));
  return line[0] === '-' ? colors.red(shown) : line[0] === '+' ? colors.green(shown) : shown;
}
