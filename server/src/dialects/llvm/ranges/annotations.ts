// What attributes and metadata promise about a value.
import { POISON_OR_UNDEF, WELL_DEFINED } from '../../../analysis/node';
import type { Source } from '../../../analysis/view';
import { memoised } from '../../../collections/memoised';
import { min } from '../../../range/bits';
import { full, intersect, union, wrapped, type Range } from '../../../range/range';
import type { Span } from '../../../text/span';
import type { Argument, Attribute, Instruction, Metadata, Parameter } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { sameType, scalarOf, type Type } from '../model/types';
import { findNamed } from '../model/values';
import type { Scope } from '../module/module';
import { mayMean } from '../semantics/interpret';
import { integersOf } from '../semantics/metadata';
import { rangedBitsOf } from './lanes';

/** What is promised of a value. One that breaks the promise is poison. */
export interface Guarantee extends Source<Span> {
  /** `range` holds more than is allowed, so a value inside it may still be poison. */
  readonly hasHoles: boolean;
}

type Allowed = Pick<Guarantee, 'range' | 'hasHoles'>;

/** Pairs of bounds, each from the first up to but without the second, wrapping round. */
function allowedBy(bounds: readonly bigint[] | undefined, bits: number): Allowed {
  if (!bounds?.length || bounds.length % 2) return { range: full(bits), hasHoles: true };
  let range: Range | undefined;
  let count = 0n;
  for (let at = 0; at < bounds.length; at += 2) {
    count = BigInt.asUintN(bits, bounds[at + 1] - bounds[at]);
    range = union(range, wrapped(bits, bounds[at], bounds[at] + BigInt.asUintN(bits, count - 1n)));
  }
  const { umin, umax, smin, smax } = range!;
  return { range: range!, hasHoles: bounds.length > 2 || count !== min(umax - umin, smax - smin) + 1n };
}

/** Kept, as any number of loads may share one long list. */
const allowedByNode = memoised<Metadata, Map<string, Allowed>>(() => new Map());

function allowedByMetadata(metadata: Metadata, type: Type, bits: number, scope: Scope): Allowed {
  const known = allowedByNode(scope.resolve(metadata) ?? metadata);
  if (!known.has(type.key)) known.set(type.key, allowedBy(integersOf(metadata, scope, type), bits));
  return known.get(type.key)!;
}

/** One place where a value is described. */
interface Annotation {
  readonly attributes: readonly Attribute[];
  readonly origin: Span;
  readonly metadata?: Allowed;
  readonly isDefined?: boolean;
}

function guaranteeOf(type: Type, annotations: readonly Annotation[]): Guarantee | undefined {
  const bits = rangedBitsOf(type);
  let guarantee: Omit<Guarantee, 'taint'> | undefined;
  const narrow = (allowed: Allowed, description: string, origin: Span): void => {
    const known = guarantee;
    const both = known ? intersect(known.range, allowed.range) : allowed.range;
    const hasHoles = allowed.hasHoles || !both || !!known?.hasHoles;
    const isTighter = !known || both?.umax !== known.range.umax;
    guarantee = { ...(isTighter ? { description, origin } : known), range: both ?? allowed.range, hasHoles };
  };
  let isDefined = false;
  for (const annotation of annotations) {
    const { attributes, origin, metadata } = annotation;
    isDefined ||= annotation.isDefined || !!findNamed(attributes, 'noundef');
    if (metadata) narrow(metadata, '!range metadata', origin);
    for (const { name, type: written, integers } of attributes)
      if (name === 'range' && bits && written && sameType(written, scalarOf(type)))
        narrow(allowedBy(integers, bits), 'range attribute', origin);
  }
  if (!guarantee && !isDefined) return undefined;
  return { range: full(bits ?? 1), hasHoles: false, ...guarantee, taint: isDefined ? WELL_DEFINED : POISON_OR_UNDEF };
}

export const guaranteeOfParameter = ({ type, declaration }: Parameter): Guarantee | undefined =>
  guaranteeOf(type, [{ attributes: declaration.attributes, origin: declaration }]);

export const guaranteeOfArgument = ({ value, attributes }: Argument): Guarantee | undefined =>
  guaranteeOf(value.type, [{ attributes, origin: value }]);

/** The function that an instruction calls directly, and with the type that it has. */
export function declarationOfCallee(instruction: Instruction, scope: Scope): FunctionHeader | undefined {
  const name = instruction.callee;
  const callee = name === undefined ? undefined : scope.global(name);
  return callee?.kind === 'function' && instruction.call && sameType(callee.valueType, instruction.call.type)
    ? callee
    : undefined;
}

export function guaranteeOfResult(instruction: Instruction, scope: Scope): Guarantee | undefined {
  const { type, call, attachments } = instruction;
  if (!call && (!attachments.length || !mayMean(instruction, 'load'))) return undefined;
  const [bits, limits] = [rangedBitsOf(type), findNamed(attachments, '!range')];
  const annotations: Annotation[] = [
    {
      attributes: call?.returnAttributes ?? [],
      origin: instruction,
      metadata: bits && limits ? allowedByMetadata(limits.node, scalarOf(type), bits, scope) : undefined,
      isDefined: !call && !!findNamed(attachments, '!noundef'),
    },
  ];
  const callee = declarationOfCallee(instruction, scope);
  if (callee?.returnAttributes.length)
    annotations.push({ attributes: callee.returnAttributes, origin: placeOf(callee.name, scope) });
  return guaranteeOf(type, annotations);
}

/** Follows the definition wherever later edits move it. */
function placeOf(name: string, scope: Scope): Span {
  const definition = scope.relatedTo(name, '');
  return {
    get start() {
      return definition.at.start;
    },
    get end() {
      return definition.at.end;
    },
  };
}
