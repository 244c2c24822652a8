import type { TokenBuffer } from '../../../syntax/tokens';
import { grammar, type Token } from './grammar';

const TEXT = grammar.lexicon.kind('text');

/** Trees that come through a browser have no-break spaces. */
const isBlank = (code: number): boolean => code === 0x20 || code === 0x09 || code === 0xa0;

/** Cuts one line into tokens, from left to right. It always rests on something that is not blank, or at the end. */
export class Cursor {
  at = 0;
  private readonly firstToken: number;

  constructor(
    readonly line: string,
    private readonly origin: number,
    private readonly buffer: TokenBuffer,
  ) {
    this.firstToken = buffer.length;
    this.moveTo(0);
  }

  get isAtEnd(): boolean {
    return this.at === this.line.length;
  }

  /** Where a sticky pattern ends if it matches here, else -1. */
  endOf(pattern: RegExp): number {
    pattern.lastIndex = this.at;
    return pattern.test(this.line) ? pattern.lastIndex : -1;
  }

  sees(pattern: RegExp): boolean {
    return this.endOf(pattern) >= 0;
  }

  take({ kind, pattern }: Token): boolean {
    const end = this.endOf(pattern);
    if (end >= 0) this.takeUpTo(end, kind);
    return end >= 0;
  }

  /** Leaves no token. */
  skip(pattern: RegExp): void {
    this.moveTo(Math.max(this.at, this.endOf(pattern)));
  }

  takeAny(tokens: readonly Token[]): boolean {
    return tokens.some((each) => this.take(each));
  }

  /** Makes one token, without its trailing blanks, of whatever stands before `end`. */
  takeUpTo(end: number, kind: number = TEXT): void {
    let last = end;
    while (last > this.at && isBlank(this.line.charCodeAt(last - 1))) last--;
    if (last > this.at) this.buffer.push(kind, this.origin + this.at, this.origin + last);
    this.moveTo(Math.max(end, this.at));
  }

  takeRest(): void {
    this.takeUpTo(this.line.length);
  }

  /** Forgets the line's tokens, so that it can be read as something else. */
  restart(): void {
    this.buffer.length = this.firstToken;
    this.moveTo(0);
  }

  private moveTo(offset: number): void {
    this.at = offset;
    while (this.at < this.line.length && isBlank(this.line.charCodeAt(this.at))) this.at++;
  }
}
