// What lies in the initializers of constant globals.
import { memoised } from '../../../collections/memoised';
import { lastAtOrBefore } from '../../../text/span';
import type { LiteralConstant, Value } from '../model/code';
import { sameType, type IntegerType } from '../model/types';
import type { Layout } from '../semantics/layout';
import { isDefinitive } from '../semantics/linkage';
import { bytesOf } from '../syntax/names';
import {
  displacementOf,
  traceAddress,
  type Displacement,
  type LoadedPointer,
  type Surroundings,
} from './displacements';

/** A place in a constant global. */
export interface TablePlace {
  readonly name: string;
  readonly initializer: Value;
  readonly size: bigint;
  readonly displacement: Displacement;
}

export function constantTableAt(address: Value, around: Surroundings, through?: LoadedPointer): TablePlace | undefined {
  const { scope } = around.fn;
  const { base, steps } = traceAddress(address, { acrossSpaces: true, through });
  const table = base.kind === 'global' ? scope.global(base.name) : undefined;
  if (table?.kind !== 'variable' || !table.isConstant || !table.initializer || !isDefinitive(table, scope))
    return undefined;
  const [displacement, size] = [displacementOf(steps, around), around.layout.placementOf(table.valueType)?.size];
  return displacement && size ? { name: table.name, initializer: table.initializer, size, displacement } : undefined;
}

export const bytesIn = ({ bits }: IntegerType): bigint => BigInt(Math.ceil(bits / 8));

/** What a character outside ASCII, or a line break, is in the file depends on how it was saved. */
const bytesOfConstant = memoised(({ syntax: { last } }: LiteralConstant) =>
  /[^\t -~]/.test(last.text) ? undefined : bytesOf(last.text),
);

/** The member of a constant that starts at `offset`, if it is an integer of that very type. */
export function integerAt(
  value: Value | undefined,
  offset: bigint,
  type: IntegerType,
  layout: Layout,
): bigint | undefined {
  while (value) {
    const placement = layout.placementOf(value.type);
    if (!placement || offset + bytesIn(type) > placement.size) return undefined;
    if (value.kind === 'zeroinitializer') return 0n;
    if (value.kind === 'integer') return !offset && sameType(value.type, type) ? value.value : undefined;
    if (value.kind === 'string') {
      const bytes = bytesOfConstant(value);
      return type.bits === 8 && bytes && placement.size === BigInt(bytes.length)
        ? BigInt(bytes[Number(offset)])
        : undefined;
    }
    // A vector's lanes do not lie as an array's elements do.
    if (!('elements' in value) || !value.elements.length || value.type.kind === 'vector') return undefined;
    const { offsets, size } = placement;
    const stride = size / BigInt(value.elements.length);
    const index = offsets
      ? lastAtOrBefore(offsets.length, (at) => Number(offsets[at]), Number(offset))
      : Number(offset / (stride || 1n));
    offset -= offsets ? offsets[index] : BigInt(index) * stride;
    value = value.elements[index];
  }
  return undefined;
}
