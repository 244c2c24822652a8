// How far an address lies from the pointer that it is made from.
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { constantIndex, memberType } from '../model/result-type';
import type { VectorType } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { meaningBehind } from '../semantics/interpret';
import type { Layout } from '../semantics/layout';
import type { Meaning } from '../semantics/meaning';
import { rangedBitsOf } from './lanes';

/** How many address computations are followed back. */
const MAX_STEPS = 8;

/** `offset` plus each index times its stride, in bytes. */
export interface Displacement {
  offset: bigint;
  readonly terms: { readonly index: Value; readonly stride: bigint }[];
  mayWrap: boolean;
}

type Step = Meaning<'address'>;

export interface Surroundings {
  readonly fn: LlvmFunction;
  readonly layout: Layout;
}

/** The pointer that an instruction is certain to load, if it is such a load. */
export type LoadedPointer = (instruction: Instruction) => Value | undefined;

/** The pointer that an address is made from, and the steps on the way. */
export function traceAddress(
  pointer: Value,
  { acrossSpaces, through }: { acrossSpaces?: boolean; through?: LoadedPointer } = {},
): { base: Value; steps: Step[] } {
  const steps: Step[] = [];
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = meaningBehind(pointer);
    const changesSpace = step?.kind === 'pointerCast' && step.operator === 'addrspacecast';
    const loaded = step?.kind === 'load' && through?.(instructionOf(pointer)!);
    if (loaded) pointer = loaded;
    else if (step?.kind === 'address') {
      steps.push(step);
      pointer = step.base;
    } else if (step?.kind === 'bitcast' || (acrossSpaces && changesSpace)) pointer = step.operand;
    else break;
  }
  return { base: pointer, steps };
}

export const greatestCommonDivisor = (a: bigint, b: bigint): bigint => (b ? greatestCommonDivisor(b, a % b) : a);

/** A constant expression may stand outside every function. */
type Types = Pick<Surroundings, 'layout'> & { readonly fn: Pick<LlvmFunction, 'scope'> };

export function displacementOf(steps: readonly Step[], surroundings: Types): Displacement | undefined {
  const displacement: Displacement = { offset: 0n, terms: [], mayWrap: false };
  return steps.every((step) => advance(displacement, step, surroundings)) ? displacement : undefined;
}

/** Adds what a `getelementptr` adds. Says whether that could be worked out. */
function advance(displacement: Displacement, step: Step, { layout, fn: { scope } }: Types): boolean {
  displacement.mayWrap ||= !step.promises.inbounds;
  let type = step.element;
  for (const [position, index] of step.indices.entries()) {
    const outer = layout.placementOf(type);
    if (!outer || index.type.kind !== 'integer' || !rangedBitsOf(index.type)) return false;
    const offsets = position ? outer.offsets : undefined;
    const field = constantIndex(index);
    if (position && type.kind === 'vector' && !liesLikeArray(type, layout)) return false;
    if (position) type = memberType(type, field, scope.structOf);
    const stride = layout.placementOf(type)?.size;
    if (!stride || (offsets && field === undefined)) return false;
    if (offsets) displacement.offset += offsets[Number(field)];
    else if (index.kind === 'integer') displacement.offset += BigInt.asIntN(index.type.bits, index.value) * stride;
    else displacement.terms.push({ index, stride });
  }
  return true;
}

/** Releases differ on the address of a lane that an array would pad. */
function liesLikeArray({ element }: VectorType, layout: Layout): boolean {
  const size = layout.placementOf(element)?.size;
  return 'bits' in element
    ? size !== undefined && size * 8n === BigInt(element.bits)
    : size === layout.storeSizeOf(element);
}
