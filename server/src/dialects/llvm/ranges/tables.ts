// A load through an address made from a constant global can only read that global's initializer.
import type { Transfer } from '../../../analysis/transfer';
import { memoised } from '../../../collections/memoised';
import { max, min, signBit } from '../../../range/bits';
import { full, hull, type Range } from '../../../range/range';
import { lastAtOrBefore } from '../../../text/span';
import type { Instruction, LiteralConstant, Value } from '../model/code';
import { sameType, type IntegerType } from '../model/types';
import type { Layout } from '../semantics/layout';
import { isDefinitive } from '../semantics/linkage';
import type { Meaning } from '../semantics/meaning';
import { bytesOf } from '../syntax/names';
import { displacementOf, traceAddress, type Displacement } from './displacements';
import type { Lanes } from './lanes';
import type { Lowering } from './lowering';

/** How many entries one load may choose among. */
const MAX_ENTRIES = 4096n;

export function lowerTableLoad(
  { type, address, isVolatile }: Meaning<'load'>,
  load: Instruction,
  lowering: Lowering,
): Lanes | undefined {
  const { scope } = lowering.fn;
  if (type.kind !== 'integer' || isVolatile) return undefined;
  const { base, steps } = traceAddress(address, { acrossSpaces: true });
  const table = base.kind === 'global' ? scope.global(base.name) : undefined;
  if (table?.kind !== 'variable' || !table.isConstant || !table.initializer || !isDefinitive(table, scope))
    return undefined;
  const { layout } = lowering;
  const [displacement, size] = [displacementOf(steps, lowering), layout.placementOf(table.valueType)?.size];
  if (!displacement || !size) return undefined;

  const transfer: Transfer = {
    name: `entry of ${table.name}`,
    apply([, ...indices], bits) {
      const offsets = offsetsOf(displacement, indices, size - bytesIn(type), layout);
      const entries = offsets.map((offset) => integerAt(table.initializer, offset, type, layout));
      return (entries.every((entry) => entry !== undefined) && hull(bits, entries)) || full(bits);
    },
  };
  // The first operand stands for the entry's taint, which may be anything.
  const indices = displacement.terms.map(({ index }) => lowering.lanesOf(index));
  return lowering.apply(transfer, type.bits, [lowering.unknown(type), ...indices], load);
}

const bytesIn = ({ bits }: IntegerType): bigint => BigInt(Math.ceil(bits / 8));

const greatestCommonDivisor = (a: bigint, b: bigint): bigint => (b ? greatestCommonDivisor(b, a % b) : a);

/** The offsets up to `last` that the address can have; none if they are too many. */
function offsetsOf(
  { offset, terms, mayWrap }: Displacement,
  indices: readonly Range[],
  last: bigint,
  layout: Layout,
): bigint[] {
  let [low, high, step] = [offset, offset, 0n];
  terms.forEach(({ stride }, at) => {
    low += indices[at].smin * stride;
    high += indices[at].smax * stride;
    step = greatestCommonDivisor(stride, step);
  });
  const half = signBit(layout.leastIndexBits);
  // An address that wraps keeps only the power of two in its stride.
  if (mayWrap && (low < -half || high >= half)) [low, high, step] = [0n, last, min(step & -step, half)];
  step ||= 1n;
  low = max(low, 0n);
  const first = low + ((((offset - low) % step) + step) % step);
  const count = min(high, last) < first ? 0n : (min(high, last) - first) / step + 1n;
  return count > MAX_ENTRIES ? [] : Array.from({ length: Number(count) }, (_, at) => first + BigInt(at) * step);
}

/** What a character outside ASCII, or a line break, is in the file depends on how it was saved. */
const bytesOfConstant = memoised(({ syntax: { last } }: LiteralConstant) =>
  /[^\t -~]/.test(last.text) ? undefined : bytesOf(last.text),
);

/** The member of a constant that starts at `offset`, if it is an integer of that very type. */
function integerAt(value: Value | undefined, offset: bigint, type: IntegerType, layout: Layout): bigint | undefined {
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
    if (!('elements' in value) || !value.elements.length) return undefined;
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
