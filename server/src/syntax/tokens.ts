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
    /** By kind: 1 if some token has it. */
    private readonly present: Uint8Array,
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

  /** Costs nothing, so a pass can ask before it looks for something rare. */
  has(kind: number): boolean {
    return this.present[kind] === 1;
  }

  hasAny(kinds: readonly number[]): boolean {
    for (let at = 0; at < kinds.length; at++) if (this.present[kinds[at]]) return true;
    return false;
  }

  /** The tokens of one kind. The search is native, and several times faster than a loop over all kinds. */
  indicesOf(kind: number): number[] {
    const indices: number[] = [];
    if (!this.has(kind)) return indices;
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

/** Where a scanner puts the tokens of one chunk, and says where its statements start. Offsets count in the text that it scans. */
export class TokenBuffer {
  kinds = new Uint16Array(1024);
  starts = new Int32Array(1024);
  ends = new Int32Array(1024);
  length = 0;
  /** The first token of each statement, and the grammar rule that it must match. It runs to the next one. */
  cuts: number[] = [];
  cutRules: string[] = [];

  constructor(private readonly kindCount: number) {}

  clear(): void {
    this.length = 0;
    this.cuts = [];
    this.cutRules = [];
  }

  push(kind: number, start: number, end: number): void {
    if (this.length === this.kinds.length) this.grow();
    this.kinds[this.length] = kind;
    this.starts[this.length] = start;
    this.ends[this.length++] = end;
  }

  /** For a scanner that fills the arrays itself. They stay the same objects for that many more tokens. */
  withRoomFor(count: number): this {
    while (this.length + count > this.kinds.length) this.grow();
    return this;
  }

  cut(token: number, rule: string): void {
    this.cuts.push(token);
    this.cutRules.push(rule);
  }

  /** The first `count` tokens, for a chunk with this text that starts at `origin`. */
  take(count: number, text: string, codes: Uint8Array, origin: number): Tokens {
    // Each buffer costs more than the tokens of a small function do, so all share one.
    const memory = new ArrayBuffer(10 * count + this.kindCount);
    const starts = new Int32Array(memory, 0, count);
    const ends = new Int32Array(memory, 4 * count, count);
    const kinds = new Uint16Array(memory, 8 * count, count);
    const present = new Uint8Array(memory, 10 * count);
    for (let index = 0; index < count; index++) {
      starts[index] = this.starts[index] - origin;
      ends[index] = this.ends[index] - origin;
      present[(kinds[index] = this.kinds[index])] = 1;
    }
    return new Tokens(text, codes, kinds, starts, ends, present);
  }

  private grow(): void {
    const { kinds, starts, ends } = this;
    const { length } = kinds;
    (this.kinds = new Uint16Array(length * 2)).set(kinds);
    (this.starts = new Int32Array(length * 2)).set(starts);
    (this.ends = new Int32Array(length * 2)).set(ends);
  }
}
