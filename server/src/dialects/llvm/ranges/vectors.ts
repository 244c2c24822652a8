import type { Transfer } from '../../../analysis/transfer';
import * as transfers from '../../../analysis/transfers';
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { sameType, scalarOf } from '../model/types';
import { laneOf } from '../model/values';
import { meaningIf } from '../semantics/interpret';
import type { ByteOrder } from '../semantics/layout';
import type { Meaning } from '../semantics/meaning';
import { laneAt, laneCountOf, rangedBitsOf, type Lanes, type Scalar } from './lanes';
import type { Lowering } from './lowering';

/** The lane that a constant index names, if the vector is sure to have it. */
function laneNamedBy(index: Value, vector: Value): number | undefined {
  const bits = rangedBitsOf(index.type);
  if (index.kind !== 'integer' || !bits || vector.type.kind !== 'vector') return undefined;
  const lane = BigInt.asUintN(bits, index.value);
  return lane < vector.type.length ? Number(lane) : undefined;
}

/** `value` as it is, but poison if the index may lie past the end of the vector. */
function indexed(value: Scalar, index: Value, vector: Value, lowering: Lowering): Scalar {
  const length = vector.type.kind === 'vector' ? vector.type.length : 0;
  const transfer: Transfer = { name: 'lane', apply: ([lane]) => lane, mayCreatePoison: ([, at]) => at.umax >= length };
  return lowering.view.operation(transfer, value.bits, [value, lowering.anyLaneOf(index)]);
}

export function lowerExtractElement(
  { vector, index }: Meaning<'extractElement'>,
  lowering: Lowering,
): Lanes | undefined {
  if (!rangedBitsOf(index.type)) return undefined;
  const lane = laneNamedBy(index, vector);
  if (lane !== undefined) return [laneAt(lowering.view, lowering.lanesOf(vector), lane)];
  return [indexed(lowering.anyLaneOf(vector), index, vector, lowering)];
}

export function lowerInsertElement(
  { vector, element, index, type }: Meaning<'insertElement'>,
  lowering: Lowering,
): Lanes | undefined {
  if (!rangedBitsOf(index.type)) return undefined;
  const { view } = lowering;
  const [lanes, [inserted]] = [lowering.lanesOf(vector), lowering.lanesOf(element)];
  const [target, length] = [laneNamedBy(index, vector), laneCountOf(type)];
  if (target === undefined || !length) return [indexed(view.either([...lanes, inserted]), index, vector, lowering)];
  return Array.from({ length }, (_, lane) => (lane === target ? inserted : laneAt(view, lanes, lane)));
}

export function lowerShuffle({ left, right, mask, type }: Meaning<'shuffle'>, lowering: Lowering): Lanes | undefined {
  if (left.type.kind !== 'vector') return undefined;
  const { view } = lowering;
  const sources = [lowering.lanesOf(left), lowering.lanesOf(right)];
  const width = left.type.length;
  const pick = (index: Value | undefined): Scalar => {
    if (index?.kind === 'poison') return view.poison(sources[0][0].bits);
    // An undef index meant an undef lane in older releases.
    const lane =
      index?.kind === 'integer' && index.value >= 0n && index.value < 2 * width ? Number(index.value) : undefined;
    return lane === undefined
      ? lowering.unknown(type)[0]
      : laneAt(view, sources[Math.floor(lane / width)], lane % width);
  };
  if (mask.kind === 'zeroinitializer') return firstLaneOf(left, lowering);
  const length = laneCountOf(type);
  if (length) return Array.from({ length }, (_, lane) => pick(laneOf(mask, lane)));
  return mask.kind === 'vector' && mask.elements.length ? [view.either(mask.elements.map(pick))] : undefined;
}

/** The usual splat inserts into lane 0 first, which is all that can be known about a lane of a scalable vector. */
function firstLaneOf(vector: Value, lowering: Lowering): Lanes {
  const insert = meaningIf(instructionOf(vector), 'insertElement');
  const isSplat =
    insert && laneNamedBy(insert.index, vector) === 0 && sameType(insert.element.type, scalarOf(vector.type));
  return isSplat ? lowering.lanesOf(insert.element) : [laneAt(lowering.view, lowering.lanesOf(vector), 0)];
}

/** Joins the lanes of a vector with a binary operation. */
export function reduce(
  transfer: Transfer,
  instruction: Instruction,
  vector: Value,
  lowering: Lowering,
): Lanes | undefined {
  const { view } = lowering;
  const [lanes, length] = [lowering.lanesOf(vector), laneCountOf(vector.type)];
  if (!length) return undefined;
  let result = laneAt(view, lanes, 0);
  for (let lane = 1; lane < length; lane++) {
    result = view.operation(transfer, result.bits, [result, laneAt(view, lanes, lane)], instruction);
  }
  return [result];
}

/** Between integer types where the lanes of one divide those of the other. */
export function lowerBitcast(
  { operand: source }: Meaning<'bitcast'>,
  instruction: Instruction,
  bits: number,
  lowering: Lowering,
): Lanes | undefined {
  const { view } = lowering;
  const [from, sourceCount, length] = [
    rangedBitsOf(source.type),
    laneCountOf(source.type),
    laneCountOf(instruction.type),
  ];
  if (!from || !sourceCount || !length || from * sourceCount !== bits * length) return undefined;
  const lanes = lowering.lanesOf(source);
  if (from === bits) return lanes;
  const [wide, narrow] = [Math.max(from, bits), Math.min(from, bits)];
  const parts = wide / narrow;
  if (!Number.isInteger(parts)) return undefined;

  const positionOf = (part: number, order: ByteOrder): Scalar =>
    view.constant(wide, BigInt(narrow * (order === 'big' ? parts - 1 - part : part)));
  const split = (lane: number, order: ByteOrder): Scalar => {
    const whole = laneAt(view, lanes, Math.floor(lane / parts));
    const moved = view.operation(transfers.shiftRight('unsigned'), wide, [whole, positionOf(lane % parts, order)]);
    return view.operation(transfers.truncate, bits, [moved], instruction);
  };
  const join = (lane: number, order: ByteOrder): Scalar =>
    Array.from({ length: parts }, (_, part) => {
      const extended = view.operation(transfers.zeroExtend, wide, [laneAt(view, lanes, lane * parts + part)]);
      return view.operation(transfers.shiftLeft(), wide, [extended, positionOf(part, order)]);
    }).reduce((low, high) => view.operation(transfers.or, wide, [low, high]));
  const { byteOrders } = lowering.layout;
  return Array.from({ length }, (_, lane) => {
    const readings = byteOrders.map((order) => (from > bits ? split : join)(lane, order));
    return readings.length > 1 ? view.either(readings) : readings[0];
  });
}
