// A load through an address made from a constant global can only read that global's initializer.
import type { Transfer } from '../../../analysis/transfer';
import { max, min, signBit } from '../../../range/bits';
import { full, hull, type Range } from '../../../range/range';
import type { Instruction } from '../model/code';
import type { Layout } from '../semantics/layout';
import type { Meaning } from '../semantics/meaning';
import { bytesIn, constantTableAt, integerAt } from './constant-tables';
import { greatestCommonDivisor, type Displacement } from './displacements';
import type { Lanes } from './lanes';
import type { Lowering } from './lowering';
import { frameOf } from './memory/frame';

/** How many entries one load may choose among. */
const MAX_ENTRIES = 4096n;

export function lowerTableLoad(
  { type, address, isVolatile }: Meaning<'load'>,
  load: Instruction,
  lowering: Lowering,
): Lanes | undefined {
  if (type.kind !== 'integer' || isVolatile) return undefined;
  const table = constantTableAt(address, lowering, frameOf(lowering.fn)?.pointerIn);
  if (!table) return undefined;
  const { displacement, size } = table;
  const { layout } = lowering;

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
