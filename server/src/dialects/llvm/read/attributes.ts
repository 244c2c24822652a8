import { trimmed } from '../../../collections/trimmed';
import type { SyntaxNode } from '../../../syntax/node';
import type { Attribute } from '../model/code';
import { Kind } from '../syntax/grammar';
import { canonicalName, textOfString } from '../syntax/names';
import { integerOf, readInteger, readType, type TypeContext } from './types';

const NONE: readonly never[] = [];

function integersIn({ tokens, firstToken, endToken }: SyntaxNode): readonly bigint[] {
  let integers: bigint[] | undefined;
  for (let token = firstToken + 1; token < endToken; token++)
    if (tokens.kinds[token] === Kind.integer) (integers ??= []).push(integerOf(tokens.textOf(token)));
  return integers ? trimmed(integers) : NONE;
}

function readAttribute(syntax: SyntaxNode, context: TypeContext): Attribute {
  const { start, end, tokens, firstToken } = syntax;
  const name = tokens.textOf(firstToken);
  switch (syntax.variant) {
    case 'string': {
      const text = syntax.childCount > 1 ? textOfString(syntax.last.text) : '';
      return { name, start, end, integers: NONE, syntax, text };
    }
    case 'type':
    case 'range': {
      const type = readType(syntax.get('Type'), context);
      return { name, start, end, integers: syntax.children('integer').map(readInteger), syntax, type };
    }
    default: {
      const integers = integersIn(syntax);
      return { name: syntax.rule === 'attributeGroupId' ? canonicalName(name) : name, start, end, integers, syntax };
    }
  }
}

/** The attributes and attribute groups among `nodes`. */
export function readAttributes(nodes: readonly SyntaxNode[], context: TypeContext): readonly Attribute[] {
  let attributes: Attribute[] | undefined;
  for (const node of nodes) {
    if (node.rule === 'Attribute') (attributes ??= []).push(readAttribute(node, context));
    if (node.rule === 'FunctionAttribute') (attributes ??= []).push(readAttribute(node.first, context));
  }
  return attributes ? trimmed(attributes) : NONE;
}
