// A load through an address made from a constant global can only read that global's initializer.
import type { Operation as Transfer } from '../../../analysis/operation';
import { max, min } from '../../../range/bits';
import { type Range, constant, full, isFull, union } from '../../../range/range';
import { lastAtOrBefore } from '../../../text/span';
import type { Variable } from '../model/entities';
import { type Instruction, instructionOf } from '../model/function';
import { constantIndex, memberType } from '../model/result-type';
import { type Type, sameType } from '../model/types';
import { type Operation, type Value, hasFlag } from '../model/values';
import { bytesOf } from '../syntax/names';
import { isDefinitive } from './linkage';
import { type Lanes, rangedBitsOf } from './lanes';
import type { Lowering } from './lowering';

/** How many address computations are followed, and how many entries one load may choose among. */
const MAX_STEPS = 8;
const MAX_ENTRIES = 4096n;

/** `table` plus `offset` plus each index times its stride, in bytes. */
interface Address {
  table: Variable;
  offset: bigint;
  readonly terms: { readonly index: Value; readonly stride: bigint }[];
  mayWrap: boolean;
}

export function lowerTableLoad(load: Instruction, lowering: Lowering): Lanes | undefined {
  const { type, operands } = load;
  if (type.kind !== 'integer' || hasFlag(load, 'volatile')) return undefined;
  const address = addressOf(operands[0], lowering);
  const size = address && lowering.layout.placementOf(address.table.valueType)?.size;
  if (!address || !size) return undefined;
  const transfer: Transfer = {
    name: `entry of ${address.table.name}`,
    apply: ([, ...indices]) =>
      entriesAt(
        offsetsOf(address, indices, size - BigInt(Math.ceil(type.bits / 8)), lowering),
        address.table,
        type,
        lowering,
      ) ?? full(type.bits),
  };
  // The first operand stands for the entry's taint, which may be anything.
  const indices = address.terms.map(({ index }) => lowering.lanesOf(index));
  return lowering.apply(transfer, type.bits, [lowering.unknown(type), ...indices], load);
}

function addressOf(pointer: Value, lowering: Lowering): Address | undefined {
  const steps: Operation[] = [];
  while (pointer.kind !== 'global') {
    const step = pointer.kind === 'expression' ? pointer.operation : instructionOf(pointer);
    if (!step || steps.length === MAX_STEPS || !['getelementptr', 'bitcast', 'addrspacecast'].includes(step.opcode))
      return undefined;
    steps.push(step);
    pointer = step.operands[0];
  }
  const table = lowering.fn.scope.global(pointer.name);
  if (table?.kind !== 'variable' || !table.isConstant || !isDefinitive(table, lowering.fn.scope)) return undefined;
  const address: Address = { table, offset: 0n, terms: [], mayWrap: false };
  return steps.every((step) => step.opcode !== 'getelementptr' || advance(address, step, lowering))
    ? address
    : undefined;
}

/** Adds what a `getelementptr` adds. Says whether that could be worked out. */
function advance(address: Address, step: Operation, { layout, fn: { scope } }: Lowering): boolean {
  address.mayWrap ||= !hasFlag(step, 'inbounds');
  let type = step.typeOperand;
  for (const [position, index] of step.operands.slice(1).entries()) {
    if (!type || index.type.kind !== 'integer' || !rangedBitsOf(index.type)) return false;
    const outer = layout.placementOf(type);
    const offsets = position ? outer?.offsets : undefined;
    const field = constantIndex(index);
    if (position) type = memberType(type, field, (struct) => scope.structOf(struct));
    const stride = layout.placementOf(type)?.size;
    if (!outer || !stride || (offsets && field === undefined)) return false;
    if (offsets) address.offset += offsets[Number(field)];
    else if (index.kind === 'integer') address.offset += BigInt.asIntN(index.type.bits, index.value) * stride;
    else address.terms.push({ index, stride });
  }
  return true;
}

const greatestCommonDivisor = (a: bigint, b: bigint): bigint => (b ? greatestCommonDivisor(b, a % b) : a);

/** The offsets up to `last` that the address can have; none if they are too many. */
function offsetsOf(
  { table, offset, terms, mayWrap }: Address,
  indices: readonly Range[],
  last: bigint,
  { layout }: Lowering,
): bigint[] {
  let [low, high, step] = [offset, offset, 0n];
  terms.forEach(({ stride }, at) => {
    low += indices[at].smin * stride;
    high += indices[at].smax * stride;
    step = greatestCommonDivisor(stride, step);
  });
  const half =
    1n <<
    BigInt(Math.min(32, layout.indexBitsOf(table.pointer.kind === 'pointer' ? table.pointer.addressSpace : 0)) - 1);
  // An address that wraps keeps only the power of two in its stride.
  if (mayWrap && (low < -half || high >= half)) [low, high, step] = [0n, last, min(step & -step, half)];
  step ||= 1n;
  low = max(low, 0n);
  const first = low + ((((offset - low) % step) + step) % step);
  const count = min(high, last) < first ? 0n : (min(high, last) - first) / step + 1n;
  return count > MAX_ENTRIES ? [] : Array.from({ length: Number(count) }, (_, at) => first + BigInt(at) * step);
}

function entriesAt(
  offsets: readonly bigint[],
  table: Variable,
  type: Type & { bits: number },
  lowering: Lowering,
): Range | undefined {
  let range: Range | undefined;
  for (const offset of offsets) {
    const entry = integerAt(table.initializer, offset, type, lowering);
    if (entry === undefined) return undefined;
    range = union(range, constant(type.bits, entry));
    if (range && isFull(range)) break;
  }
  return range;
}

const strings = new WeakMap<Value, Uint8Array>();

/** The member of a constant that starts at `offset`, if it is an integer of that very type. */
function integerAt(
  value: Value | undefined,
  offset: bigint,
  type: Type & { bits: number },
  { layout }: Lowering,
): bigint | undefined {
  while (value) {
    const placement = layout.placementOf(value.type);
    if (!placement || offset + BigInt(Math.ceil(type.bits / 8)) > placement.size) return undefined;
    if (value.kind === 'zeroinitializer') return 0n;
    if (value.kind === 'integer') return !offset && sameType(value.type, type) ? value.value : undefined;
    if (value.kind === 'string') {
      if (!strings.has(value)) strings.set(value, bytesOf(value.syntax.last.text));
      const bytes = strings.get(value);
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
