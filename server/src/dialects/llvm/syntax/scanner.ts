import { INVALID } from '../../../syntax/lowered-grammar';
import type { TokenBuffer } from '../../../syntax/tokens';
import { grammar, Kind } from './grammar';
import { sectionAt } from './sections';
import { endOfMultilineString, lineEndAfter } from './strings';

const DIGIT = 1;
const WORD = 2;
const NAME = 4;
const METADATA_NAME = 8;

const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const has = (pattern: RegExp, bit: number): number => (pattern.test(String.fromCharCode(code)) ? bit : 0);
  return has(/\d/, DIGIT) | has(/\w/, WORD) | has(/[-\w$.]/, NAME) | has(/[-\w$.\\]/, METADATA_NAME);
});

const PUNCTUATION = new Uint16Array(128);
for (const mark of '=,*()[]{}<>|:') PUNCTUATION[mark.charCodeAt(0)] = grammar.lexicon.kind(mark);

const [TAB, LF, CR, SPACE, EXCLAMATION, QUOTE, HASH, DOLLAR, PERCENT, STAR, SLASH, COLON, SEMICOLON, AT, CARET] = [
  ...'\t\n\r !"#$%*/:;@^',
].map((character) => character.charCodeAt(0));
const BYTE_ORDER_MARK = 0xfeff;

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
const STRING_END = /["\r\n]|$/g;

/** Turns text into tokens, on demand, until the end of the text or of the section. */
export class Scanner {
  /** The furthest offset that a string or a comment made the scanner read. */
  private peeked = 0;
  /** Where a comment first named `split-file`. */
  splitFileAt: number;

  constructor(
    private readonly text: string,
    public offset: number,
    private readonly tokens: TokenBuffer,
    hasParts: boolean,
  ) {
    this.splitFileAt = hasParts ? -1 : Infinity;
  }

  /** Everything that was read lies before this: no token needs more than its line to be recognised. */
  get seen(): number {
    return Math.max(this.peeked, lineEndAfter(this.text, this.offset) + 1);
  }

  /** Pushes the next token; false when there is none. */
  advance(): boolean {
    const { text } = this;
    for (let at = this.offset; at < text.length;) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === LF || code === CR || code === TAB || code === BYTE_ORDER_MARK) {
        at++;
      } else if (code < 128 && PUNCTUATION[code] && code !== STAR) {
        return this.push(PUNCTUATION[code], at, at + 1);
      } else if (code !== SEMICOLON && code !== SLASH && code !== STAR && code !== HASH) {
        return this.token(code, at);
      } else if (this.startsSection(at)) {
        this.offset = at;
        return false;
      } else {
        const end = this.commentEnd(code, at);
        if (end === at) return this.token(code, at);
        at = end;
      }
    }
    this.offset = text.length;
    return false;
  }

  private startsSection(at: number): boolean {
    const before = this.text.charCodeAt(at - 1);
    return (before === LF || before === CR) && sectionAt(this.text, at, this.splitFileAt < at) !== undefined;
  }

  private commentEnd(code: number, start: number): number {
    const { text } = this;
    if (code === SEMICOLON) {
      const end = lineEndAfter(text, start);
      if (this.splitFileAt > start && /RUN:.*\bsplit-file\b/.test(text.slice(start, end))) this.splitFileAt = start;
      return end;
    }
    if (!text.startsWith('/*', start)) return start;
    const close = this.peeked > text.length ? -1 : text.indexOf('*/', start + 2);
    if (close >= 0) return close + 2;
    this.peeked = text.length + 1;
    return start;
  }

  private push(kind: number, start: number, end: number): true {
    this.tokens.push(kind, start, end);
    this.offset = end;
    return true;
  }

  private is(characterClass: number, at: number): boolean {
    const code = this.text.charCodeAt(at);
    return code < 128 && (CLASSES[code] & characterClass) !== 0;
  }

  private skip(characterClass: number, from: number): number {
    let at = from;
    while (this.is(characterClass, at)) at++;
    return at;
  }

  private token(code: number, start: number): true {
    switch (code) {
      case PERCENT:
        return this.name(Kind.localName, start);
      case AT:
        return this.name(Kind.globalName, start);
      case EXCLAMATION:
        return this.metadata(start);
      case QUOTE:
        return this.quoted(Kind.string, start, start);
      case HASH:
        if (this.is(DIGIT, start + 1)) return this.sigiled(Kind.attributeGroupId, DIGIT, start);
        return this.sigiled(Kind.debugRecordName, WORD, start);
      case CARET:
        return this.sigiled(Kind.summaryId, DIGIT, start);
      case STAR:
        return this.push(PUNCTUATION[STAR], start, start + 1);
      default:
        return this.bare(code, start);
    }
  }

  private sigiled(kind: number, characterClass: number, start: number): true {
    const end = this.skip(characterClass, start + 1);
    return this.push(end > start + 1 ? kind : INVALID, start, end);
  }

  private name(kind: number, start: number): true {
    if (this.text.charCodeAt(start + 1) === QUOTE) return this.quoted(kind, start, start + 1);
    return this.sigiled(kind, this.is(DIGIT, start + 1) ? DIGIT : NAME, start);
  }

  private metadata(start: number): true {
    let digits = start + 1;
    while (this.text.charCodeAt(digits) === SPACE || this.text.charCodeAt(digits) === TAB) digits++;
    if (this.is(DIGIT, digits)) return this.push(Kind.metadataId, start, this.skip(DIGIT, digits));
    const end = this.skip(METADATA_NAME, start + 1);
    return this.push(end > start + 1 ? Kind.metadataName : Kind.exclamation, start, end);
  }

  private quoted(kind: number, start: number, quote: number): true {
    const { text } = this;
    STRING_END.lastIndex = quote + 1;
    let end = STRING_END.exec(text)!.index + 1;
    if (text.charCodeAt(end - 1) !== QUOTE) {
      const multiline = endOfMultilineString(text, end - 1);
      this.peeked = Math.max(this.peeked, multiline.seen);
      if (!multiline.isClosed) return this.push(INVALID, start, multiline.end);
      end = multiline.end;
    }
    const isLabel = kind === Kind.string && text.charCodeAt(end) === COLON;
    return isLabel ? this.push(Kind.labelName, start, end + 1) : this.push(kind, start, end);
  }

  /** A token without a sigil: a label, a word, a type or a number. */
  private bare(code: number, start: number): true {
    const { text } = this;
    const digitsEnd = this.skip(DIGIT, start + 1);
    const wordEnd = this.skip(WORD, digitsEnd);
    const nameEnd = this.is(NAME, start) ? this.skip(NAME, wordEnd) : start;
    if (nameEnd > start && text.charCodeAt(nameEnd) === COLON) return this.push(Kind.labelName, start, nameEnd + 1);
    if (code === DOLLAR) return this.name(Kind.comdatName, start);
    if (this.is(DIGIT, start))
      return digitsEnd === nameEnd ? this.push(Kind.integer, start, digitsEnd) : this.number(start);
    if (!this.is(WORD, start))
      return text.startsWith('...', start) ? this.push(Kind.ellipsis, start, start + 3) : this.number(start);
    if (digitsEnd > start + 1) {
      if (text[start] === 'i') return this.push(Kind.integerType, start, digitsEnd);
      if (text[start] === 'b' && digitsEnd === wordEnd) return this.push(Kind.byteType, start, digitsEnd);
      if (/^[usf]0x[\da-fA-F]/.test(text.slice(start, start + 4))) return this.number(start);
    }
    return this.push(grammar.lexicon.wordKind(text, start, wordEnd), start, wordEnd);
  }

  private number(start: number): true {
    FLOAT.lastIndex = INTEGER.lastIndex = start;
    if (FLOAT.test(this.text)) return this.push(Kind.floatLiteral, start, FLOAT.lastIndex);
    if (INTEGER.test(this.text)) return this.push(Kind.integer, start, INTEGER.lastIndex);
    let end = this.skip(NAME, start + 1);
    while (this.text.charCodeAt(end) >= 128) end++;
    return this.push(INVALID, start, end);
  }
}
