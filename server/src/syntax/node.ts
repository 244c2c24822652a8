import type { Span } from '../text/span';
import type { Template } from './template';
import type { Tokens } from './tokens';

/**
 * A template seen at one place in a chunk. Nodes are made as they are asked for, and are cheap.
 *
 * A child is found by its rule, or for a token by its token rule (`localName`) or its own text (`volatile`).
 */
export class SyntaxNode implements Span {
  constructor(
    private readonly template: Template,
    readonly tokens: Tokens,
    readonly firstToken: number,
  ) {}

  /** A node without children, for tokens that no rule matched. */
  static over(tokens: Tokens, firstToken: number, endToken: number): SyntaxNode {
    return new SyntaxNode({ rule: '', variant: '', width: endToken - firstToken, children: [] }, tokens, firstToken);
  }

  get rule(): string {
    return this.template.rule;
  }

  /** The case that matched (`-- name` in the grammar), or ''. */
  get variant(): string {
    return this.template.variant;
  }

  /** Just past the last token. */
  get endToken(): number {
    return this.firstToken + this.template.width;
  }

  get start(): number {
    return this.tokens.starts[this.firstToken] ?? this.tokens.text.length;
  }

  get end(): number {
    return this.template.width ? this.tokens.ends[this.endToken - 1] : this.start;
  }

  get text(): string {
    return this.tokens.text.slice(this.start, this.end);
  }

  get childCount(): number {
    return this.template.children.length;
  }

  get first(): SyntaxNode {
    return new SyntaxNode(this.template.children[0], this.tokens, this.firstToken);
  }

  get last(): SyntaxNode {
    const template = this.template.children[this.childCount - 1];
    return new SyntaxNode(template, this.tokens, this.endToken - template.width);
  }

  /** The children with this rule; without one, all but the commas. */
  children(rule?: string): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    let token = this.firstToken;
    for (const child of this.template.children) {
      if (rule === undefined ? child.rule !== ',' : child.rule === rule)
        found.push(new SyntaxNode(child, this.tokens, token));
      token += child.width;
    }
    return found;
  }

  find(rule: string): SyntaxNode | undefined {
    let token = this.firstToken;
    for (const child of this.template.children) {
      if (child.rule === rule) return new SyntaxNode(child, this.tokens, token);
      token += child.width;
    }
    return undefined;
  }

  /** A child that the grammar guarantees. */
  get(rule: string): SyntaxNode {
    const child = this.find(rule);
    if (!child) throw new Error(`${this.rule} has no ${rule}`);
    return child;
  }

  has(rule: string): boolean {
    return this.template.children.some((child) => child.rule === rule);
  }
}
