import { INVALID } from '../../../syntax/lowered-grammar';
import type { TokenBuffer } from '../../../syntax/tokens';
import { grammar, Kind } from './grammar';
import { SECTION_LOOKAHEAD, sectionAt } from './sections';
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
  FirstNonAscii = 0x80,
  ByteOrderMark = 0xfeff,
}

/** What a character can be part of. */
const enum Part {
  Number = 1,
  Word = 2,
  Name = 4,
  MetadataName = 8,
}

const PARTS = Uint8Array.from({ length: Char.FirstNonAscii }, (_, code) => {
  const has = (pattern: RegExp, part: Part): number => (pattern.test(String.fromCharCode(code)) ? part : 0);
  return (
    has(/\d/, Part.Number) | has(/\w/, Part.Word) | has(/[-\w$.]/, Part.Name) | has(/[-\w$.\\]/, Part.MetadataName)
  );
});

const PUNCTUATION = new Uint16Array(Char.FirstNonAscii);
for (const mark of '=,()[]{}<>|:') PUNCTUATION[mark.charCodeAt(0)] = grammar.lexicon.kind(mark);

const FLOAT = new RegExp(
  [
    /[-+]?0x[\da-fA-F]+\.[\da-fA-F]*[pP][-+]?\d+/,
    /(?:0x[KLMHR]?|f0x)[\da-fA-F]+/,
    /[-+]?\d+\.\d*(?:[eE][-+]?\d+)?/,
    /[-+](?:inf|[qs]?nan)(?:\(0x[\da-fA-F]+\))?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);
const INTEGER = /[us]0x[\da-fA-F]+|-?\d+/y;
const STRING_TEXT = /[^"\r\n]*/y;
const REST_OF_TOKEN = /[ \t]*[-+\w$.(]*/y;

/** Scanned at a time. Those past the end of a chunk are scanned again for the next. */
const TOKENS_IN_A_BATCH = 16;

/** The end of the run of characters, from `from`, that can be part of something. */
function skip(text: string, part: Part, from: number): number {
  let at = from;
  for (const { length } = text; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= Char.FirstNonAscii || !(PARTS[code] & part)) break;
  }
  return at;
}

function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Reading past the end of a string would make V8 give up its fast code. */
const codeAt = (text: string, at: number): number => (at < text.length ? text.charCodeAt(at) : 0);

/** Turns text into tokens, on demand, until the end of the text or of the section. */
export class Scanner {
  /** The furthest offset that a string, a comment or a section made the scanner read. */
  private peeked = 0;
  /** Where a comment first named `split-file`. */
  splitFileAt: number;

  constructor(
    private readonly text: string,
    public offset: number,
    private readonly tokens: TokenBuffer,
    hasParts: boolean,
  ) {
    this.splitFileAt = hasParts ? -1 : text.length;
  }

  /** Everything that was read lies before this. */
  get seen(): number {
    return Math.max(this.peeked, endOfMatch(REST_OF_TOKEN, this.text, this.offset) + SECTION_LOOKAHEAD);
  }

  /** Pushes some more tokens; false when there are none. */
  advance(): boolean {
    const { text, tokens } = this;
    const before = tokens.length;
    let at = this.offset;
    while (at < text.length && tokens.length < before + TOKENS_IN_A_BATCH) {
      const code = text.charCodeAt(at);
      if (code === Char.Space || code === Char.LineFeed) at++;
      else if (code < Char.FirstNonAscii && PUNCTUATION[code]) at = this.push(PUNCTUATION[code], at, at + 1);
      else if (code < Char.FirstNonAscii && PARTS[code] & Part.Name) at = this.bare(code, at);
      else if (code === Char.Exclamation) at = this.metadata(at);
      else if (code === Char.Percent) at = this.name(Kind.localName, at);
      else if (this.startsSection(code, at)) break;
      else at = this.other(code, at);
    }
    this.offset = at;
    return tokens.length > before;
  }

  /** This and the methods below return the end of what they scan. */
  private push(kind: number, start: number, end: number): number {
    this.tokens.push(kind, start, end);
    return end;
  }

  private startsSection(code: number, at: number): boolean {
    if (code !== Char.Semicolon && code !== Char.Star && code !== Char.Hash && code !== Char.Slash) return false;
    const before = at > 0 ? this.text.charCodeAt(at - 1) : 0;
    if (before !== Char.LineFeed && before !== Char.Return) return false;
    return sectionAt(this.text, at, this.splitFileAt < at) !== undefined;
  }

  private other(code: number, start: number): number {
    switch (code) {
      case Char.Tab:
      case Char.Return:
      case Char.ByteOrderMark:
        return start + 1;
      case Char.At:
        return this.name(Kind.globalName, start);
      case Char.Quote:
        return this.quoted(Kind.string, start, start);
      case Char.Semicolon:
        return this.lineComment(start);
      case Char.Slash:
        return this.blockComment(start);
      case Char.Star:
        return this.push(Kind.star, start, start + 1);
      case Char.Hash:
        return this.numberedOr(Kind.attributeGroupId, Kind.debugRecordName, Part.Word, start);
      case Char.Caret:
        return this.numberedOr(Kind.summaryId, INVALID, Part.Word, start);
      default:
        return this.number(start);
    }
  }

  private lineComment(start: number): number {
    const end = lineEndAfter(this.text, start);
    if (this.splitFileAt > start && /RUN:.*\bsplit-file\b/.test(this.text.slice(start, end))) this.splitFileAt = start;
    return end;
  }

  private blockComment(start: number): number {
    const { text } = this;
    if (!text.startsWith('/*', start)) return this.push(INVALID, start, start + 1);
    const close = this.peeked > text.length ? -1 : text.indexOf('*/', start + 2);
    if (close >= 0) return close + 2;
    this.peeked = text.length + 1;
    return this.push(INVALID, start, start + 2);
  }

  /** A sigil, then a number or else a name. */
  private numberedOr(numbered: number, named: number, part: Part, start: number): number {
    const digitsEnd = skip(this.text, Part.Number, start + 1);
    if (digitsEnd > start + 1) return this.push(numbered, start, digitsEnd);
    const end = skip(this.text, part, start + 1);
    return this.push(end > start + 1 ? named : INVALID, start, end);
  }

  private name(kind: number, start: number): number {
    const isQuoted = codeAt(this.text, start + 1) === Char.Quote;
    return isQuoted ? this.quoted(kind, start, start + 1) : this.numberedOr(kind, kind, Part.Name, start);
  }

  private metadata(start: number): number {
    const { text } = this;
    let digits = start + 1;
    while (codeAt(text, digits) === Char.Space || codeAt(text, digits) === Char.Tab) digits++;
    const digitsEnd = skip(text, Part.Number, digits);
    if (digitsEnd > digits) return this.push(Kind.metadataId, start, digitsEnd);
    const end = skip(text, Part.MetadataName, start + 1);
    return this.push(end > start + 1 ? Kind.metadataName : Kind.exclamation, start, end);
  }

  private quoted(kind: number, start: number, quote: number): number {
    const { text } = this;
    let end = endOfMatch(STRING_TEXT, text, quote + 1) + 1;
    if (codeAt(text, end - 1) !== Char.Quote) {
      const multiline = endOfMultilineString(text, end - 1);
      this.peeked = Math.max(this.peeked, multiline.seen);
      if (!multiline.isClosed) return this.push(INVALID, start, multiline.end);
      end = multiline.end;
    }
    const isLabel = kind === Kind.string && codeAt(text, end) === Char.Colon;
    return isLabel ? this.push(Kind.labelName, start, end + 1) : this.push(kind, start, end);
  }

  /** A token that starts like a name: a label, a word, a type or a number. */
  private bare(code: number, start: number): number {
    const { text } = this;
    const digitsEnd = skip(text, Part.Number, start + 1);
    const wordEnd = skip(text, Part.Word, digitsEnd);
    const nameEnd = skip(text, Part.Name, wordEnd);
    if (codeAt(text, nameEnd) === Char.Colon) return this.push(Kind.labelName, start, nameEnd + 1);
    if (PARTS[code] & Part.Number)
      return digitsEnd === nameEnd ? this.push(Kind.integer, start, nameEnd) : this.number(start);
    if (code === Char.Dollar) return this.name(Kind.comdatName, start);
    if (!(PARTS[code] & Part.Word))
      return text.startsWith('...', start) ? this.push(Kind.ellipsis, start, start + 3) : this.number(start);
    if (digitsEnd > start + 1) {
      if (code === Char.LowerI) return this.push(Kind.integerType, start, digitsEnd);
      if (code === Char.LowerB && digitsEnd === wordEnd) return this.push(Kind.byteType, start, digitsEnd);
      if (/^[usf]0x[\da-fA-F]/.test(text.slice(start, start + 4))) return this.number(start);
    }
    return this.push(grammar.lexicon.wordKind(text, start, wordEnd), start, wordEnd);
  }

  private number(start: number): number {
    const { text } = this;
    const floatEnd = endOfMatch(FLOAT, text, start);
    if (floatEnd > start) return this.push(Kind.floatLiteral, start, floatEnd);
    const integerEnd = endOfMatch(INTEGER, text, start);
    if (integerEnd > start) return this.push(Kind.integer, start, integerEnd);
    let end = skip(text, Part.Name, start + 1);
    while (codeAt(text, end) >= Char.FirstNonAscii) end++;
    return this.push(INVALID, start, end);
  }
}
