import { type TextEdit, replace } from '../../../text/edit';
import { indentationAt, nextLineAfter, skipBlanks } from '../../../text/layout';
import { lineAround } from '../../../text/line-index';
import type { Block } from '../model/function';

/**
 * Mesa aligns the lines of a block with the operations of its definitions. These edits lay out a block that has lost
 * its last definition as Mesa would: without that padding, and on one line if it is empty.
 */
export function unpad(text: string, block: Block): TextEdit[] {
  const margin = indentationAt(text, block.start);
  if (!block.name || margin === undefined) return [];
  const colon = block.name.end + 1;
  const predecessors = skipBlanks(text, colon);
  const successorsLine = nextLineAfter(text, lineAround(text, block.end).end) ?? text.length;
  const successors = skipBlanks(text, successorsLine);
  if (!text.startsWith('// preds:', predecessors) || !text.startsWith('// succs:', successors)) return [];

  const kept = block.instructions.filter(({ result }) => !result);
  const labelEnd = lineAround(text, colon).end;
  const isBare = !kept.length && !/\/[/*]/.test(text.slice(labelEnd, successors));
  const gap = replace({ start: colon, end: predecessors }, isBare ? '  ' : '');
  if (isBare) return [gap, replace({ start: labelEnd, end: successors + '//'.length }, ',')];
  const indented = (start: number): TextEdit[] => {
    const blanks = indentationAt(text, start);
    return blanks === undefined ? [] : [replace({ start: start - blanks.length, end: start }, margin)];
  };
  return [gap, ...kept.flatMap(({ start }) => indented(start)), ...indented(successors)];
}
