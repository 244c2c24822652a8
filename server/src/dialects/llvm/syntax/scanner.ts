import { INVALID } from '../../../syntax/lowered-grammar';
import type { TokenBuffer } from '../../../syntax/tokens';
import { anyOf, endOfMatch } from '../../../text/patterns';
import { grammar, Kind, kindOf } from './grammar';
import { SECTION_LOOKAHEAD, sectionAt, Seen } from './sections';
import { endOfMultilineString, lineEndAfter } from './strings';

// Enums, because the bundler writes their values into the loops below.
const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Exclamation = 0x21,
  Quote = 0x22,
  Hash = 0x23,
  Dollar = 0x24,
  Percent = 0x25,
  Star = 0x2a,
  Slash = 0x2f,
  Colon = 0x3a,
  Semicolon = 0x3b,
  At = 0x40,
  Caret = 0x5e,
  LowerB = 0x62,
  LowerI = 0x69,
  LowerX = 0x78,
  FirstNonAscii = 0x80,
}

/** What a character can be part of. */
const enum Part {
  Number = 1,
  Word = 2,
  Name = 4,
  MetadataName = 8,
}

const PARTS = Uint8Array.from({ length: 256 }, (_, code) => {
  const has = (pattern: RegExp, part: Part): number => (pattern.test(String.fromCharCode(code)) ? part : 0);
  return (
    has(/\d/, Part.Number) | has(/\w/, Part.Word) | has(/[-\w$.]/, Part.Name) | has(/[-\w$.\\]/, Part.MetadataName)
  );
});

const PUNCTUATION = new Uint16Array(256);
for (const mark of '=,()[]{}<>|:') PUNCTUATION[mark.charCodeAt(0)] = kindOf(mark);

