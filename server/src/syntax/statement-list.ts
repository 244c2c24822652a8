import { lastAtOrBefore } from '../text/span';
import type { Grammar } from './grammar';
import { SyntaxNode } from './node';
import { Statement } from './statement';
import { Mismatch, type Template } from './template';
import type { Tokens } from './tokens';

/** How many line breaks before a mismatch are tried as the true end of a statement. */
const RECOVERY_LINES = 3;

const NONE: readonly never[] = [];

/**
 * The statements of a chunk, matched against the grammar. A module has hundreds of thousands, so a `Statement` is made only
 * when it is asked for, and is the same object from then on.
 */
export class StatementList {
  readonly broken: readonly Statement[];
  private readonly firstTokens: readonly number[];
  private readonly rules: readonly string[];
  private readonly matches: (Template | Mismatch)[];
  /** Sparse. Of most functions only the head is ever asked for. */
  private made: Statement[] | undefined = undefined;
  private complete: readonly Statement[] | undefined = undefined;

  /** `cutTokens` and `cutRules` say where the scanner took statements to start, and what each must match. */
  constructor(
    private readonly grammar: Grammar,
    readonly tokens: Tokens,
    cutTokens: readonly number[],
    cutRules: readonly string[],
  ) {
    this.firstTokens = cutTokens;
    this.rules = cutRules;
    this.matches = this.matchAll();
    const isSound = !this.matches.some((match) => match instanceof Mismatch);
    if (!isSound) {
      const starts = cutTokens.map((first, index) => [first, ...this.hiddenStartIn(index)]);
      this.firstTokens = starts.flat();
      this.rules = starts.flatMap((parts, index) => parts.map(() => cutRules[index]));
      if (this.firstTokens.length > cutTokens.length) this.matches = this.matchAll();
    }
    this.broken = isSound
      ? NONE
      : this.matches.flatMap((match, index) => (match instanceof Mismatch ? this.at(index)! : []));
  }

  get length(): number {
    return this.firstTokens.length;
  }

  get all(): readonly Statement[] {
    this.complete ??= this.firstTokens.map((_, index) => this.made?.[index] ?? this.make(index));
    this.made = undefined;
    return this.complete;
  }

  /** A negative index counts from the end. */
  at(index: number): Statement | undefined {
    const place = index < 0 ? index + this.length : index;
    if (this.complete || place < 0 || place >= this.length) return this.complete?.[place];
    return ((this.made ??= new Array<Statement>(1))[place] ??= this.make(place));
  }

  /** The index of the statement that holds a token. */
  indexAt(token: number): number {
    const { firstTokens } = this;
    return lastAtOrBefore(firstTokens.length, (index) => firstTokens[index], token);
  }

  /** Those whose tokens pass a test. */
  where(test: (kinds: Uint16Array, first: number, end: number) => unknown): Statement[] {
    const found: Statement[] = [];
    for (let index = 0; index < this.length; index++)
      if (test(this.tokens.kinds, this.firstTokens[index], this.endTokenOf(index))) found.push(this.at(index)!);
    return found;
  }

  firstTokenOf(index: number): number {
    return this.firstTokens[index];
  }

  endTokenOf(index: number): number {
    return index + 1 < this.firstTokens.length ? this.firstTokens[index + 1] : this.tokens.length;
  }

  ruleOf(index: number): string | undefined {
    return this.rules[index];
  }

  /** The same object for statements of one shape, unless they are very long. Absent for a broken statement. */
  templateOf(index: number): Template | undefined {
    const match = this.matches[index];
    return match instanceof Mismatch ? undefined : match;
  }

  /** Of a statement that is not broken. */
  nodeOf(index: number): SyntaxNode {
    return new SyntaxNode(this.templateOf(index)!, this.tokens, this.firstTokens[index]);
  }

  private make(index: number): Statement {
    const { grammar, rules, tokens, firstTokens, matches } = this;
    return new Statement(grammar, rules[index], tokens, firstTokens[index], this.endTokenOf(index), matches[index]);
  }

  private matchAll(): (Template | Mismatch)[] {
    const { grammar, rules, tokens } = this;
    const matches = new Array<Template | Mismatch>(this.length);
    for (let index = 0; index < matches.length; index++)
      matches[index] = grammar.match(rules[index], tokens.kinds, this.firstTokens[index], this.endTokenOf(index));
    return matches;
  }

  /**
   * A scanner cannot tell where a misspelt statement starts, so it joins it to the one before. This is the last line
   * start before the mismatch at which the tokens so far are a whole statement, if there is one.
   */
  private hiddenStartIn(index: number): number[] {
    const { grammar, tokens } = this;
    const [match, rule, first] = [this.matches[index], this.rules[index], this.firstTokens[index]];
    if (!(match instanceof Mismatch)) return [];
    for (
      let cut = Math.min(first + match.at, this.endTokenOf(index) - 1), tries = 0;
      cut > first && tries < RECOVERY_LINES;
      cut--
    ) {
      if (!tokens.startsLine(cut)) continue;
      if (!(grammar.match(rule, tokens.kinds, first, cut) instanceof Mismatch)) return [cut];
      tries++;
    }
    return [];
  }
}
