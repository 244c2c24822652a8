import type { FlowGraph } from './flow-graph';

/** The dominator tree of a flow graph. */
export class Dominators {
  /** Each block's immediate dominator; -1 for the entry and for unreachable blocks. */
  readonly immediate: readonly number[];
  /** A block dominates exactly those whose `enter` number lies in its own [enter, enter + size). */
  private readonly enter: number[];
  private readonly size: number[];

  constructor(private readonly graph: FlowGraph) {
    const immediate = immediateDominators(graph);
    const order = graph.reversePostorder;
    const size = immediate.map(() => 1);
    for (let at = order.length - 1; at > 0; at--) size[immediate[order[at]]] += size[order[at]];

    const enter = immediate.map(() => 0);
    const nextFree = immediate.map(() => 1);
    for (let at = 1; at < order.length; at++) {
      const block = order[at];
      enter[block] = nextFree[immediate[block]];
      nextFree[immediate[block]] += size[block];
      nextFree[block] = enter[block] + 1;
    }
    this.immediate = immediate;
    this.enter = enter;
    this.size = size;
  }

  /** The reachable blocks, each followed by those that it dominates. Only an edge that closes a cycle goes backwards. */
  preorder(): number[] {
    const order = [...this.graph.reversePostorder];
    for (const block of this.graph.reversePostorder) order[this.enter[block]] = block;
    return order;
  }

  /** A reachable block's index in `preorder`. */
  rankOf(block: number): number {
    return this.enter[block];
  }

  /** The first rank past those of the blocks that this one dominates. */
  rankAfter(block: number): number {
    return this.enter[block] + this.size[block];
  }

  /** Whether every path from the entry to `block` passes `dominator`: true of the block itself, and when there is no path. */
  dominates(dominator: number, block: number): boolean {
    if (!this.graph.isReachable(block)) return true;
    if (!this.graph.isReachable(dominator)) return false;
    const distance = this.enter[block] - this.enter[dominator];
    return distance >= 0 && distance < this.size[dominator];
  }

  /** Whether every path from the entry to `block` takes the edge from `from` to `to`, which must be their only edge. */
  edgeDominates(from: number, to: number, block: number): boolean {
    if (!this.dominates(to, block)) return false;
    const otherWaysIn = this.graph.predecessors[to].filter((source) => source === from || !this.dominates(to, source));
    return otherWaysIn.length === 1;
  }
}

/** Lengauer and Tarjan's algorithm with path compression, over preorder numbers. */
function immediateDominators(graph: FlowGraph): number[] {
  const { preorder, predecessors, searchParent } = graph;
  const numberOf = searchParent.map(() => -1);
  preorder.forEach((block, number) => (numberOf[block] = number));

  const semi = preorder.map((_, number) => number);
  const best = semi.slice();
  const dominator = semi.slice();
  const ancestor = semi.map(() => -1);
  const firstWaiting = ancestor.slice();
  const nextWaiting = ancestor.slice();
  const path: number[] = [];

  /** The node with the least semidominator on the linked path above `node`. */
  function leastAbove(node: number): number {
    if (ancestor[node] < 0) return node;
    for (let step = node; ancestor[ancestor[step]] >= 0; step = ancestor[step]) path.push(step);
    for (let step = path.pop(); step !== undefined; step = path.pop()) {
      const above = ancestor[step];
      if (semi[best[above]] < semi[best[step]]) best[step] = best[above];
      ancestor[step] = ancestor[above];
    }
    return best[node];
  }

  for (let node = preorder.length - 1; node > 0; node--) {
    for (const source of predecessors[preorder[node]]) {
      if (numberOf[source] >= 0) semi[node] = Math.min(semi[node], semi[leastAbove(numberOf[source])]);
    }
    nextWaiting[node] = firstWaiting[semi[node]];
    firstWaiting[semi[node]] = node;
    const parent = numberOf[searchParent[preorder[node]]];
    ancestor[node] = parent;
    for (let waiting = firstWaiting[parent]; waiting >= 0; waiting = nextWaiting[waiting]) {
      const least = leastAbove(waiting);
      dominator[waiting] = semi[least] < semi[waiting] ? least : parent;
    }
    firstWaiting[parent] = -1;
  }

  const immediate = searchParent.map(() => -1);
  for (let node = 1; node < preorder.length; node++) {
    if (dominator[node] !== semi[node]) dominator[node] = dominator[dominator[node]];
    immediate[preorder[node]] = preorder[dominator[node]];
  }
  return immediate;
}
