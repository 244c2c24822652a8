/** Values and bytes that come from the caller or a callee. Both sides get the same ones. */
import { and, any, apply, concat, extract, FALSE, is, ite, or } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Type } from '../model/types';
import type { Lanes } from './lanes';
import type { Memory } from './memory';
import { BLOCK_BITS, NO_TAG, ORIGIN_BITS, outerBlock, packed, TAG_BITS, unpacked } from './pointers';
import type { Run } from './run';

/** What a callee can make pointers from, besides the caller's memory. */
export interface Reach {
  /** For some stack slots, whether it knows them. */
  readonly slots: ReadonlyMap<number, Term>;
  readonly lendsTags?: Term;
}

export const AT_ENTRY: Reach = { slots: new Map() };

export const knowsSlot = ({ slots }: Reach, block: Term): Term =>
  any([...slots].map(([number, isKnown]) => and(is(block, number), isKnown)));

function originWithin(reach: Reach, anyOrigin: Term): { tag: Term; block: Term } {
  const [tag, block] = [extract(anyOrigin, BLOCK_BITS, TAG_BITS), extract(anyOrigin, 0, BLOCK_BITS)];
  return {
    tag: ite(reach.lendsTags ?? FALSE, tag, NO_TAG),
    block: ite(knowsSlot(reach, block), block, outerBlock(block)),
  };
}

/** Any bytes, which depend on `name` and `key` alone. */
export const unknownMemory = (name: string, key: readonly Term[], reach: Reach): Memory => ({
  byteAt({ block, offset }) {
    const origin = originWithin(reach, apply(`${name} origin`, ORIGIN_BITS, ...key, block, offset));
    return {
      data: apply(`${name} data`, 8, ...key, block, offset),
      origin: concat([origin.tag, origin.block]),
      poison: apply(`${name} poison`, 0, ...key, block, offset),
      isBlank: FALSE,
    };
  },
});

/** Any value of a type, or poison, which depends on `name` and `key` alone. */
export function unknownValue(run: Run, type: Type, name: string, key: readonly Term[], reach: Reach): Lanes {
  return run.shapes.lanesOf(type).map((scalar, at) => {
    const [bits, poison] = [run.shapes.bitsOf(scalar), apply(`${name} poison ${at}`, 0, ...key)];
    if (scalar.kind !== 'pointer') return { bits: apply(`${name} ${at}`, bits, ...key), poison };
    const origin = originWithin(reach, apply(`${name} origin ${at}`, ORIGIN_BITS, ...key));
    return { bits: packed({ ...origin, offset: apply(`${name} offset ${at}`, bits - ORIGIN_BITS, ...key) }), poison };
  });
}

/** The stack slots that have escaped, and those that some pointers are into. */
export function reachWith(run: Run, pointers: readonly Term[]): Reach {
  const slots = [...run.blocks.slots.values()].flatMap(({ number, isPrivate }): [number, Term][] => {
    const isGiven = isPrivate ? [] : pointers.map((bits) => is(unpacked(bits).block, number));
    const isKnown = or(run.escapes.get(number) ?? FALSE, ...isGiven);
    return isKnown === FALSE ? [] : [[number, isKnown]];
  });
  return { slots: new Map(slots), lendsTags: run.world.lendsTags };
}
