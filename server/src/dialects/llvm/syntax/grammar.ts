import { Grammar } from '../../../syntax/grammar';
import { lowered } from './llvm.ohm.generated';

export const grammar = new Grammar(lowered);

export const kindOf = (name: string): number => grammar.lexicon.kind(name);

/** The token kinds that code names. */
export const Kind = {
  localName: kindOf('localName'),
  globalName: kindOf('globalName'),
  comdatName: kindOf('comdatName'),
  metadataName: kindOf('metadataName'),
  metadataId: kindOf('metadataId'),
  attributeGroupId: kindOf('attributeGroupId'),
  debugRecordName: kindOf('debugRecordName'),
  summaryId: kindOf('summaryId'),
  labelName: kindOf('labelName'),
  integerType: kindOf('integerType'),
  byteType: kindOf('byteType'),
  integer: kindOf('integer'),
  floatLiteral: kindOf('floatLiteral'),
  string: kindOf('string'),
  word: kindOf('word'),
  equals: kindOf('='),
  comma: kindOf(','),
  bar: kindOf('|'),
  exclamation: kindOf('!'),
  star: kindOf('*'),
  ellipsis: kindOf('...'),
  openParenthesis: kindOf('('),
  openBrace: kindOf('{'),
  closeBrace: kindOf('}'),
  openAngle: kindOf('<'),
  align: kindOf('align'),
  addrspace: kindOf('addrspace'),
  comdat: kindOf('comdat'),
  constant: kindOf('constant'),
  distinct: kindOf('distinct'),
  null: kindOf('null'),
  ptr: kindOf('ptr'),
  mmx: kindOf('x86_mmx'),
  define: kindOf('define'),
  declare: kindOf('declare'),
  type: kindOf('type'),
  opaque: kindOf('opaque'),
  target: kindOf('target'),
  attributes: kindOf('attributes'),
  sourceFilename: kindOf('source_filename'),
  vscale: kindOf('vscale'),
  swifterror: kindOf('swifterror'),
  phi: kindOf('phi'),
  atomicrmw: kindOf('atomicrmw'),
  blockaddress: kindOf('blockaddress'),
  uselistorder: kindOf('uselistorder'),
  uselistorderBlock: kindOf('uselistorder_bb'),
} as const;

/** A set of token kinds, as a table for speed. */
export function kindSet(names: Iterable<string>): Uint8Array {
  const members = new Uint8Array(grammar.lexicon.names.length);
  for (const name of names) members[kindOf(name)] = 1;
  return members;
}

/** 1 for an opening bracket, -1 for a closing one, else 0. */
export const nestingOf = (kind: number): number => grammar.lexicon.nesting[kind];

/** A keyword's own text, or the name of any other kind. */
export const nameOfKind = (kind: number): string => grammar.lexicon.names[kind];
