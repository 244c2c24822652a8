/** For each block, the blocks that it may jump to. Block 0 is the entry. */
export type Successors = readonly (readonly number[])[];

/** The control flow of one function, over block indices. */
export class FlowGraph {
  /** One entry for each edge, unreachable sources included, so a block that jumps here twice is listed twice. */
  readonly predecessors: readonly (readonly number[])[];
  /** The reachable blocks. Each comes before its successors, except along an edge that closes a cycle. */
  readonly reversePostorder: readonly number[];
  /** The reachable blocks in the order that a depth-first search first meets them. */
  readonly preorder: readonly number[];
  /** The block from which that search reached each block; -1 for the entry and for unreachable blocks. */
  readonly searchParent: readonly number[];
  private readonly positions: number[];

  constructor(readonly successors: Successors) {
    const predecessors = successors.map((): number[] => []);
    successors.forEach((targets, block) => {
      for (const target of targets) predecessors[target].push(block);
    });
    this.predecessors = predecessors;

    const { preorder, postorder, parents } = searchDepthFirst(successors);
    this.preorder = preorder;
    this.searchParent = parents;
    this.reversePostorder = postorder.reverse();
    this.positions = successors.map(() => -1);
    this.reversePostorder.forEach((block, position) => (this.positions[block] = position));
  }

  get size(): number {
    return this.successors.length;
  }

  isReachable(block: number): boolean {
    return this.positions[block] >= 0;
  }

  /** The block's index in `reversePostorder`, or -1 when it is unreachable. */
  positionOf(block: number): number {
    return this.positions[block];
  }
}

/** A depth-first search from node 0. `parents` is -1 for that node and for those that it does not reach. */
function searchDepthFirst(successors: Successors): Record<'preorder' | 'postorder' | 'parents', number[]> {
  const parents = successors.map(() => -1);
  const edgesTaken = successors.map(() => 0);
  const preorder = successors.length ? [0] : [];
  const postorder: number[] = [];
  for (let node = preorder.length - 1; node >= 0;) {
    const targets = successors[node];
    if (edgesTaken[node] === targets.length) {
      postorder.push(node);
      node = parents[node];
      continue;
    }
    // Last successor first, so that reverse postorder lists the first successor first.
    const next = targets[targets.length - ++edgesTaken[node]];
    if (next === 0 || parents[next] >= 0) continue;
    parents[next] = node;
    preorder.push(next);
    node = next;
  }
  return { preorder, postorder, parents };
}
