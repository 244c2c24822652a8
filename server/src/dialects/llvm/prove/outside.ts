/** Values and bytes that come from the caller or a callee. Both sides get the same ones. */
import { and, any, apply, concat, constant, extract, FALSE, is, ite, or, usually } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Type } from '../model/types';
import type { Lanes } from './lanes';
import type { Memory } from './memory';
import {
  BLOCK_BITS,
  NO_TAG,
  NULL_BLOCK,
  ORIGIN_BITS,
  outerBlock,
  packed,
  TAG_BITS,
  unpacked,
  WILD_BLOCK,
  type Origin,
} from './pointers';
import type { Run } from './run';

/** What a callee can make pointers from, besides the caller's memory. */
export interface Reach {
  /** For some stack slots, whether it knows them. */
  readonly slots: ReadonlyMap<number, Term>;
  readonly lendsTags?: Term;
}

/** The first block past the globals. */
export const USUAL_BLOCK = WILD_BLOCK / 2 + 1;

export const AT_ENTRY: Reach = { slots: new Map() };

export const knowsSlot = ({ slots }: Reach, block: Term): Term =>
  any([...slots].map(([number, isKnown]) => and(is(block, number), isKnown)));

export function unknownOrigin(
  name: string,
  key: readonly Term[],
  reach: Reach,
  usualBlock: number = USUAL_BLOCK,
): Origin {
  const anyOrigin = usually(constant(ORIGIN_BITS, usualBlock), name, ...key);
  const [tag, block] = [extract(anyOrigin, BLOCK_BITS, TAG_BITS), extract(anyOrigin, 0, BLOCK_BITS)];
  return {
    tag: ite(reach.lendsTags ?? FALSE, tag, NO_TAG),
    block: ite(knowsSlot(reach, block), block, outerBlock(block)),
  };
}

/** Any bytes, which depend on `name` and `key` alone. */
export const unknownMemory = (name: string, key: readonly Term[], reach: Reach): Memory => ({
  byteAt({ block, offset }) {
    const origin = unknownOrigin(`${name} origin`, [...key, block, offset], reach, NULL_BLOCK);
    return {
      data: apply(`${name} data`, 8, ...key, block, offset),
      origin: concat([origin.tag, origin.block]),
      poison: usually(FALSE, `${name} poison`, ...key, block, offset),
      isBlank: FALSE,
    };
  },
});

/** Any value of a type, or poison, which depends on `name` and `key` alone. */
export function unknownValue(
  run: Run,
  type: Type,
  name: string,
  key: readonly Term[],
  reach: Reach,
  usualBlock: number = USUAL_BLOCK,
): Lanes {
  return run.shapes.lanesOf(type).map((scalar, at) => {
    const [bits, poison] = [run.shapes.bitsOf(scalar), apply(`${name} poison ${at}`, 0, ...key)];
    if (scalar.kind !== 'pointer') return { bits: apply(`${name} ${at}`, bits, ...key), poison };
    const origin = unknownOrigin(`${name} origin ${at}`, key, reach, usualBlock);
    return {
      bits: packed({ ...origin, offset: usually(constant(bits - ORIGIN_BITS, 0), `${name} offset ${at}`, ...key) }),
      poison,
    };
  });
}

/** The stack slots that have escaped, and those that some pointers are into. */
export function reachWith(run: Run, pointers: readonly Term[]): Reach {
  const slots = run.blocks.sharedSlots.flatMap(({ number }): [number, Term][] => {
    const isGiven = pointers.map((bits) => is(unpacked(bits).block, number));
    const isKnown = or(run.escapes.get(number) ?? FALSE, ...isGiven);
    return isKnown === FALSE ? [] : [[number, isKnown]];
  });
  return { slots: new Map(slots), lendsTags: run.world.lendsTags };
}
