import { grammar, Kind } from '../syntax/grammar';

export const kindNamed = (name: string): number => grammar.lexicon.kind(name);

/** With the token kinds that only the editor features name. */
export const Kinds = {
  ...Kind,
  comma: kindNamed(','),
  star: kindNamed('*'),
  openBracket: kindNamed('['),
  comdat: kindNamed('comdat'),
  addrspace: kindNamed('addrspace'),
} as const;

/** 1 for an opening bracket, -1 for a closing one, else 0. */
export const nestingOf = (kind: number): number => grammar.lexicon.nesting[kind];

/** A keyword's own text, or the name of any other kind. */
export const nameOfKind = (kind: number): string => grammar.lexicon.names[kind];
