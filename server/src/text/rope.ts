import type { TextEdit } from './edit';
import { lastAtOrBefore } from './span';

/** A text in pieces. Copying all of a 10 MB document would cost more than everything else that an edit needs. */
export class Rope {
  readonly length: number;
  private readonly starts: number[] = [];

  constructor(private readonly pieces: readonly string[]) {
    let length = 0;
    for (const piece of pieces) {
      this.starts.push(length);
      length += piece.length;
    }
    this.length = length;
  }

  edited(edits: readonly TextEdit[]): Rope {
    const pieces: string[] = [];
    let copied = 0;
    for (const edit of edits) {
      if (edit.start < copied) throw new Error(`Edits overlap at offset ${edit.start}`);
      this.collect(copied, edit.start, pieces).push(edit.text);
      copied = edit.end;
    }
    return new Rope(this.collect(copied, this.length, pieces));
  }

  slice(start: number, end: number): string {
    return this.collect(start, end, []).join('');
  }

  /** V8 joins strings with `+` lazily: nothing is copied until a character of the result is read. */
  toString(): string {
    return this.pieces.reduce((text, piece) => text + piece, '');
  }

  private collect(start: number, end: number, found: string[]): string[] {
    const { pieces, starts } = this;
    const first = lastAtOrBefore(starts.length, (index) => starts[index], start);
    for (let at = Math.max(first, 0); at < pieces.length && starts[at] < end; at++)
      found.push(pieces[at].slice(Math.max(0, start - starts[at]), end - starts[at]));
    return found;
  }
}
