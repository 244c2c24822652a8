import type { TextEdit } from './edit';
import { lastAtOrBefore } from './span';

/** A stretch that the current text has kept from the original. */
interface Kept {
  readonly original: number;
  readonly current: number;
  readonly length: number;
}

/** Follows a text through rounds of edits, so that they can be told as edits to the original. */
export class EditHistory {
  private kept: readonly Kept[];

  constructor(private readonly originalLength: number) {
    this.kept = [{ original: 0, current: 0, length: originalLength }];
  }

  /** `edits` are to the current text. */
  record(edits: readonly TextEdit[]): void {
    const kept: Kept[] = [];
    let next = 0;
    let shift = 0;
    for (const { original, current, length } of this.kept) {
      for (let from = current; from < current + length;) {
        const edit: TextEdit | undefined = edits[next];
        const to = Math.min(edit?.start ?? Infinity, current + length);
        if (to > from) kept.push({ original: original + from - current, current: from + shift, length: to - from });
        if (!edit || edit.end > current + length) break;
        shift += edit.text.length - (edit.end - edit.start);
        from = Math.max(from, edit.end);
        next++;
      }
    }
    this.kept = kept;
  }

  /** New text maps to the place where it was put. */
  originalOffset(offset: number): number {
    const piece: Kept | undefined = this.kept[lastAtOrBefore(this.kept.length, (at) => this.kept[at].current, offset)];
    return piece ? piece.original + Math.min(offset - piece.current, piece.length) : 0;
  }

  /** The edits that turn the original into `text`, the current text. */
  editsTo(text: string): TextEdit[] {
    const edits: TextEdit[] = [];
    let [start, from] = [0, 0];
    for (const piece of [...this.kept, { original: this.originalLength, current: text.length, length: 0 }]) {
      if (piece.original > start || piece.current > from)
        edits.push({ start, end: piece.original, text: text.slice(from, piece.current) });
      [start, from] = [piece.original + piece.length, piece.current + piece.length];
    }
    return edits;
  }
}
