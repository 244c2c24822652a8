import { lastAtOrBefore, type Span } from '../text/span';

/** The tokens of a chunk, without spaces and comments. Offsets count from the start of `text`. */
export class Tokens {
  constructor(
    readonly text: string,
    /** The text as `codesOf` gives it, for what reads most tokens. */
    readonly codes: Uint8Array,
    readonly kinds: Uint16Array,
    readonly starts: Int32Array,
    readonly ends: Int32Array,
  ) {}

  get length(): number {
    return this.kinds.length;
  }

  textOf(index: number): string {
    return this.text.slice(this.starts[index], this.ends[index]);
  }

  spanOf(index: number): Span {
    return { start: this.starts[index], end: this.ends[index] };
  }

  /** The tokens of one kind. The search is native, and several times faster than a loop over all kinds. */
  indicesOf(kind: number): number[] {
    const indices: number[] = [];
    for (let index = -1; (index = this.kinds.indexOf(kind, index + 1)) >= 0;) indices.push(index);
    return indices;
  }

  /** The last token that starts at or before `offset`, or -1. */
  indexBefore(offset: number): number {
    return lastAtOrBefore(this.length, (index) => this.starts[index], offset);
  }

  startsLine(index: number): boolean {
    return index === 0 || hasLineBreak(this.text, this.ends[index - 1], this.starts[index]);
  }
}

export function hasLineBreak(text: string, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (text[at] === '\n' || text[at] === '\r') return true;
  return false;
}

/** Where a scanner puts the tokens of one chunk. Offsets count in the text that it scans. */
export class TokenBuffer {
  kinds = new Uint16Array(1024);
  starts = new Int32Array(1024);
  ends = new Int32Array(1024);
  length = 0;

  push(kind: number, start: number, end: number): void {
    if (this.length === this.kinds.length) this.grow();
    this.kinds[this.length] = kind;
    this.starts[this.length] = start;
    this.ends[this.length++] = end;
  }

  /** The first `count` tokens, for a chunk with this text that starts at `origin`. */
  take(count: number, text: string, codes: Uint8Array, origin: number): Tokens {
    const starts = this.starts.slice(0, count);
    const ends = this.ends.slice(0, count);
    for (let index = 0; index < count; index++) {
      starts[index] -= origin;
      ends[index] -= origin;
    }
    return new Tokens(text, codes, this.kinds.slice(0, count), starts, ends);
  }

  private grow(): void {
    const { kinds, starts, ends, length } = this;
    (this.kinds = new Uint16Array(length * 2)).set(kinds);
    (this.starts = new Int32Array(length * 2)).set(starts);
    (this.ends = new Int32Array(length * 2)).set(ends);
  }
}
