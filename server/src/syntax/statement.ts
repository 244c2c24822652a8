import type { Problem } from '../text/problem';
import type { Span } from '../text/span';
import type { Grammar } from './grammar';
import { SyntaxNode } from './node';
import { syntaxError } from './syntax-error';
import { Mismatch, type Template } from './template';
import type { Tokens } from './tokens';

/** How many line breaks before a mismatch are tried as the true end of a statement. */
const RECOVERY_LINES = 3;

/** A run of tokens that one start rule matched, or failed to match. */
export class Statement implements Span {
  constructor(
    private readonly grammar: Grammar,
    /** The start rule. */
    readonly rule: string,
    readonly tokens: Tokens,
    readonly firstToken: number,
    readonly endToken: number,
    private readonly match: Template | Mismatch,
  ) {}

  get start(): number {
    return this.tokens.starts[this.firstToken];
  }

  get end(): number {
    return this.tokens.ends[this.endToken - 1];
  }

  get text(): string {
    return this.tokens.text.slice(this.start, this.end);
  }

  get isBroken(): boolean {
    return this.match instanceof Mismatch;
  }

  /** The same object for statements of one shape, unless they are very long. Absent when the statement is broken. */
  get template(): Template | undefined {
    return this.match instanceof Mismatch ? undefined : this.match;
  }

  /** Absent when the statement is broken. */
  get node(): SyntaxNode | undefined {
    return this.match instanceof Mismatch ? undefined : new SyntaxNode(this.match, this.tokens, this.firstToken);
  }

  get error(): Problem | undefined {
    return this.match instanceof Mismatch ? syntaxError(this.grammar, this, this.match) : undefined;
  }
}

/**
 * Matches the tokens that a scanner took for one statement. A scanner cannot tell where a misspelt statement starts,
 * so it joins it to the one before; the line break between them parts them again here.
 */
export function readStatements(
  grammar: Grammar,
  rule: string,
  tokens: Tokens,
  from: number,
  to: number,
  statements: Statement[],
): void {
  const whole = grammar.match(rule, tokens.kinds, from, to);
  const cut =
    whole instanceof Mismatch ? endOfSoundLines(grammar, rule, tokens, from, Math.min(from + whole.at, to - 1)) : from;
  if (cut === from) return void statements.push(new Statement(grammar, rule, tokens, from, to, whole));
  for (const [first, end] of [
    [from, cut],
    [cut, to],
  ])
    statements.push(new Statement(grammar, rule, tokens, first, end, grammar.match(rule, tokens.kinds, first, end)));
}

/** The last line start, up to `limit`, before which the tokens are a whole statement; else `from`. */
function endOfSoundLines(grammar: Grammar, rule: string, tokens: Tokens, from: number, limit: number): number {
  for (let cut = limit, tries = 0; cut > from && tries < RECOVERY_LINES; cut--) {
    if (!tokens.startsLine(cut)) continue;
    if (!(grammar.match(rule, tokens.kinds, from, cut) instanceof Mismatch)) return cut;
    tries++;
  }
  return from;
}