const FLOAT = new RegExp(
  anyOf(
    /[-+]?0x[\da-fA-F]+\.[\da-fA-F]*[pP][-+]?\d+/,
    /(?:0x[KLMHR]?|f0x)[\da-fA-F]+/,
    /[-+]?\d+\.\d*(?:[eE][-+]?\d+)?/,
    /[-+](?:inf|[qs]?nan)(?:\(0x[\da-fA-F]+\))?/,
  ),
  'y',
);
const INTEGER = /[us]0x[\da-fA-F]+|-?\d+/y;
const STRING_TEXT = /[^"\r\n]*/y;
const REST_OF_TOKEN = /[ \t]*[-+\w$.(]*/y;

/** Scanned at a time. Those past the end of a chunk are scanned again for the next. */
const TOKENS_IN_A_BATCH = 32;
/** The kind of a space or a comment. */
const NO_TOKEN = -1;

/** The end of the run of characters, from `from`, that can be part of something. */
function skip(codes: Uint8Array, part: Part, from: number): number {
  let at = from;
  while (PARTS[codes[at]] & part) at++;
  return at;
}

/** Turns text into tokens, on demand, until the end of the text or of the section. */
export class Scanner {
  /** The furthest offset that a string, a comment or a section made the scanner read. */
  private peeked = 0;
  private kind = NO_TOKEN;
  /** Where a comment first named `split-file`. */
  splitFileAt: number;

  constructor(
    private readonly text: string,
    private readonly codes: Uint8Array,
    public offset: number,
    private readonly tokens: TokenBuffer,
    private readonly state: number,
  ) {
    this.splitFileAt = state & Seen.SplitFile ? -1 : text.length;
  }

  /** Everything that was read lies before this. */
  get seen(): number {
    return Math.max(this.peeked, endOfMatch(REST_OF_TOKEN, this.text, this.offset) + SECTION_LOOKAHEAD);
  }

  /** Pushes some more tokens; false when there are none. */
  advance(): boolean {
    const { codes, tokens } = this;
    const before = tokens.length;
    const { kinds, starts, ends } = tokens.withRoomFor(TOKENS_IN_A_BATCH);
    const last = codes.length - 1;
    let count = before;
    let at = this.offset;
    while (at < last && count < before + TOKENS_IN_A_BATCH) {
      const start = at;
      const code = codes[at++];
      if (code === Char.Space || code === Char.LineFeed) continue;
      let kind = PUNCTUATION[code];
      if (kind === INVALID) {
        if (PARTS[code] & Part.Name) at = this.bare(code, start);
        else if (code === Char.Percent) at = this.name(Kind.localName, start);
        else if (code === Char.Exclamation) at = this.metadata(start);
        else if (!this.startsSection(code, start)) at = this.other(code, start);
        else {
          at = start;
          break;
        }
        kind = this.kind;
        if (kind === NO_TOKEN) continue;
      }
      kinds[count] = kind;
      starts[count] = start;
      ends[count++] = at;
    }
    this.offset = at;
    return (tokens.length = count) > before;
  }

  /** This and the methods below return the end of what they scan, and leave its kind in `kind`. */
  private token(kind: number, end: number): number {
    this.kind = kind;
    return end;
  }

  private startsSection(code: number, at: number): boolean {
    if (code !== Char.Semicolon && code !== Char.Star && code !== Char.Hash && code !== Char.Slash) return false;
    const before = at > 0 ? this.codes[at - 1] : 0;
    if (before !== Char.LineFeed && before !== Char.Return) return false;
    return sectionAt(this.text, at, this.state | (this.splitFileAt < at ? Seen.SplitFile : 0)) !== undefined;
  }

  private other(code: number, start: number): number {
    switch (code) {
      case Char.Tab:
      case Char.Return:
        return this.token(NO_TOKEN, start + 1);
      case Char.At:
        return this.name(Kind.globalName, start);
      case Char.Quote:
        return this.quoted(Kind.string, start, start);
      case Char.Semicolon:
        return this.lineComment(start);
      case Char.Slash:
        return this.blockComment(start);
      case Char.Star:
        return this.token(Kind.star, start + 1);
      case Char.Hash:
        return this.numberedOr(Kind.attributeGroupId, Kind.debugRecordName, Part.Word, start);
      case Char.Caret:
        return this.numberedOr(Kind.summaryId, INVALID, Part.Word, start);
      default:
        return this.text[start] === '\uFEFF' ? this.token(NO_TOKEN, start + 1) : this.number(start);
    }
  }

  private lineComment(start: number): number {
    const end = lineEndAfter(this.text, start);
    if (this.splitFileAt > start && /RUN:.*\bsplit-file\b/.test(this.text.slice(start, end))) this.splitFileAt = start;
    return this.token(NO_TOKEN, end);
  }

  private blockComment(start: number): number {
    const { text } = this;
    if (!text.startsWith('/*', start)) return this.token(INVALID, start + 1);
    const close = this.peeked > text.length ? -1 : text.indexOf('*/', start + 2);
    if (close >= 0) return this.token(NO_TOKEN, close + 2);
    this.peeked = text.length + 1;
    return this.token(INVALID, start + 2);
  }

  /** A sigil, then a number or else a name. */
  private numberedOr(numbered: number, named: number, part: Part, start: number): number {
    const digitsEnd = skip(this.codes, Part.Number, start + 1);
    if (digitsEnd > start + 1) return this.token(numbered, digitsEnd);
    const end = skip(this.codes, part, start + 1);
    return this.token(end > start + 1 ? named : INVALID, end);
  }

  private name(kind: number, start: number): number {
    const isQuoted = this.codes[start + 1] === Char.Quote;
    return isQuoted ? this.quoted(kind, start, start + 1) : this.numberedOr(kind, kind, Part.Name, start);
  }

  private metadata(start: number): number {
    const { codes } = this;
    let digits = start + 1;
    while (codes[digits] === Char.Space || codes[digits] === Char.Tab) digits++;
    const digitsEnd = skip(codes, Part.Number, digits);
    if (digitsEnd > digits) return this.token(Kind.metadataId, digitsEnd);
    const end = skip(codes, Part.MetadataName, start + 1);
    return this.token(end > start + 1 ? Kind.metadataName : Kind.exclamation, end);
  }

  private quoted(kind: number, start: number, quote: number): number {
    const { text, codes } = this;
    let end = endOfMatch(STRING_TEXT, text, quote + 1) + 1;
    if (codes[end - 1] !== Char.Quote) {
      const multiline = endOfMultilineString(text, end - 1);
      this.peeked = Math.max(this.peeked, multiline.seen);
      if (!multiline.isClosed) return this.token(INVALID, multiline.end);
      end = multiline.end;
    }
    const isLabel = kind === Kind.string && codes[end] === Char.Colon;
    return isLabel ? this.token(Kind.labelName, end + 1) : this.token(kind, end);
  }

  /** A token that starts like a name: a label, a word, a type or a number. */
  private bare(code: number, start: number): number {
    const { text, codes } = this;
    // Most tokens come here, and three calls of `skip` would cost more than the loops.
    const parts = PARTS;
    let at = start + 1;
    while (parts[codes[at]] & Part.Number) at++;
    const digitsEnd = at;
    while (parts[codes[at]] & Part.Word) at++;
    const wordEnd = at;
    while (parts[codes[at]] & Part.Name) at++;
    const nameEnd = at;
    if (codes[nameEnd] === Char.Colon) return this.token(Kind.labelName, nameEnd + 1);
    if (PARTS[code] & Part.Number)
      return digitsEnd === nameEnd ? this.token(Kind.integer, nameEnd) : this.number(start);
    if (code === Char.Dollar) return this.name(Kind.comdatName, start);
    if (!(PARTS[code] & Part.Word))
      return text.startsWith('...', start) ? this.token(Kind.ellipsis, start + 3) : this.number(start);
    if (digitsEnd > start + 1) {
      if (code === Char.LowerI) return this.token(Kind.integerType, digitsEnd);
      if (code === Char.LowerB && digitsEnd === wordEnd) return this.token(Kind.byteType, digitsEnd);
      if (codes[digitsEnd] === Char.LowerX && /^[usf]0x[\da-fA-F]/.test(text.slice(start, start + 4)))
        return this.number(start);
    }
    return this.token(grammar.lexicon.wordKindAt(codes, start, wordEnd), wordEnd);
  }

  private number(start: number): number {
    const { text, codes } = this;
    const floatEnd = endOfMatch(FLOAT, text, start);
    if (floatEnd > start) return this.token(Kind.floatLiteral, floatEnd);
    const integerEnd = endOfMatch(INTEGER, text, start);
    if (integerEnd > start) return this.token(Kind.integer, integerEnd);
    let end = skip(codes, Part.Name, start + 1);
    while (codes[end] >= Char.FirstNonAscii) end++;
    return this.token(INVALID, end);
  }
}
