const hashOf = (text: string, start: number, end: number): number =>
  text.charCodeAt(start) * 961 + text.charCodeAt(end - 1) * 31 + (end - start) * 131;

/** A map from words that are looked up where they stand in a text, so that no string is cut out or hashed whole. */
export class WordTable<Value> {
  /** Open-addressed. An empty word marks a free slot. */
  private readonly words: string[];
  private readonly values: Value[];
  private readonly mask: number;

  constructor(entries: readonly (readonly [word: string, value: Value])[]) {
    const size = 2 ** Math.ceil(Math.log2(4 * entries.length + 1));
    this.mask = size - 1;
    this.words = new Array<string>(size).fill('');
    this.values = new Array<Value>(size);
    for (const [word, value] of entries) {
      let slot = hashOf(word, 0, word.length) & this.mask;
      while (this.words[slot]) slot = (slot + 1) & this.mask;
      this.words[slot] = word;
      this.values[slot] = value;
    }
  }

  get(text: string, start: number, end: number): Value | undefined {
    const { words, mask } = this;
    for (let slot = hashOf(text, start, end) & mask; words[slot].length; slot = (slot + 1) & mask) {
      const word = words[slot];
      if (word.length !== end - start) continue;
      let at = 0;
      while (at < word.length && word.charCodeAt(at) === text.charCodeAt(start + at)) at++;
      if (at === word.length) return this.values[slot];
    }
    return undefined;
  }
}
