// Which bytes of a stack slot an access can touch. Slots are small enough for these to be numbers.
import { signBit } from '../../../../range/bits';
import type { Range } from '../../../../range/range';
import type { Type } from '../../model/types';
import type { Layout } from '../../semantics/layout';
import { greatestCommonDivisor, type Displacement } from '../displacements';

/** The offsets `first`, `first + stride` and so on up to `last`. */
export interface Offsets {
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

/** `size` bytes, from one of some offsets. */
export interface Extent extends Offsets {
  readonly size: number;
  /** Which of them it is, unless the address is constant. */
  readonly displacement: Displacement | undefined;
}

export const countOf = ({ first, last, stride }: Offsets): number => (last - first) / stride + 1;

export const listOf = (offsets: Offsets): number[] =>
  Array.from({ length: countOf(offsets) }, (_, at) => offsets.first + at * offsets.stride);

export const movedBy = ({ first, last, stride }: Offsets, distance: number): Offsets => ({
  first: first + distance,
  last: last + distance,
  stride,
});

export const extentAt = (offset: number, size: number): Extent => ({
  first: offset,
  last: offset,
  stride: 1,
  size,
  displacement: undefined,
});

/** Where an access lies if it stays inside an object of `limit` bytes, as it must. Nothing if it cannot. */
export function extentWithin(limit: number, displacement: Displacement, size: number): Extent | undefined {
  const { offset, terms, mayWrap } = displacement;
  const last = limit - size;
  if (!terms.length) return offset >= 0 && offset <= last ? extentAt(Number(offset), size) : undefined;
  const common = terms.reduce((divisor, { stride }) => greatestCommonDivisor(stride, divisor), 0n);
  // An address that wraps keeps only the power of two in its stride.
  const stride = mayWrap ? common & -common : common;
  const first = ((offset % stride) + stride) % stride;
  if (stride > limit || first > last) return undefined;
  return {
    first: Number(first),
    last: last - ((last - Number(first)) % Number(stride)),
    stride: Number(stride),
    size,
    displacement,
  };
}

/** The offsets at which an access touches any of `size` bytes from `offset`. */
export function offsetsTouching(extent: Extent, offset: number, size: number): Offsets | undefined {
  const { stride } = extent;
  const first = extent.first + Math.max(0, Math.ceil((offset - extent.size + 1 - extent.first) / stride)) * stride;
  const limit = Math.min(extent.last, offset + size - 1);
  return first <= limit ? { first, last: limit - ((limit - first) % stride), stride } : undefined;
}

/** The least and the greatest offset, given the ranges of the indices; nothing if the address may wrap. */
export function boundsOf(
  { offset, terms }: Displacement,
  indices: readonly Range[],
  layout: Layout,
): [low: bigint, high: bigint] | undefined {
  let [low, high] = [offset, offset];
  terms.forEach(({ stride }, at) => {
    low += indices[at].smin * stride;
    high += indices[at].smax * stride;
  });
  const half = signBit(layout.leastIndexBits);
  return low < -half || high >= half ? undefined : [low, high];
}

/** How many bytes a load or a store of this type touches. */
export function accessSizeOf(type: Type, layout: Layout): number | undefined {
  if (type.kind === 'integer' || type.kind === 'float') return Math.ceil(type.bits / 8);
  if (type.kind === 'vector' && !type.isScalable && 'bits' in type.element)
    return Math.ceil((type.length * type.element.bits) / 8);
  const size = layout.storeSizeOf(type);
  return size === undefined ? undefined : Number(size);
}
