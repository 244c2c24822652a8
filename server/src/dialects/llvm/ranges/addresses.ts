import type { Transfer } from '../../../analysis/transfer';
import { add, multiply } from '../../../range/arithmetic';
import { isPowerOfTwo, lowMask } from '../../../range/bits';
import { signExtend, truncate } from '../../../range/casts';
import { constant, isFull, within, type Range } from '../../../range/range';
import type { SyntaxNode } from '../../../syntax/node';
import type { Attribute, Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { findNamed } from '../model/values';
import { readInteger } from '../read/types';
import { meaningIf } from '../semantics/interpret';
import { isDefinitive } from '../semantics/linkage';
import type { Meaning } from '../semantics/meaning';
import { declarationOfCallee } from './annotations';
import { displacementOf, traceAddress } from './displacements';
import type { Lanes } from './lanes';
import type { Lowering } from './lowering';
import { frameOf } from './memory/frame';

const NULL_ADDRESS: Transfer = { name: 'null pointer', apply: (_, bits) => constant(bits, 0n) };

function isNull(pointer: Value): boolean {
  const select = meaningIf(instructionOf(pointer), 'select');
  return (select ? [select.ifTrue, select.ifFalse] : [pointer]).every(({ kind }) => kind === 'null');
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
  const { base, steps } = traceAddress(operand, { through: frameOf(lowering.fn)?.pointerIn });
  if (!steps.length && isNull(base)) return lowering.apply(NULL_ADDRESS, type.bits, [taint], cast);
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
