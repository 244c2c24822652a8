import { Grammar } from '../../../syntax/grammar';
import { lowered } from './llvm.ohm.generated';

export const grammar = new Grammar(lowered);

const kind = (name: string): number => grammar.lexicon.kind(name);

/** The token kinds that code names. */
export const Kind = {
  localName: kind('localName'),
  globalName: kind('globalName'),
  comdatName: kind('comdatName'),
  metadataName: kind('metadataName'),
  metadataId: kind('metadataId'),
  attributeGroupId: kind('attributeGroupId'),
  debugRecordName: kind('debugRecordName'),
  summaryId: kind('summaryId'),
  labelName: kind('labelName'),
  integerType: kind('integerType'),
  byteType: kind('byteType'),
  integer: kind('integer'),
  floatLiteral: kind('floatLiteral'),
  string: kind('string'),
  word: kind('word'),
  equals: kind('='),
  exclamation: kind('!'),
  star: kind('*'),
  ellipsis: kind('...'),
  openParenthesis: kind('('),
  openBrace: kind('{'),
  closeBrace: kind('}'),
  openAngle: kind('<'),
  define: kind('define'),
  declare: kind('declare'),
  type: kind('type'),
  opaque: kind('opaque'),
  target: kind('target'),
  attributes: kind('attributes'),
  sourceFilename: kind('source_filename'),
  vscale: kind('vscale'),
  atomicrmw: kind('atomicrmw'),
  blockaddress: kind('blockaddress'),
  uselistorder: kind('uselistorder'),
  uselistorderBlock: kind('uselistorder_bb'),
} as const;

/** A set of token kinds, as a table for speed. */
export function kindSet(names: Iterable<string>): Uint8Array {
  const members = new Uint8Array(grammar.lexicon.names.length);
  for (const name of names) members[kind(name)] = 1;
  return members;
}
