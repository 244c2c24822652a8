import { INVALID } from '../../../syntax/lowered-grammar';
import type { TokenBuffer } from '../../../syntax/tokens';
import { skipBlanks } from '../../../text/layout';
import { endOfMatch, matchesAt } from '../../../text/patterns';
import { signatureOf } from '../operations/signatures';
import { grammar, kindOf } from './grammar';
import { COMMENT, INLINE_CONSTANT, MODE_AFTER, OPCODE, PATTERNS, SPELT, type Mode } from './patterns';

const [VALUE, DEBUG_NAME, TEXT] = ['value', 'debugName', 'text'].map(kindOf);
const [ALU_NAME, INLINE] = ['aluName', 'inlineConstant'].map(kindOf);
const NO_TOKEN = /\w+|[^]/uy;
const WORD_CHARACTER = /\w/y;

/** Turns the lines of one chunk into tokens. */
export class Scanner {
  /** `%5.x` is a name if the definition of `%5` has it, and otherwise a swizzle. */
  private readonly debugNames = new Map<string, string>();
  private mode: Mode = 'head';
  private firstToken = 0;

  constructor(
    private readonly text: string,
    private readonly buffer: TokenBuffer,
  ) {}

  scanLine(start: number, end: number, mode: Mode): void {
    this.mode = mode;
    this.firstToken = this.buffer.length;
    for (let at = start; at < end;) at = skipBlanks(this.text, this.scanToken(at));
  }

  private scanToken(start: number): number {
    const { text, mode } = this;
    for (const { regex, kind, next } of PATTERNS[mode]) {
      const end = endOfMatch(regex, text, start);
      if (end === start) continue;
      this.mode = next ?? mode;
      if (kind === VALUE && mode !== 'head') return this.scanUse(start, end);
      if (kind === DEBUG_NAME && mode === 'head') this.debugNames.set(this.lastText(), text.slice(start, end));
      if (kind === OPCODE) this.pushOpcode(start, end);
      else if (kind !== COMMENT) this.push(kind === SPELT ? this.speltKind(start, end) : kind, start, end);
      return kind === DEBUG_NAME ? this.scanInlineConstant(end) : end;
    }
    const end = Math.max(endOfMatch(NO_TOKEN, text, start), start + 1);
    this.push(mode === 'rest' || mode === 'arguments' ? TEXT : INVALID, start, end);
    return end;
  }

  /** A value, with the name and the constant that Mesa repeats after it. */
  private scanUse(start: number, idEnd: number): number {
    const { text } = this;
    this.push(VALUE, start, idEnd);
    let end = idEnd;
    const name = text[end] === '.' ? this.debugNames.get(this.lastText()) : undefined;
    const nameEnd = end + (name?.length ?? 0);
    if (name && text.startsWith(name, end) && !matchesAt(WORD_CHARACTER, text, nameEnd))
      this.push(DEBUG_NAME, end, (end = nameEnd));
    return this.scanInlineConstant(end);
  }

  private scanInlineConstant(offset: number): number {
    const start = skipBlanks(this.text, offset);
    const end = endOfMatch(INLINE_CONSTANT, this.text, start);
    if (end === start) return offset;
    this.push(INLINE, start, end);
    return end;
  }

  private pushOpcode(start: number, end: number): void {
    const spelt = this.speltKind(start, end);
    const kind = this.mode === 'operation' && signatureOf(this.text.slice(start, end)) ? ALU_NAME : spelt;
    this.mode = MODE_AFTER.get(kind) ?? this.mode;
    this.push(kind, start, end);
  }

  private speltKind(start: number, end: number): number {
    const spelt = this.text.slice(start, end);
    return matchesAt(WORD_CHARACTER, spelt, 0) ? grammar.lexicon.wordKind(spelt) : kindOf(spelt);
  }

  private lastText(): string {
    const { starts, ends, length } = this.buffer;
    return this.text.slice(starts[length - 1], ends[length - 1]);
  }

  /** A run of free text is one token. */
  private push(kind: number, start: number, end: number): void {
    const { buffer } = this;
    const last = buffer.length - 1;
    if (kind === TEXT && last >= this.firstToken && buffer.kinds[last] === TEXT) buffer.ends[last] = end;
    else buffer.push(kind, start, end);
  }
}
