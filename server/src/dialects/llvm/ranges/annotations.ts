// What attributes and metadata promise about a value.
import { POISON_OR_UNDEF, WELL_DEFINED } from '../../../analysis/node';
import type { Source } from '../../../analysis/view';
import { type Range, full, intersect, union, wrapped } from '../../../range/range';
import type { Span } from '../../../text/span';
import type { FunctionHeader } from '../model/entities';
import { type Instruction, type LlvmFunction, type Parameter, calleeOf } from '../model/function';
import { type Type, sameType, scalarOf } from '../model/types';
import { type Attribute, type Metadata, findNamed } from '../model/values';
import type { Scope } from '../module/scope';
import { rangedBitsOf } from './lanes';

export const attributesOf = (fn: LlvmFunction): readonly Attribute[] => fn.scope.expand(fn.header?.attributes ?? []);

/** The elements of a tuple, or of the tuple that a reference names. */
export function elementsOf(metadata: Metadata, scope: Scope): readonly Metadata[] {
  const node = scope.resolve(metadata);
  return node?.kind === 'tuple' ? node.elements : [];
}

/** Nothing unless every element is an integer, and of `type` if that is given. */
export function integersOf(metadata: Metadata, scope: Scope, type?: Type): bigint[] | undefined {
  const integers: bigint[] = [];
  for (const element of elementsOf(metadata, scope)) {
    if (element.kind !== 'value' || element.value.kind !== 'integer') return undefined;
    if (type && !sameType(element.value.type, type)) return undefined;
    integers.push(element.value.value);
  }
  return integers;
}

/** Pairs of bounds, each from the first up to but without the second, wrapping round. */
function rangeOfPairs(bounds: readonly bigint[] | undefined, bits: number): Range {
  if (!bounds?.length || bounds.length % 2) return full(bits);
  let range: Range | undefined;
  for (let at = 0; at < bounds.length; at += 2) {
    range = union(
      range,
      wrapped(bits, bounds[at], bounds[at] + BigInt.asUintN(bits, bounds[at + 1] - bounds[at] - 1n)),
    );
  }
  return range ?? full(bits);
}

function promised(
  type: Type,
  attributes: readonly Attribute[],
  origin: Span,
  metadata?: Range,
  isDefined = false,
): Source<Span> | undefined {
  const bits = rangedBitsOf(type) ?? 1;
  let range = metadata;
  for (const attribute of attributes) {
    isDefined ||= attribute.name === 'noundef';
    if (
      attribute.name !== 'range' ||
      !rangedBitsOf(type) ||
      !attribute.type ||
      !sameType(attribute.type, scalarOf(type))
    )
      continue;
    const declared = rangeOfPairs(attribute.integers, bits);
    range = intersect(range, declared) ?? declared;
  }
  if (!range && !isDefined) return undefined;
  const description = metadata ? '!range metadata' : 'range attribute';
  return { range: range ?? full(bits), taint: isDefined ? WELL_DEFINED : POISON_OR_UNDEF, description, origin };
}

export const promiseOfParameter = ({ type, declaration }: Parameter): Source<Span> | undefined =>
  promised(type, declaration.attributes, declaration);

/** The function that an instruction calls directly, and with the type that it has. */
export function declarationOfCallee(instruction: Instruction, scope: Scope): FunctionHeader | undefined {
  const name = calleeOf(instruction);
  const callee = name === undefined ? undefined : scope.global(name);
  return callee?.kind === 'function' && instruction.call && sameType(callee.valueType, instruction.call.type)
    ? callee
    : undefined;
}

export function promiseOfResult(instruction: Instruction, scope: Scope): Source<Span> | undefined {
  const { type, call, attachments, opcode } = instruction;
  if (!call && opcode !== 'load') return undefined;
  const attributes = [
    ...(call?.returnAttributes ?? []),
    ...(declarationOfCallee(instruction, scope)?.returnAttributes ?? []),
  ];

  const [bits, limits] = [rangedBitsOf(type), findNamed(attachments, '!range')];
  const range = bits && limits ? rangeOfPairs(integersOf(limits.node, scope, scalarOf(type)), bits) : undefined;
  return promised(type, attributes, instruction, range, !call && !!findNamed(attachments, '!noundef'));
}
