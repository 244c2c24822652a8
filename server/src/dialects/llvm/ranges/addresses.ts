import type { Transfer } from '../../../analysis/transfer';
import { add, multiply } from '../../../range/arithmetic';
import { isPowerOfTwo, lowMask } from '../../../range/bits';
import { signExtend, truncate } from '../../../range/casts';
import { constant, isFull, within, type Range } from '../../../range/range';
import type { SyntaxNode } from '../../../syntax/node';
import type { Attribute, Instruction, Value } from '../model/code';
import { constantIndex, memberType } from '../model/result-type';
import { findNamed } from '../model/values';
import { readInteger } from '../read/types';
import { meaningBehind, meaningIf } from '../semantics/interpret';
import { isDefinitive } from '../semantics/linkage';
import type { Meaning } from '../semantics/meaning';
import { declarationOfCallee } from './annotations';
import { rangedBitsOf, type Lanes } from './lanes';
import type { Lowering } from './lowering';

/** How many address computations are followed back. */
const MAX_STEPS = 8;

/** `offset` plus each index times its stride, in bytes. */
export interface Displacement {
  offset: bigint;
  readonly terms: { readonly index: Value; readonly stride: bigint }[];
  mayWrap: boolean;
}

type Step = Meaning<'address'>;

/** The pointer that an address is made from, and the steps on the way. */
export function traceAddress(pointer: Value, { acrossSpaces = false } = {}): { base: Value; steps: Step[] } {
  const steps: Step[] = [];
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = meaningBehind(pointer);
    const changesSpace = step?.kind === 'pointerCast' && step.operator === 'addrspacecast';
    if (step?.kind === 'address') {
      steps.push(step);
      pointer = step.base;
    } else if (step?.kind === 'bitcast' || (acrossSpaces && changesSpace)) pointer = step.operand;
    else break;
  }
  return { base: pointer, steps };
}

export function displacementOf(steps: readonly Step[], lowering: Lowering): Displacement | undefined {
  const displacement: Displacement = { offset: 0n, terms: [], mayWrap: false };
  return steps.every((step) => advance(displacement, step, lowering)) ? displacement : undefined;
}

/** Adds what a `getelementptr` adds. Says whether that could be worked out. */
function advance(displacement: Displacement, step: Step, { layout, fn: { scope } }: Lowering): boolean {
  displacement.mayWrap ||= !step.promises.inbounds;
  let type = step.element;
  for (const [position, index] of step.indices.entries()) {
    const outer = layout.placementOf(type);
    if (!outer || index.type.kind !== 'integer' || !rangedBitsOf(index.type)) return false;
    const offsets = position ? outer.offsets : undefined;
    const field = constantIndex(index);
    if (position) type = memberType(type, field, scope.structOf);
    const stride = layout.placementOf(type)?.size;
    if (!stride || (offsets && field === undefined)) return false;
    if (offsets) displacement.offset += offsets[Number(field)];
    else if (index.kind === 'integer') displacement.offset += BigInt.asIntN(index.type.bits, index.value) * stride;
    else displacement.terms.push({ index, stride });
  }
  return true;
}

/** An address has the alignment of its object, and no object reaches the end of the address space. */
export function lowerPointerToInteger(
  { type, operand }: Meaning<'pointerCast'>,
  cast: Instruction,
  taint: Lanes,
  lowering: Lowering,
): Lanes | undefined {
  const pointer = operand.type;
  if (type.kind !== 'integer' || pointer.kind !== 'pointer' || pointer.addressSpace) return undefined;
  const { base, steps } = traceAddress(operand);
  const { alignment = 1n, size = 0n } = objectAt(base, lowering);
  const start = within(type.bits, {
    zeros: isPowerOfTwo(alignment) ? (alignment - 1n) & lowMask(type.bits) : 0n,
    umax: lowMask(type.bits) - size,
  });
  if (!start || isFull(start) || !lowering.layout.isFlatPointer(type.bits)) return undefined;
  const displacement = displacementOf(steps, lowering);
  if (!displacement) return undefined;

  const { offset, terms } = displacement;
  const resized = (index: Range, bits: number): Range => (index.bits < bits ? signExtend : truncate)(index, bits);
  const transfer: Transfer = {
    name: 'alignment and size of the object',
    apply: ([, ...indices], bits) =>
      terms
        .map(({ stride }, at) => multiply(resized(indices[at], bits), constant(bits, stride)))
        .reduce(add, add(start, constant(bits, offset))),
  };
  return lowering.apply(transfer, type.bits, [taint, ...terms.map(({ index }) => lowering.lanesOf(index))], cast);
}

/** In bytes, and the least that they can be. */
function objectAt(base: Value, { layout, fn: { scope } }: Lowering): { alignment?: bigint; size?: bigint } {
  const alignmentIn = (nodes: readonly SyntaxNode[]): bigint | undefined => {
    const written = nodes.map((node) => node.find('Alignment')).find((node) => node !== undefined);
    return written && readInteger(written.get('integer'));
  };
  const promised = (attributes: readonly Attribute[]): { alignment?: bigint; size?: bigint } => ({
    alignment: findNamed(attributes, 'align')?.integers[0],
    size: (findNamed(attributes, 'dereferenceable') ?? findNamed(attributes, 'dereferenceable_or_null'))?.integers[0],
  });
  const global = base.kind === 'global' ? scope.global(base.name) : undefined;
  if (global?.kind === 'variable' && global.initializer && isDefinitive(global, scope)) {
    return {
      alignment: alignmentIn(global.syntax.children('GlobalProperty')),
      size: layout.placementOf(global.valueType)?.size,
    };
  }
  const local = base.kind === 'local' ? base.definition : undefined;
  if (local?.kind === 'parameter') return promised(local.declaration.attributes);
  if (local?.kind !== 'instruction') return {};
  if (local.call)
    return promised([...local.call.returnAttributes, ...(declarationOfCallee(local, scope)?.returnAttributes ?? [])]);
  const slot = meaningIf(local, 'alloca');
  return { alignment: slot?.alignment, size: slot && !slot.count ? layout.placementOf(slot.element)?.size : undefined };
}
