import type { Span } from '../text/span';
import type { SyntaxNode } from './node';

/** A piece of a chunk's text, apart from its syntax. */
export interface Word extends Span {
  readonly text: string;
}

export function wordOf(node: SyntaxNode): Word;
export function wordOf(node: SyntaxNode | undefined): Word | undefined;
export function wordOf(node: SyntaxNode | undefined): Word | undefined {
  return node && { start: node.start, end: node.end, text: node.text };
}
