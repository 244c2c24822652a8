/** What the components of a vector, each a node of its own, say about it as a whole. A scalar has one. */

import { equal, union, type Range } from '../range/range';
import { possibleRangeOf, rangeOf } from './function-ranges';
import type { Node } from './node';
import { reasonsFor, textOfReason } from './reasons';

export interface LaneFacts<Origin> {
  readonly range: Range;
  /** Absent when all are alike. */
  readonly lanes: readonly Range[] | undefined;
  /** Those of the lane that gives the upper bound. */
  readonly reasons: readonly { readonly text: string; readonly at: Origin }[];
}

/** Lanes that are always poison do not count, unless all are. */
export const rangeOfLanes = (lanes: readonly Node[]): Range =>
  lanes.reduce<Range | undefined>((all, lane) => union(all, possibleRangeOf(lane)), undefined) ??
  lanes.map((lane) => rangeOf(lane)).reduce((all, range) => union(all, range));

export function factsOfLanes<Origin>(lanes: readonly Node<Origin>[]): LaneFacts<Origin> {
  const [range, each] = [rangeOfLanes(lanes), lanes.map((lane) => rangeOf(lane))];
  const highest = lanes[each.findIndex(({ umax }) => umax === range.umax)] ?? lanes[0];
  return {
    range,
    lanes: each.every((lane) => equal(lane, each[0])) ? undefined : each,
    reasons: reasonsFor(highest).map((reason) => ({ text: textOfReason(reason), at: reason.origin })),
  };
}
