import { type Node, literalOf } from '../../../analysis/node';
import type { FunctionView } from '../../../analysis/view';
import { MAX_BITS } from '../../../range/bits';
import type { Span } from '../../../text/span';
import { type Type, integerBitsOf } from '../model/types';

/** Reasons point at spans of the function's own chunk. */
export type Scalar = Node<Span>;
export type View = FunctionView<Span>;

/** One node for each lane of a value, or a single node that stands for each lane in turn. */
export type Lanes = readonly Scalar[];

/** Longer vectors, like scalable ones, have a single node. */
const MAX_LANES = 64;

/** The width of a type that has a range. Other values get a one-bit node that says only whether they are well defined. */
export function rangedBitsOf(type: Type): number | undefined {
  const bits = integerBitsOf(type);
  return bits && bits <= MAX_BITS ? bits : undefined;
}

/** How many lanes can be told apart: 1 for a scalar, and nothing for a vector that has a single node. */
export function laneCountOf(type: Type): number | undefined {
  if (type.kind !== 'vector') return 1;
  return type.isScalable || type.length > MAX_LANES || !type.length ? undefined : type.length;
}

/** A lane by itself. One that shares its node is copied, or a condition on it would narrow the other lanes too. */
export function laneAt(view: View, lanes: Lanes, lane: number): Scalar {
  if (lanes.length > 1) return lanes[lane];
  return literalOf(lanes[0]) === undefined ? view.either(lanes) : lanes[0];
}

/** Makes each lane of a result from the same lane of each operand. */
export function laneWise(view: View, operands: readonly Lanes[], make: (operands: Scalar[]) => Scalar): Lanes {
  const count = operands.reduce((most, lanes) => Math.max(most, lanes.length), 1);
  if (count === 1) return [make(operands.map(([only]) => only))];
  return Array.from({ length: count }, (_, lane) => make(operands.map((lanes) => laneAt(view, lanes, lane))));
}
