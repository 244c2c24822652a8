import type { Block, Instruction, Value } from '../../model/code';
import type { Type } from '../../model/types';
import type { Displacement } from '../displacements';
import type { Offsets } from './extents';

/** What some bytes of a slot hold from one place on, read as one type: the SSA value that promotion would give them. */
export interface Content {
  readonly type: Type;
  /** The instruction that gives them this content, or the block at whose start several meet. */
  readonly at: Instruction | Block;
  source: Source;
}

export type Source =
  /** Undef. */
  | { readonly kind: 'unwritten' }
  | { readonly kind: 'unknown' }
  /** The bytes of `value` from `offset` on. */
  | { readonly kind: 'stored'; readonly value: Value; readonly offset: number }
  /** The bytes of a constant global's initializer, from one of some offsets on. */
  | { readonly kind: 'constant'; readonly value: Value; readonly offsets: Offsets }
  | { readonly kind: 'filled'; readonly byte: Value }
  | { readonly kind: 'copied'; readonly from: Content }
  /** Of a long array, whose elements are not told apart. */
  | { readonly kind: 'either'; readonly parts: readonly Content[] }
  /** Integers that lie side by side, the lowest address first. */
  | { readonly kind: 'joined'; readonly parts: readonly Content[] }
  /** A write through a variable index, which touches these bytes only at some offsets. */
  | {
      readonly kind: 'overwritten';
      readonly displacement: Displacement;
      readonly offsets: Offsets;
      readonly by: Content;
      readonly before: Content;
    }
  /** What a load through a variable index chooses among. */
  | {
      readonly kind: 'indexed';
      readonly displacement: Displacement;
      readonly elements: readonly { readonly offset: number; readonly content: Content }[];
    }
  | { readonly kind: 'merged'; readonly incoming: readonly { readonly from: number; readonly content: Content }[] };

/** One of the contents that an index chooses among. */
export interface Choice {
  readonly content: Content;
  /** Whether an address between these offsets may choose it. */
  readonly isOpenTo: (low: bigint, high: bigint) => boolean;
}

export function choicesOf(source: Extract<Source, { displacement: Displacement }>): Choice[] {
  if (source.kind === 'indexed')
    return source.elements.map(({ offset, content }) => ({
      content,
      isOpenTo: (low, high) => low <= offset && offset <= high,
    }));
  const { first, last } = source.offsets;
  return [
    { content: source.by, isOpenTo: (low, high) => low <= last && high >= first },
    { content: source.before, isOpenTo: (low, high) => low < first || high > last },
  ];
}
