/** How the fields of a debug-info node must fit each other, and the nodes that they refer to. */
import type { Metadata } from '../../model/code';
import type { Module } from '../../module/module';
import { since, until } from '../../vocabulary/releases';
import type { Complaint } from '../faults';
import { expressionComplaint } from './expressions';
import { nodeIn } from './nodes';

type Specialized = Metadata & { readonly kind: 'specialized' };

/** What a field may refer to. The pattern is for a node's name without `!DI`, or for `tuple`, `value` or `string`. */
type Target = readonly [pattern: RegExp, expected: string];

const TYPE: Target = [/Type$/, 'a type'];
const SCOPE: Target = [/Type$|^(File|CompileUnit|Subprogram|LexicalBlock\w*|Namespace|Module|CommonBlock)$/, 'a scope'];
const LOCAL_SCOPE: Target = [/^(Subprogram|LexicalBlock\w*)$/, 'a subprogram or a lexical block'];
const FILE: Target = [/^File$/, 'a !DIFile'];
const LIST: Target = [/^tuple$/, 'a list'];
const BOUND: Target = [/Variable$|^(Expression|value)$/, 'an integer, a variable or an expression'];
const COMPUTED_BOUND: Target = [/Variable$|^Expression$/, BOUND[1]];

const bounds = (target: Target): Record<string, Target> => ({
  count: target,
  lowerBound: target,
  upperBound: target,
  stride: target,
});

const TARGETS: Readonly<Record<string, Readonly<Record<string, Target>> | undefined>> = {
  '!DILocation': { scope: LOCAL_SCOPE, inlinedAt: [/^Location$/, 'a !DILocation'] },
  '!DISubrange': bounds(BOUND),
  '!DIGenericSubrange': bounds(COMPUTED_BOUND),
  '!DIDerivedType': { scope: SCOPE, file: FILE, baseType: TYPE },
  '!DICompositeType': {
    scope: SCOPE,
    file: FILE,
    baseType: TYPE,
    elements: LIST,
    vtableHolder: TYPE,
    templateParams: LIST,
  },
  '!DISubroutineType': { types: LIST },
  '!DISubprogram': {
    scope: SCOPE,
    file: FILE,
    type: [/^SubroutineType$/, 'a !DISubroutineType'],
    containingType: TYPE,
    unit: [/^CompileUnit$/, 'a !DICompileUnit'],
    declaration: [/^Subprogram$/, 'a !DISubprogram'],
    templateParams: LIST,
    retainedNodes: LIST,
    thrownTypes: LIST,
  },
  '!DILexicalBlock': { scope: LOCAL_SCOPE },
  '!DILexicalBlockFile': { scope: LOCAL_SCOPE },
  '!DILocalVariable': { scope: LOCAL_SCOPE, file: FILE, type: [/(?<!Subroutine)Type$/, 'the type of a value'] },
  '!DIGlobalVariable': { scope: SCOPE, file: FILE, type: TYPE },
  '!DILabel': { scope: LOCAL_SCOPE, file: FILE },
  '!DINamespace': { scope: SCOPE },
  '!DIImportedEntity': { scope: SCOPE },
  '!DITemplateTypeParameter': { type: TYPE },
  '!DITemplateValueParameter': { type: TYPE },
  '!DICompileUnit': { file: FILE, enums: LIST, retainedTypes: LIST, globals: LIST, imports: LIST, macros: LIST },
};

/** What the lists in these fields hold, besides `null`. */
const MEMBERS: ReadonlyMap<string, Target> = new Map([
  ['templateParams', [/^Template\w+Parameter$/, 'template parameters']],
  ['types', [TYPE[0], 'types']],
  ['thrownTypes', [TYPE[0], 'types']],
]);

const CHECKSUM_DIGITS: Readonly<Record<string, number | undefined>> = { CSK_MD5: 32, CSK_SHA1: 40, CSK_SHA256: 64 };
const POINTER_TAGS = /^DW_TAG_(pointer|reference|rvalue_reference)_type$/;
const ARRAY_FIELDS = ['dataLocation', 'associated', 'allocated', 'rank'];

class Fields {
  constructor(private readonly node: Specialized) {}

  /** Nothing for `null`. */
  get(name: string): Metadata | undefined {
    const value = this.node.fields.find((field) => field.name === name)?.value;
    return value?.kind === 'words' && value.words[0].text === 'null' ? undefined : value;
  }

  wordsOf(name: string): string[] {
    const value = this.get(name);
    return value?.kind === 'words' ? value.words.map(({ text }) => text) : [];
  }

  /** Nothing for a number. */
  get tag(): string | undefined {
    return this.wordsOf('tag').find((word) => word.startsWith('DW_TAG_'));
  }
}

