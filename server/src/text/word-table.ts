import { codesOf } from './codes';

const hashOf = (codes: Uint8Array, start: number, end: number): number =>
  codes[start] * 961 + codes[end - 1] * 31 + (end - start) * 131;

/** A map from words that are looked up where they stand in a text's codes, so that no string is cut out or hashed. */
export class WordTable<Value> {
  /** Open-addressed. An empty word marks a free slot. */
  private readonly words: Uint8Array[];
  private readonly values: Value[];
  private readonly mask: number;

  constructor(entries: readonly (readonly [word: string, value: Value])[]) {
    const size = 2 ** Math.ceil(Math.log2(4 * entries.length + 1));
    this.mask = size - 1;
    this.words = new Array<Uint8Array>(size).fill(new Uint8Array());
    this.values = new Array<Value>(size);
    for (const [text, value] of entries) {
      const word = codesOf(text).subarray(0, text.length);
      let slot = hashOf(word, 0, word.length) & this.mask;
      while (this.words[slot].length) slot = (slot + 1) & this.mask;
      this.words[slot] = word;
      this.values[slot] = value;
    }
  }

  get(codes: Uint8Array, start: number, end: number): Value | undefined {
    const { words, mask } = this;
    for (let slot = hashOf(codes, start, end) & mask; words[slot].length; slot = (slot + 1) & mask) {
      const word = words[slot];
      if (word.length !== end - start) continue;
      let at = 0;
      while (at < word.length && word[at] === codes[start + at]) at++;
      if (at === word.length) return this.values[slot];
    }
    return undefined;
  }
}
