import type { Span } from '../text/span';
import type { Template } from './template';
import type { Tokens } from './tokens';

const isWanted = (child: Template, rule: string | undefined): boolean =>
  rule === undefined ? child.rule !== ',' : child.rule === rule;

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
    const { children } = this.template;
    let count = 0;
    for (let at = 0; at < children.length; at++) if (isWanted(children[at], rule)) count++;
    // An array that grows by `push` starts with room for 17, and there are millions of these.
    const found = new Array<SyntaxNode>(count);
    for (let at = 0, next = 0, token = this.firstToken; next < count; token += children[at++].width)
      if (isWanted(children[at], rule)) found[next++] = new SyntaxNode(children[at], this.tokens, token);
    return found;
  }

  find(rule: string): SyntaxNode | undefined {
    const { children } = this.template;
    for (let at = 0, token = this.firstToken; at < children.length; token += children[at++].width)
      if (children[at].rule === rule) return new SyntaxNode(children[at], this.tokens, token);
    return undefined;
  }

  /** A child that the grammar guarantees. */
  get(rule: string): SyntaxNode {
    const child = this.find(rule);
    if (!child) throw new Error(`${this.rule} has no ${rule}`);
    return child;
  }

  has(rule: string): boolean {
    const { children } = this.template;
    for (let at = 0; at < children.length; at++) if (children[at].rule === rule) return true;
    return false;
  }
}
