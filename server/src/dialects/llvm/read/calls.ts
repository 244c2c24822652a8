import { trimmed } from '../../../collections/trimmed';
import type { SyntaxNode } from '../../../syntax/node';
import type { Argument, Call } from '../model/code';
import { functionType, pointerType, UNKNOWN, type Type } from '../model/types';
import { textOfString } from '../syntax/names';
import { FAST_MATH_FLAGS } from '../syntax/opcodes';
import { readAttributes } from './attributes';
import { readAddressSpace, readType } from './types';
import type { OperationParts, ValueReader } from './values';

const isFastMathFlag = (node: SyntaxNode): boolean => node.rule === 'Attribute' && FAST_MATH_FLAGS.has(node.text);

const NO_BUNDLES: Call['bundles'] = [];

const readBundles = (list: SyntaxNode, reader: ValueReader): Call['bundles'] =>
  list.children('Bundle').map((bundle) => ({
    tag: textOfString(bundle.first.text),
    operands: bundle.children('TypedValue').map((operand) => reader.typed(operand)),
  }));

/** Reads a `CallSite`, and adds its flags and operands to those of its instruction. */
export function readCall(syntax: SyntaxNode, reader: ValueReader, parts: OperationParts): Call {
  const { context } = reader;
  const children = syntax.children();
  const typeIndex = children.findIndex(({ rule }) => rule === 'Type');
  const written = readType(children[typeIndex], context);
  const callee = reader.value(children[typeIndex + 1], UNKNOWN);
  const args: Argument[] = [];
  for (const node of children)
    if (node.rule === 'Argument' && node.variant !== 'forwarded')
      args.push({ value: reader.typed(node), attributes: readAttributes(node.children('Attribute'), context) });
  const bundles = syntax.has('Bundles') ? readBundles(syntax.get('Bundles'), reader) : NO_BUNDLES;

  const argumentTypes = args.map(({ value }) => value.type);
  const type = written.kind === 'function' ? written : functionType(written, argumentTypes, false);
  // The callee comes first in the text, but its type rests on the arguments.
  (callee as { type: Type }).type = pointerType(
    readAddressSpace(syntax, context) ?? context.addressSpaceNamed('P'),
    type,
  );

  const prefix = children.slice(0, typeIndex);
  if (prefix.some(isFastMathFlag)) parts.flags = [...parts.flags, ...prefix.filter(isFastMathFlag)];
  parts.operands.push(callee);
  for (const { value } of args) parts.operands.push(value);
  for (const { operands } of bundles) for (const operand of operands) parts.operands.push(operand);
  return {
    callee,
    type,
    arguments: trimmed(args),
    returnAttributes: readAttributes(
      prefix.filter((node) => !isFastMathFlag(node)),
      context,
    ),
    attributes: readAttributes(children.slice(typeIndex), context),
    bundles,
    syntax,
  };
}
