import { lowMask, max, min, trailingOnes } from '../range/bits';
import { type Range, full, isFull, within } from '../range/range';
import { lastAtOrBefore } from '../text/span';
import type { Node } from './node';

/** The values at which a growing bound may come to rest: the bounds that occur in and around a cycle. */
export class Thresholds {
  private readonly seen: Range[] = [];
  private sorted: bigint[] | undefined;

  constructor(cycle: readonly Node[]) {
    for (const node of cycle) {
      this.note(node.range);
      // The limit of a test, which a counter that steps by one meets exactly.
      if (node.subject !== node) for (const input of node.inputs) if (input.isSolved) this.note(input.range);
    }
  }

  /** Moves each bound that grew on to the next threshold, or without `nearby` to the end of its half of the width. */
  widen(before: Range, after: Range, nearby: boolean): Range {
    const all = full(after.bits);
    const stops = nearby ? this.stops() : [];
    const countBelow = (bound: bigint): number =>
      lastAtOrBefore(stops.length, (at) => (stops[at] < bound ? 0 : 1), 0) + 1;
    // A bound also stops just short of a threshold and just past it, as `<` and `<=` need.
    const up = (bound: bigint, ...ends: bigint[]): bigint => {
      const end = ends.find((value) => value >= bound) ?? bound;
      const stop = stops.at(countBelow(bound - 1n));
      return stop === undefined ? end : min(end, max(bound, stop - 1n));
    };
    const down = (bound: bigint, ...ends: bigint[]): bigint => {
      const end = ends.find((value) => value <= bound) ?? bound;
      const stop: bigint | undefined = stops[countBelow(bound + 2n) - 1];
      return stop === undefined ? end : max(end, min(bound, stop + 1n));
    };
    // Higher known bits would pull the new bounds straight back, and low ones that are going would go one a round.
    const [lowBefore, lowAfter] = [before, after].map(({ zeros, ones }) => trailingOnes(zeros | ones));
    const low = lowAfter === lowBefore ? lowMask(lowAfter) : 0n;
    const limits = {
      umin: after.umin < before.umin ? down(after.umin, all.smax + 1n, 0n) : after.umin,
      umax: after.umax > before.umax ? up(after.umax, all.smax, all.umax) : after.umax,
      smin: after.smin < before.smin ? down(after.smin, 0n, all.smin) : after.smin,
      smax: after.smax > before.smax ? up(after.smax, -1n, all.smax) : after.smax,
    };
    return within(after.bits, { ...limits, zeros: after.zeros & low, ones: after.ones & low }) ?? all;
  }

  private note(range: Range | undefined): void {
    if (range && !isFull(range)) this.seen.push(range);
  }

  private stops(): bigint[] {
    if (this.sorted) return this.sorted;
    const stops = new Set<bigint>();
    for (const { umin, umax, smin, smax } of this.seen) stops.add(umin).add(umax).add(smin).add(smax);
    return (this.sorted = [...stops].sort((a, b) => (a < b ? -1 : 1)));
  }
}
