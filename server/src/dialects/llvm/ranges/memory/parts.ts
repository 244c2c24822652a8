// The integers in a stack slot, as its loads and stores divide it, and the values that pass through each.
import { union, type Range } from '../../../../range/range';
import type { Type } from '../../model/types';
import type { LlvmRanges } from '../function-ranges';
import { rangedBitsOf } from '../lanes';
import { offsetsTouching, type Extent } from './extents';
import type { Slot, Write } from './slot';

export interface Part {
  readonly extent: Extent;
  readonly type: Type;
  stored: Range | undefined;
  loaded: Range | undefined;
}

function keyOf({ first, displacement }: Extent, type: Type): string {
  const place = displacement ? [displacement.offset, ...displacement.terms.map(({ stride }) => stride)] : [first];
  return `${place.join(' ')} ${type.key}`;
}

/** By their offsets. */
export function partsOf(slot: Slot, ranges: LlvmRanges): Part[] {
  const parts = new Map<string, Part>();
  const note = (extent: Extent, type: Type, side: 'stored' | 'loaded', range: Range | undefined): void => {
    const key = keyOf(extent, type);
    const part = parts.get(key) ?? { extent, type, stored: undefined, loaded: undefined };
    part[side] = union(part[side], range);
    parts.set(key, part);
  };
  for (const { extent, data, instruction } of slot.writes)
    if (data.kind === 'value' && rangedBitsOf(data.value.type))
      note(extent, data.value.type, 'stored', ranges.ofOperand(data.value, instruction));
  for (const [load, extent] of slot.loads)
    if (extent && rangedBitsOf(load.type)) note(extent, load.type, 'loaded', ranges.ofDefinition(load));
  const startOf = ({ extent }: Part): number => Number(extent.displacement?.offset ?? extent.first);
  return [...parts.values()].sort((a, b) => startOf(a) - startOf(b));
}

/** Whether nothing but its own stores can write to a part. */
export function isOnlyStored({ extent, type }: Part, slot: Slot): boolean {
  const { first, last, size } = extent;
  const isHarmless = ({ extent: written, data }: Write): boolean =>
    data.kind === 'reset' ||
    !offsetsTouching(written, first, last + size - first) ||
    (data.kind === 'value' && keyOf(written, data.value.type) === keyOf(extent, type));
  return !slot.escapes.length && slot.writes.every(isHarmless);
}
