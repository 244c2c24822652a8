/** The specialised metadata nodes and their fields, as LLVM's parser reads them. */
import { WordTable } from '../../../text/word-table';
import {
  enumerated,
  field,
  from,
  keywords,
  limits,
  needed,
  signed,
  unsigned,
  upTo,
  type FieldFacts,
} from './field-forms';
import { EVERY_RELEASE, since, until, type Releases } from './releases';
import { joined, wordsOf } from './words';

export interface Field extends FieldFacts {
  readonly name: string;
  /** Its own bit in a set of its node's fields. */
  readonly bit: number;
}

export interface NodeFacts {
  /** With its `!`. */
  readonly name: string;
  readonly releases: Releases;
  readonly fields: ReadonlyMap<string, Field>;
  /** The same fields, to look up in place. */
  readonly labelled: WordTable<Field>;
  /** The set of those that some release requires. */
  readonly required: number;
}

/** The operations and operands of a `DIExpression`, which have no labels. */
export const EXPRESSION_ELEMENT = '';

function fieldsByNode(): Record<string, Record<string, FieldFacts>> {
  const node = field({ expected: 'metadata', metadata: EVERY_RELEASE, nullable: true });
  const present = needed({ ...node, nullable: false });
  const text = field({ expected: 'a string', string: true });
  const bool = keywords("'true' or 'false'", wordsOf('true false'));
  const integer = field({ expected: 'an integer', integers: 'any' });
  const [u8, u16, u32, u64] = [8n, 16n, 32n, 64n].map(unsigned);
  const bound = { ...signed(64n), expected: 'an integer or metadata', metadata: EVERY_RELEASE, nullable: true };
  const size = { ...u64, metadata: since(21), nullable: true };
  const tag = enumerated(['DW_TAG_'], 16n);
  const encoding = enumerated(['DW_ATE_'], 8n);
  const language = enumerated(['DW_LANG_'], 16n);
  const macro = enumerated(['DW_MACINFO_'], 8n);
  const flags = enumerated(['DIFlag'], 32n, true);

  const located = { file: node, line: u32 };
  const declared = { ...located, name: text, scope: node };
  const sized = { size, align: u32 };
  const bounds = { lowerBound: bound, upperBound: bound, stride: bound };
  const variable = { ...declared, type: node, align: u32, annotations: node };

  return {
    DIAssignID: {},
    DIBasicType: {
      ...sized,
      tag,
      name: text,
      encoding,
      flags,
      num_extra_inhabitants: from(20, u32),
      dataSize: from(22, u32),
    },
    DICommonBlock: { ...declared, scope: needed(node), declaration: node },
    DICompileUnit: {
      language: needed(language, until(21)),
      file: present,
      producer: text,
      isOptimized: bool,
      flags: text,
      runtimeVersion: u32,
      splitDebugFilename: text,
      enums: node,
      retainedTypes: node,
      globals: node,
      imports: node,
      macros: node,
      dwoId: u64,
      splitDebugInlining: bool,
      debugInfoForProfiling: bool,
      rangesBaseAddress: bool,
      sysroot: text,
      sdk: text,
      emissionKind: keywords('an emission kind', wordsOf('NoDebug FullDebug LineTablesOnly DebugDirectivesOnly'), 3n),
      nameTableKind: keywords(
        'a kind of name table',
        joined(wordsOf('Default GNU None'), wordsOf('Apple', since(17))),
        3n,
      ),
      sourceLanguageName: from(22, enumerated(['DW_LNAME_'], 32n)),
      sourceLanguageVersion: from(22, u32),
    },
    DICompositeType: {
      ...declared,
      ...sized,
      tag: needed(tag),
      baseType: node,
      offset: size,
      flags,
      elements: node,
      runtimeLang: language,
      vtableHolder: node,
      templateParams: node,
      identifier: text,
      discriminator: node,
      dataLocation: node,
      associated: node,
      allocated: node,
      rank: bound,
      annotations: node,
      num_extra_inhabitants: from(20, u32),
      specification: from(20, node),
      bitStride: from(21, node),
      enumKind: from(21, enumerated(['DW_APPLE_ENUM_KIND_'], 1n)),
    },
    DIDerivedType: {
      ...declared,
      ...sized,
      tag: needed(tag),
      baseType: needed(node),
      offset: size,
      flags,
      extraData: node,
      dwarfAddressSpace: u32,
      annotations: node,
      ptrAuthKey: from(19, upTo(7n)),
      ptrAuthIsAddressDiscriminated: from(19, bool),
      ptrAuthExtraDiscriminator: from(19, u16),
      ptrAuthIsaPointer: from(19, bool),
      ptrAuthAuthenticatesNullValues: from(19, bool),
    },
    DIEnumerator: { name: needed(text), value: needed(integer), isUnsigned: bool },
    DIExpression: { [EXPRESSION_ELEMENT]: enumerated(['DW_OP_', 'DW_ATE_'], 64n) },
    DIFile: {
      filename: needed(text),
      directory: needed(text),
      checksum: text,
      source: text,
      checksumkind: keywords('a kind of checksum', wordsOf('CSK_MD5 CSK_SHA1 CSK_SHA256')),
    },
    DIFixedPointType: {
      ...sized,
      tag,
      name: text,
      encoding,
      flags,
      factor: signed(64n),
      numerator: integer,
      denominator: integer,
      kind: keywords('a kind of fixed point', wordsOf('Binary Decimal Rational'), 2n),
    },
    DIGenericSubrange: { ...bounds, count: bound },
    DIGlobalVariable: {
      ...variable,
      name: needed(text, until(14)),
      linkageName: text,
      isLocal: bool,
      isDefinition: bool,
      templateParams: node,
      declaration: node,
    },
    DIGlobalVariableExpression: { var: needed(node), expr: needed(node) },
    DIImportedEntity: { ...declared, tag: needed(tag), scope: needed(node), entity: node, elements: node },
    DILabel: {
      scope: present,
      name: needed(text),
      file: needed(node),
      line: needed(u32),
      column: from(21, u16),
      isArtificial: from(21, bool),
      coroSuspendIdx: from(21, u64),
    },
    DILexicalBlock: { ...located, scope: present, column: u16 },
    DILexicalBlockFile: { scope: present, file: node, discriminator: needed(u32) },
    DILocalVariable: { ...variable, scope: present, arg: u16, flags },
    DILocation: {
      line: u32,
      column: u16,
      scope: present,
      inlinedAt: node,
      isImplicitCode: bool,
      atomGroup: from(21, u64),
      atomRank: from(21, u8),
    },
    DIMacro: { type: needed(macro), line: u32, name: needed(text), value: text },
    DIMacroFile: { type: macro, line: u32, file: needed(node), nodes: node },
    DIModule: {
      ...located,
      scope: needed(node),
      name: needed(text),
      configMacros: text,
      includePath: text,
      apinotes: text,
      isDecl: bool,
    },
    DINamespace: { scope: needed(node), name: text, exportSymbols: bool },
    DIObjCProperty: { ...located, name: text, setter: text, getter: text, attributes: u32, type: node },
    DIStringType: {
      ...sized,
      tag,
      name: text,
      encoding,
      stringLength: node,
      stringLengthExpression: node,
      stringLocationExpression: node,
    },
    DISubprogram: {
      ...declared,
      linkageName: text,
      type: node,
      isLocal: bool,
      isDefinition: bool,
      scopeLine: u32,
      flags,
      containingType: node,
      virtualIndex: u32,
      thisAdjustment: signed(32n),
      isOptimized: bool,
      unit: node,
      templateParams: node,
      declaration: node,
      retainedNodes: node,
      thrownTypes: node,
      annotations: node,
      targetFuncName: from(15, text),
      keyInstructions: from(21, bool),
      virtuality: { ...enumerated(['DW_VIRTUALITY_'], 2n), integers: limits(0n, 2n) },
      spFlags: enumerated(['DISPFlag'], 32n, true),
    },
    DISubrange: { ...bounds, count: { ...bound, nullable: false, integers: limits(-1n, 2n ** 63n - 1n) } },
    DISubrangeType: { ...declared, ...sized, ...bounds, baseType: node, flags, bias: bound },
    DISubroutineType: { flags, cc: enumerated(['DW_CC_'], 8n), types: needed(node) },
    DITemplateTypeParameter: { name: text, type: needed(node), defaulted: bool },
    DITemplateValueParameter: { tag, name: text, type: node, defaulted: bool, value: needed(node) },
    GenericDINode: { tag: needed(tag), header: text, operands: field({ expected: 'operands in braces', list: true }) },
  };
}

