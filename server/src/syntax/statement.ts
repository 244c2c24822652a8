import type { Problem } from '../text/problem';
import type { Span } from '../text/span';
import type { Grammar } from './grammar';
import { SyntaxNode } from './node';
import { syntaxError } from './syntax-error';
import { Mismatch, type Template } from './template';
import type { Tokens } from './tokens';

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

  /** Absent when the statement is broken. */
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
