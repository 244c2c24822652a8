import type { Argument, Value } from '../../model/code';
import { integerType, type Type, type VectorType } from '../../model/types';

/** What the steps of an upgrade compute with. */
export type Operand = { readonly type: Type } & (
  | { readonly kind: 'written'; readonly value: Value; readonly argument?: Argument }
  /** In every lane of a vector. */
  | { readonly kind: 'integer'; readonly value: bigint }
  | { readonly kind: 'keyword'; readonly text: 'zeroinitializer' | 'poison' | 'null' | 'none' }
  | { readonly kind: 'metadata'; readonly text: string }
  | { readonly kind: 'step'; readonly index: number }
);

/** The call is not what its upgrade expects, so there is nothing to replace it by. */
export class Misfit extends Error {}

export function insist(condition: unknown): asserts condition {
  if (!condition) throw new Misfit();
}

export const [I1, I8, I32, I64] = [1, 8, 32, 64].map(integerType);

export const written = (value: Value): Operand => ({ kind: 'written', type: value.type, value });
export const integer = (type: Type, value: number | bigint): Operand => ({
  kind: 'integer',
  type,
  value: BigInt(value),
});
export const zero = (type: Type): Operand => ({ kind: 'keyword', type, text: 'zeroinitializer' });
export const poison = (type: Type): Operand => ({ kind: 'keyword', type, text: 'poison' });

export const FALSE = integer(I1, 0);

/** A scalar integer constant, without a sign. */
export function constantOf(operand: Operand): bigint | undefined {
  const { type } = operand;
  if (type.kind !== 'integer') return undefined;
  if (operand.kind === 'integer') return BigInt.asUintN(type.bits, operand.value);
  if (operand.kind !== 'written') return undefined;
  const { value } = operand;
  if (value.kind === 'zeroinitializer') return 0n;
  return value.kind === 'integer' ? BigInt.asUintN(type.bits, value.value) : undefined;
}

/** An argument that must be a constant of at most 32 bits. */
export function immediate(operand: Operand): number {
  const value = constantOf(operand);
  insist(value !== undefined && value < 2n ** 32n);
  return Number(value);
}

export function alignmentIn(operand: Operand): number {
  const bytes = immediate(operand);
  insist((bytes & (bytes - 1)) === 0);
  return bytes;
}

export function asVector(type: Type): VectorType {
  insist(type.kind === 'vector');
  return type;
}

/** Of a number or a vector of them; the least, if it is scalable. */
export function bitsOf(type: Type): number {
  if (type.kind === 'vector') return type.length * bitsOf(type.element);
  insist('bits' in type);
  return type.bits;
}
