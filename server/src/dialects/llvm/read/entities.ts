import type { SyntaxNode } from '../../../syntax/node';
import type { Attachment, ParameterDeclaration, Value } from '../model/code';
import type { Alias, Entity, FunctionHeader, Variable } from '../model/entities';
import { functionType, pointerType, UNKNOWN } from '../model/types';
import { canonicalName } from '../syntax/names';
import { readAttributes } from './attributes';
import { readAddressSpace, readType, type TypeContext } from './types';
import { ValueReader } from './values';

/** What a `TopLevelStatement` or a `FunctionHead` defines, if anything. */
export function readEntity(statement: SyntaxNode, context: TypeContext): Entity | undefined {
  const reader = new ValueReader(context);
  if (statement.rule === 'FunctionHead') return readHeader(statement, reader);
  const syntax = statement.first;
  const defined = (nameAt: SyntaxNode): Pick<Entity, 'name' | 'nameAt' | 'syntax'> => ({
    name: canonicalName(nameAt.text),
    nameAt,
    syntax,
  });
  switch (syntax.rule) {
    case 'Declaration':
      return readHeader(syntax, reader);
    case 'Variable':
      return readVariable(syntax, reader);
    case 'Alias':
      return readAlias(syntax, reader);
    case 'TypeDefinition': {
      const body = syntax.find('Type');
      return { kind: 'type', ...defined(syntax.first), body: body && readType(body, context) };
    }
    case 'AttributeGroup': {
      const attributes = readAttributes(syntax.children(), context);
      return { kind: 'attributes', ...defined(syntax.get('attributeGroupId')), attributes };
    }
    case 'MetadataDefinition':
    case 'NamedMetadata': {
      const node = syntax.rule === 'NamedMetadata' ? reader.tuple(syntax) : reader.metadata(syntax.last);
      return { kind: 'metadata', ...defined(syntax.first), isDistinct: syntax.has('distinct'), node };
    }
    default:
      return undefined;
  }
}

const linkageOf = (syntax: SyntaxNode): string | undefined => syntax.get('Modifiers').find('Linkage')?.text;

function readHeader(statement: SyntaxNode, reader: ValueReader): FunctionHeader {
  const { context } = reader;
  const syntax = statement.get('Signature');
  const children = syntax.children();
  const nameIndex = children.findIndex(({ rule }) => rule === 'globalName');
  const written = syntax.children('Parameter');
  const parameters = written
    .filter(({ variant }) => variant === 'fixed')
    .map((node): ParameterDeclaration => {
      const attributes = readAttributes(node.children('Attribute'), context);
      const type = readType(node.first, context);
      return { start: node.start, end: node.end, type, attributes, nameAt: node.find('localName') };
    });
  const types = parameters.map(({ type }) => type);
  const valueType = functionType(readType(syntax.get('Type'), context), types, written.length > parameters.length);
  const valueOf = (rule: string): Value | undefined => {
    const node = syntax.find(rule);
    return node && reader.typed(node.last);
  };
  return {
    kind: 'function',
    name: canonicalName(children[nameIndex].text),
    nameAt: children[nameIndex],
    syntax,
    linkage: linkageOf(syntax),
    pointer: pointerType(readAddressSpace(syntax, context) ?? context.addressSpaceNamed('P'), valueType),
    attributes: readAttributes(children.slice(nameIndex), context),
    attachments: reader.attachments(statement.children('Attachment')),
    hasBody: statement.rule === 'FunctionHead',
    valueType,
    returnAttributes: readAttributes(children.slice(0, nameIndex), context),
    parameters,
    prefix: valueOf('Prefix'),
    prologue: valueOf('Prologue'),
    personality: valueOf('Personality'),
  };
}

const attachmentsOf = (syntax: SyntaxNode, reader: ValueReader): readonly Attachment[] =>
  reader.attachments(syntax.children('GlobalProperty').flatMap((property) => property.children('Attachment')));

function readVariable(syntax: SyntaxNode, reader: ValueReader): Variable {
  const typeAt = syntax.get('Type');
  const valueType = readType(typeAt, reader.context);
  const initializer = syntax.find('Value');
  return {
    kind: 'variable',
    name: canonicalName(syntax.first.text),
    nameAt: syntax.first,
    syntax,
    linkage: linkageOf(syntax),
    pointer: pointerType(readAddressSpace(syntax, reader.context) ?? 0, valueType),
    attributes: readAttributes(syntax.children(), reader.context),
    attachments: attachmentsOf(syntax, reader),
    isConstant: syntax.has('constant'),
    valueType,
    initializer: initializer && reader.value(initializer, valueType, typeAt),
  };
}

function readAlias(syntax: SyntaxNode, reader: ValueReader): Alias {
  const valueType = readType(syntax.get('Type'), reader.context);
  const typed = syntax.find('TypedValue');
  const aliasee = typed ? reader.typed(typed) : reader.expression(syntax.get('ConstantExpression'), UNKNOWN);
  // An expression without a type is a cast, or else an address in the space of its base.
  const source = aliasee.kind === 'expression' && !typed ? aliasee.operation : undefined;
  const type = source?.opcode === 'getelementptr' ? source.operands[0].type : (source?.typeOperand ?? aliasee.type);
  return {
    kind: syntax.has('ifunc') ? 'ifunc' : 'alias',
    name: canonicalName(syntax.first.text),
    nameAt: syntax.first,
    syntax,
    linkage: linkageOf(syntax),
    pointer: type.kind === 'pointer' ? pointerType(type.addressSpace, valueType) : UNKNOWN,
    attributes: [],
    attachments: attachmentsOf(syntax, reader),
    valueType,
    aliasee,
  };
}
