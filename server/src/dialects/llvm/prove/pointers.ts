/** A pointer is a block of memory and an offset into it, with a tag that says which parameter it is based on. */
import { and, concat, constant, extract, is, isNegative, not } from '../../../smt/build';
import type { Term } from '../../../smt/term';

export const TAG_BITS = 6;
export const BLOCK_BITS = 10;
export const ORIGIN_BITS = TAG_BITS + BLOCK_BITS;

/** Null's block holds no byte. The globals follow it, and then what the caller has. */
export const NULL_BLOCK = 0;
/** That of a pointer made from an integer, which may be into any block. The stack slots follow it. */
export const WILD_BLOCK = 2 ** (BLOCK_BITS - 1);

/** The slots from here on are private: only their own function's loads and stores name them, and always directly. */
export const FIRST_PRIVATE_BLOCK = WILD_BLOCK * 1.5;

export interface Origin {
  /** One more than the index of the parameter, or 0. */
  readonly tag: Term;
  readonly block: Term;
}

export interface Pointer extends Origin {
  readonly offset: Term;
}

export const NO_TAG = constant(TAG_BITS, 0);

export const packed = ({ tag, block, offset }: Pointer): Term => concat([tag, block, offset]);

export function unpacked(bits: Term): Pointer {
  const width = bits.bits - ORIGIN_BITS;
  return {
    tag: extract(bits, width + BLOCK_BITS, TAG_BITS),
    block: extract(bits, width, BLOCK_BITS),
    offset: extract(bits, 0, width),
  };
}

export const pointerInto = (block: number, offset: Term): Pointer => ({
  tag: NO_TAG,
  block: constant(BLOCK_BITS, block),
  offset,
});

export const isPrivate = ({ operator, value }: Term): boolean =>
  operator === 'constant' && value! >= FIRST_PRIVATE_BLOCK;
export const isWild = (block: Term): Term => is(block, WILD_BLOCK);
export const isOnStack = (block: Term): Term => and(isNegative(block), not(isWild(block)));

/** The block with this number among those that exist before the function starts. */
export const outerBlock = (number: Term): Term => concat([constant(1, 0), extract(number, 0, BLOCK_BITS - 1)]);
