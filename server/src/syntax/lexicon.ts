import { WordTable } from '../text/word-table';
import { BRACKETS, type LoweredGrammar } from './lowered-grammar';

/** The token kinds of a grammar, for its scanner. */
export class Lexicon {
  readonly names: readonly string[];
  readonly keywords: readonly string[];
  /** The kind of a word that is no keyword. */
  readonly word: number;
  /** By kind: 1 for an opening bracket, -1 for a closing one, else 0. */
  readonly nesting: Int8Array;
  private readonly kinds: ReadonlyMap<string, number>;
  private readonly keywordKinds: WordTable<number>;

  constructor({ tokenNames, firstKeyword }: LoweredGrammar) {
    this.names = tokenNames;
    this.keywords = tokenNames.slice(firstKeyword);
    this.word = firstKeyword - 1;
    this.kinds = new Map(tokenNames.map((name, kind) => [name, kind]));
    const closers = Object.values(BRACKETS);
    this.nesting = Int8Array.from(tokenNames, (name) => +Object.hasOwn(BRACKETS, name) - +closers.includes(name));
    this.keywordKinds = new WordTable(this.keywords.map((keyword) => [keyword, this.kind(keyword)]));
  }

  /** The kind of a token rule, a keyword or a punctuation mark that the grammar names. */
  kind(name: string): number {
    const kind = this.kinds.get(name);
    if (kind === undefined) throw new Error(`The grammar has no token '${name}'`);
    return kind;
  }

  /** The kind of a word: its keyword's, else `word`. */
  wordKind(word: string): number {
    const kind = this.kinds.get(word) ?? 0;
    return kind > this.word ? kind : this.word;
  }

  /** The same for the word between two offsets. */
  wordKindAt(codes: Uint8Array, start: number, end: number): number {
    return this.keywordKinds.get(codes, start, end) ?? this.word;
  }
}
