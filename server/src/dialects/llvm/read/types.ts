import type { SyntaxNode } from '../../../syntax/node';
import { DEEPEST_NESTING } from '../../../syntax/shape-matcher';
import {
  arrayType,
  byteType,
  functionType,
  integerType,
  KEYWORD_TYPES,
  pointerType,
  PTR,
  structType,
  targetType,
  UNKNOWN,
  vectorType,
  type Type,
} from '../model/types';
import { Kind } from '../syntax/grammar';
import { canonicalName, numberAt, textOfString } from '../syntax/names';

/** What the rest of a module says about how its types read. */
export interface TypeContext {
  /** The type that `%name` stands for. */
  typeNamed(name: string): Type;
  /** The data layout's space for allocas (`A`), globals (`G`) or functions (`P`). */
  addressSpaceNamed(name: string): number;
}

/** The value of an `integer` token. `s0x` is signed at the width of its highest set bit, as LLVM reads it. */
export function integerOf(text: string): bigint {
  if (text[0] !== 'u' && text[0] !== 's') return BigInt(text);
  const magnitude = BigInt(text.slice(1));
  return text[0] === 's' ? BigInt.asIntN(magnitude.toString(2).length, magnitude) : magnitude;
}

export const readInteger = (node: SyntaxNode): bigint => integerOf(node.text);

/** The address space that `parent` names among its children. */
export function readAddressSpace(parent: SyntaxNode, context: TypeContext): number | undefined {
  const node = parent.find('AddressSpace');
  if (!node) return undefined;
  const number = node.find('integer');
  return number ? Number(readInteger(number)) : context.addressSpaceNamed(textOfString(node.get('string').text));
}

/** `room` is for the suffixes, such as `*`, of this type and those within it. */
export function readType(node: SyntaxNode, context: TypeContext, room: number = 2 * DEEPEST_NESTING): Type {
  // Nearly all types are one of these two, which need no look at the node's children.
  const { tokens, firstToken } = node;
  if (node.endToken === firstToken + 1) {
    if (tokens.kinds[firstToken] === Kind.ptr) return PTR;
    if (tokens.kinds[firstToken] === Kind.integerType) return integerType(numberAt(tokens, firstToken));
  }
  // Each `*` nests the type, and whatever reads types recurses.
  const rest = room - (node.childCount - 1);
  if (rest < 0) return UNKNOWN;
  let type = readBaseType(node.first, context, rest);
  if (node.childCount === 1) return type;
  for (const suffix of node.children('TypeSuffix'))
    type =
      suffix.variant === 'pointer'
        ? pointerType(readAddressSpace(suffix, context) ?? 0, type)
        : functionType(type, readTypes(suffix, context, rest), suffix.has('...'));
  return type;
}

const readTypes = (parent: SyntaxNode, context: TypeContext, room: number): Type[] =>
  parent.children('Type').map((type) => readType(type, context, room));

export function readBaseType(node: SyntaxNode, context: TypeContext, room: number = 2 * DEEPEST_NESTING): Type {
  switch (node.variant) {
    case 'integer':
      return integerType(numberAt(node.tokens, node.firstToken));
    case 'byte':
      return byteType(numberAt(node.tokens, node.firstToken));
    case 'pointer':
      return node.childCount === 1 ? PTR : pointerType(readAddressSpace(node, context)!);
    case 'named':
      return context.typeNamed(canonicalName(node.text));
    case 'array':
      return arrayType(readInteger(node.get('integer')), readType(node.get('Type'), context, room));
    case 'vector': {
      const length = Number(readInteger(node.get('integer')));
      const type = vectorType(length, readType(node.get('Type'), context, room), node.has('vscale'));
      // A count that no vector can have stays in the type's text alone, where the verifier shows it.
      return length > 0 && length < 2 ** 32 ? type : { ...type, length: 0 };
    }
    case 'struct':
    case 'packed':
      return structType(readTypes(node, context, room), node.variant === 'packed');
    case 'target': {
      const parameters = node.children().filter(({ rule }) => rule === 'Type' || rule === 'integer');
      return targetType(
        textOfString(node.get('string').text),
        parameters.map((part) => (part.rule === 'Type' ? readType(part, context, room) : readInteger(part))),
      );
    }
    default:
      return KEYWORD_TYPES.get(node.first.rule)!;
  }
}
