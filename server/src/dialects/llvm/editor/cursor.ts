import type { SyntaxNode } from '../../../syntax/node';
import { lastStartingBy, shifted, type Span } from '../../../text/span';
import type { LlvmUnit } from '../module/module';

/** A token of a unit, by its index. */
export interface Token {
  readonly unit: LlvmUnit;
  readonly token: number;
}

/** A place in a document. `token` is -1 when it touches no name, word or number. */
export interface Cursor extends Token {
  /** Of the whole document. */
  readonly text: string;
  /** From the start of the unit. */
  readonly offset: number;
}

const PUNCTUATION = /^[=,*()[\]{}<>|:]/;

/** A document as the editor's features see it. */
export interface Units {
  readonly text: string;
  readonly units: readonly LlvmUnit[];
}

export function cursorAt(document: Units, at: number): Cursor | undefined {
  const unit = lastStartingBy(document.units, at);
  if (!unit) return undefined;
  const { tokens } = unit.chunk;
  const offset = at - unit.start;
  const last = tokens.indexBefore(offset);
  const isTouched = (token: number): boolean =>
    token >= 0 && offset <= tokens.ends[token] && !PUNCTUATION.test(tokens.textOf(token));
  return { text: document.text, unit, offset, token: [last, last - 1].find(isTouched) ?? -1 };
}

/** The syntax nodes that hold the word or the punctuation at a cursor, the innermost first. */
export function nodesAround({ unit: { chunk }, offset, token }: Cursor): SyntaxNode[] {
  const at = token < 0 ? chunk.tokens.indexBefore(offset) : token;
  if (at < 0 || offset > chunk.tokens.ends[at]) return [];
  const holds = ({ firstToken, endToken }: SyntaxNode): boolean => firstToken <= at && at < endToken;
  const nodes: SyntaxNode[] = [];
  let node = chunk.statementBefore(chunk.tokens.starts[at])?.node;
  for (; node && holds(node); node = node.children().find(holds)) nodes.push(node);
  return nodes.reverse();
}

/** In document offsets. */
export const spanOfToken = ({ unit, token }: Token): Span => shifted(unit.chunk.tokens.spanOf(token), unit.start);

/** The tokens of one kind in some units, in the order of the units. */
export function* tokensOfKind(units: Iterable<LlvmUnit>, kind: number): Iterable<Token> {
  for (const unit of units) for (const token of unit.chunk.tokens.indicesOf(kind)) yield { unit, token };
}
