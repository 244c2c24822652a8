import type { Tokens } from '../../../syntax/tokens';
import { Kind } from './grammar';
import { canonicalName } from './names';

/** A block that is named together with its function, in `blockaddress(@f, %block)` or `uselistorder_bb @f, %block`. */
export interface BlockAddress {
  readonly owner: string;
  readonly label: string;
  /** The label's. */
  readonly token: number;
}

/** The one whose label is this token, if it is one's. */
export function blockAddressAt(tokens: Tokens, token: number): BlockAddress | undefined {
  const { kinds } = tokens;
  const follows = kinds[token - 4] === Kind.blockaddress || kinds[token - 3] === Kind.uselistorderBlock;
  if (!follows || kinds[token - 2] !== Kind.globalName || kinds[token] !== Kind.localName) return undefined;
  return { owner: canonicalName(tokens.textOf(token - 2)), label: canonicalName(tokens.textOf(token)), token };
}

export const blockAddressesIn = (tokens: Tokens): BlockAddress[] =>
  tokens.indicesOf(Kind.blockaddress).flatMap((keyword) => blockAddressAt(tokens, keyword + 4) ?? []);

export const blockOrdersIn = (tokens: Tokens): BlockAddress[] =>
  tokens.indicesOf(Kind.uselistorderBlock).flatMap((keyword) => blockAddressAt(tokens, keyword + 3) ?? []);
