import type { Type } from '../model/types';
import { Kind, nestingOf } from '../syntax/grammar';
import type { Prefix } from './prefix';

/** The types of a call that may be unfinished. Those not written yet are absent. */
export interface WrittenCall {
  readonly result: Type | undefined;
  readonly argumentTypes: readonly (Type | undefined)[];
}

const known = (type: Type | undefined): Type | undefined => (type?.kind === 'unknown' ? undefined : type);

/** `callee` is the token that names the callee, or would. */
export function writtenCall(prefix: Prefix, callee: number): WrittenCall {
  const type = known(prefix.typeFrom(prefix.first, callee));
  if (type?.kind === 'function') return { result: type.returns, argumentTypes: type.parameters };
  return { result: type, argumentTypes: argumentTypes(prefix, callee + 1) };
}

function argumentTypes(prefix: Prefix, opener: number): (Type | undefined)[] {
  const { tokens, cuts } = prefix.unit.chunk;
  if (tokens.kinds[opener] !== Kind.openParenthesis) return [];
  const end = cuts.find((token) => token > opener) ?? tokens.length;
  const types: (Type | undefined)[] = [];
  for (let start = opener + 1, token = start, depth = 1; depth > 0 && token <= end; token++) {
    depth = token === end ? 0 : depth + nestingOf(tokens.kinds[token]);
    if (depth > 1 || (depth === 1 && tokens.kinds[token] !== Kind.comma)) continue;
    types.push(tokens.textOf(start) === 'metadata' ? undefined : known(prefix.typeFrom(start, token)));
    start = token + 1;
  }
  return types;
}