const isTarget = ([pattern]: Target, node: Metadata | undefined): boolean =>
  !node ||
  node.kind === 'words' ||
  pattern.test(node.kind === 'specialized' ? node.name.slice('!DI'.length) : node.kind);

function targetComplaint({ name: owner, fields }: Specialized, module: Module): Complaint {
  for (const { name = '', value } of fields) {
    const targets = TARGETS[owner];
    const node = targets && Object.hasOwn(targets, name) && nodeIn(module, value);
    // An empty string stands for `null`, and a plain one is no metadata at all.
    if (!node || (value.kind === 'string' && !value.text)) continue;
    if (!isTarget(targets[name], node)) return `Expected ${targets[name][1]} for '${name}' of ${owner}`;
    const members = MEMBERS.get(name);
    if (members && node.kind === 'tuple' && !node.elements.every((member) => isTarget(members, nodeIn(module, member))))
      return `Expected only ${members[1]} in '${name}' of ${owner}`;
  }
  return false;
}

function compositeComplaint(fields: Fields, module: Module): Complaint {
  const { tag } = fields;
  const flags = fields.wordsOf('flags');
  if (flags.includes('DIFlagLValueReference') && flags.includes('DIFlagRValueReference'))
    return 'A type cannot be both kinds of reference';
  const elements = nodeIn(module, fields.get('elements'));
  if (flags.includes('DIFlagVector') && elements?.kind === 'tuple' && elements.elements.length !== 1)
    return "A vector type has one subrange in 'elements'";
  if (!tag) return false;
  if (fields.get('discriminator') && tag !== 'DW_TAG_variant_part') return "'discriminator' is only for a variant part";
  if (tag === 'DW_TAG_array_type')
    return !fields.get('baseType') && { message: "An array type needs a 'baseType'", rejectedBy: since(18) };
  const stray = ARRAY_FIELDS.find((name) => fields.get(name));
  return stray && `'${stray}' is only for an array type`;
}

function extentComplaint(name: string, fields: Fields): Complaint {
  const given = ['count', 'upperBound'].filter((field) => fields.get(field)).length;
  if (given > 1) return `${name} cannot have both 'count' and 'upperBound'`;
  if (name === '!DISubrange') return false;
  const missing = ['lowerBound', 'stride'].find((field) => !fields.get(field));
  if (missing) return `${name} needs '${missing}'`;
  return !given && { message: `${name} needs 'count' or 'upperBound'`, rejectedBy: until(18) };
}

function checksumComplaint(fields: Fields): Complaint {
  const [[kind], checksum] = [fields.wordsOf('checksumkind'), fields.get('checksum')];
  const digits = CHECKSUM_DIGITS[kind];
  if (typeof digits !== 'number' || checksum?.kind !== 'string') return false;
  const isSound = checksum.text.length === digits && /^[\da-f]*$/i.test(checksum.text);
  return !isSound && `A checksum of kind ${kind} has ${digits} hexadecimal digits`;
}

function subprogramComplaint(fields: Fields): Complaint {
  if (Number(fields.wordsOf('line')[0]) > 0 && !fields.get('file')) return "A 'line' needs a 'file'";
  const flags = fields.wordsOf('spFlags');
  if (flags.some((flag) => !flag.startsWith('DISPFlag') && flag !== '0')) return false;
  const isDefinition = flags.length
    ? flags.includes('DISPFlagDefinition')
    : fields.wordsOf('isDefinition')[0] !== 'false';
  return isDefinition === !fields.get('unit') && "A !DISubprogram has a 'unit' exactly when it is a definition";
}

function ownComplaint(node: Specialized, fields: Fields, module: Module): Complaint {
  switch (node.name) {
    case '!DIExpression':
      return expressionComplaint(node.fields.map(({ value }) => (value.kind === 'words' ? value.words[0].text : '')));
    case '!DISubrange':
    case '!DIGenericSubrange':
      return extentComplaint(node.name, fields);
    case '!DICompositeType':
      return compositeComplaint(fields, module);
    case '!DIDerivedType': {
      const [space] = fields.wordsOf('dwarfAddressSpace');
      const isStray = space && space !== `${2 ** 32 - 1}` && fields.tag && !POINTER_TAGS.test(fields.tag);
      return isStray ? "'dwarfAddressSpace' is only for a pointer or a reference" : false;
    }
    case '!DIFile':
      return checksumComplaint(fields);
    case '!DISubprogram':
      return subprogramComplaint(fields);
    default:
      return false;
  }
}

export const debugNodeComplaint = (node: Specialized, module: Module): Complaint =>
  targetComplaint(node, module) || ownComplaint(node, new Fields(node), module);