const MOST_FIELDS = 31;
const ADDED_IN: Readonly<Record<string, number>> = { DIAssignID: 16, DIFixedPointType: 21, DISubrangeType: 21 };

function describeNode(kind: string, facts: Record<string, FieldFacts>): NodeFacts {
  const fields = Object.entries(facts).map(([name, forms], index) => ({ ...forms, name, bit: 1 << index }));
  if (fields.length > MOST_FIELDS) throw new Error(`!${kind} has more fields than a set can hold`);
  return {
    name: `!${kind}`,
    releases: kind in ADDED_IN ? since(ADDED_IN[kind]) : EVERY_RELEASE,
    fields: new Map(fields.map((each) => [each.name, each])),
    labelled: new WordTable(fields.filter(({ name }) => name).map((each) => [each.name, each])),
    required: fields.reduce((set, { required, bit }) => (required ? set | bit : set), 0),
  };
}

let described: Map<string, NodeFacts> | undefined;

/** By name, without the `!`. `!DIArgList` holds values, not fields, and is not among them. */
export const debugInfoNodes = (): ReadonlyMap<string, NodeFacts> =>
  (described ??= new Map(Object.entries(fieldsByNode()).map(([kind, facts]) => [kind, describeNode(kind, facts)])));

let byWord: WordTable<NodeFacts> | undefined;

/** The node whose name, without the `!`, stands between two offsets. */
export const debugInfoNodeAt = (codes: Uint8Array, start: number, end: number): NodeFacts | undefined =>
  (byWord ??= new WordTable([...debugInfoNodes()])).get(codes, start, end);
