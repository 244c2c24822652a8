import { BRACKETS, type LoweredGrammar } from './lowered-grammar';

const KEYWORD_SLOTS = 2048;

const slotOf = (text: string, start: number, end: number): number =>
  (text.charCodeAt(start) * 961 +
    text.charCodeAt((start + end) >> 1) * 131 +
    text.charCodeAt(end - 1) * 31 +
    end -
    start) %
  KEYWORD_SLOTS;

/** The token kinds of a grammar, for its scanner. */
export class Lexicon {
  readonly names: readonly string[];
  readonly keywords: readonly string[];
  /** The kind of a word that is no keyword. */
  readonly word: number;
  /** By kind: 1 for an opening bracket, -1 for a closing one, else 0. */
  readonly nesting: Int8Array;
  private readonly kinds: ReadonlyMap<string, number>;
  /** An open-addressed table, so that looking up a word allocates no string. */
  private readonly keywordSlots = new Uint16Array(KEYWORD_SLOTS);

  constructor({ tokenNames, firstKeyword }: LoweredGrammar) {
    this.names = tokenNames;
    this.keywords = tokenNames.slice(firstKeyword);
    this.word = firstKeyword - 1;
    this.kinds = new Map(tokenNames.map((name, kind) => [name, kind]));
    const closers = Object.values(BRACKETS);
    this.nesting = Int8Array.from(tokenNames, (name) => +Object.hasOwn(BRACKETS, name) - +closers.includes(name));
    for (const keyword of this.keywords) {
      let slot = slotOf(keyword, 0, keyword.length);
      while (this.keywordSlots[slot]) slot = (slot + 1) % KEYWORD_SLOTS;
      this.keywordSlots[slot] = this.kind(keyword);
    }
  }

  /** The kind of a token rule, a keyword or a punctuation mark that the grammar names. */
  kind(name: string): number {
    const kind = this.kinds.get(name);
    if (kind === undefined) throw new Error(`The grammar has no token '${name}'`);
    return kind;
  }

  /** The kind of the word between two offsets: its keyword's, else `word`. */
  wordKind(text: string, start: number, end: number): number {
    for (let slot = slotOf(text, start, end); this.keywordSlots[slot]; slot = (slot + 1) % KEYWORD_SLOTS) {
      const keyword = this.names[this.keywordSlots[slot]];
      if (keyword.length === end - start && text.startsWith(keyword, start)) return this.keywordSlots[slot];
    }
    return this.word;
  }
}
