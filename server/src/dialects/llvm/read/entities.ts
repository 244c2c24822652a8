import type { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import type { Attachment } from '../model/code';
import type { Alias, Entity, Variable } from '../model/entities';
import { pointerType, UNKNOWN } from '../model/types';
import { canonicalName } from '../syntax/names';
import { readAttributes } from './attributes';
import { linkageOf, StoredHeader, type HeaderContext } from './headers';
import { readAddressSpace, readType } from './types';
import { ValueReader } from './values';

/** What a `TopLevelStatement` or a `FunctionHead` defines, if anything. */
export function readEntity(statement: Statement, context: HeaderContext): Entity | undefined {
  const syntax = statement.node?.first;
  if (!syntax) return undefined;
  if (statement.rule === 'FunctionHead' || syntax.rule === 'Declaration') return new StoredHeader(statement, context);
  const reader = new ValueReader(context);
  const defined = (nameAt: SyntaxNode): Pick<Entity, 'name' | 'nameAt' | 'syntax'> => ({
    name: canonicalName(nameAt.text),
    nameAt,
    syntax,
  });
  switch (syntax.rule) {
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
