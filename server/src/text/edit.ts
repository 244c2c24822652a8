import { lastStartingBy, type Span } from './span';

/** Replaces a span with new text. A list of edits is sorted, and none overlaps another. */
export interface TextEdit extends Span {
  readonly text: string;
}

export const replace = (span: Span, text: string): TextEdit => ({ start: span.start, end: span.end, text });
export const insert = (offset: number, text: string): TextEdit => ({ start: offset, end: offset, text });
export const shiftedEdit = (edit: TextEdit, by: number): TextEdit => ({
  start: edit.start + by,
  end: edit.end + by,
  text: edit.text,
});

/** Insertions at one offset keep their order, and come before a replacement that starts there. */
export const sortEdits = (edits: TextEdit[]): TextEdit[] => edits.sort((a, b) => a.start - b.start || a.end - b.end);

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const edit of edits) {
    if (edit.start < copied) throw new Error(`Edits overlap at offset ${edit.start}`);
    pieces.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  pieces.push(text.slice(copied));
  return pieces.join('');
}

/** Adds `lesser` edits to `edits`, but for those in text that `edits` replace anyway. */
export function mergeEdits(edits: TextEdit[], lesser: readonly TextEdit[]): TextEdit[] {
  const replaced = sortEdits(edits.filter(({ start, end }) => end > start));
  const isCovered = ({ start, end }: Span): boolean => (lastStartingBy(replaced, end - 1)?.end ?? 0) > start;
  return sortEdits(edits.concat(lesser.filter((edit) => !isCovered(edit))));
}

/** The one edit that turns `before` into `after` and leaves their common start and end alone. */
export function differenceOf(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (
    head + tail < shorter &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
