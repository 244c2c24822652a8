import { equal, full, intersect, union } from '../range/range';
import { type State, evaluate } from './evaluate';
import { type Node, POISON_OR_UNDEF, WELL_DEFINED } from './node';
import { Thresholds } from './widening';

/** Rounds in which a cycle may grow as it likes, and then rounds in which it may still stop at a nearby threshold. */
const EXACT_ROUNDS = 3;
const THRESHOLD_ROUNDS = 6;
/** A cycle that still grows after this many rounds gets the bounds that hold whatever its phis are. */
const MAX_ROUNDS = 24;
const NARROWING_ROUNDS = 3;

/**
 * Gives the node its final range and taint, and before that everything it depends on, one strongly connected component
 * at a time (Tarjan's algorithm). A component is always solved in the same way, whichever node was asked for first.
 */
export function solve(root: Node): void {
  if (root.isSolved) return;
  const open = [root];
  const path = [root];
  const inputsSeen = [0];
  let visits = (root.visit = root.lowestVisit = 1);
  while (path.length) {
    const node = path[path.length - 1];
    const input = node.inputs[inputsSeen[path.length - 1]++] as Node | undefined;
    if (input?.isSolved) continue;
    if (input?.visit) node.lowestVisit = Math.min(node.lowestVisit, input.visit);
    else if (input) {
      input.visit = input.lowestVisit = ++visits;
      open.push(input);
      path.push(input);
      inputsSeen.push(0);
    } else {
      path.pop();
      inputsSeen.pop();
      if (node.lowestVisit === node.visit) solveComponent(open.splice(open.lastIndexOf(node)));
      else path[path.length - 1].lowestVisit = Math.min(path[path.length - 1].lowestVisit, node.lowestVisit);
    }
  }
}

function solveComponent(nodes: Node[]): void {
  if (nodes.length === 1) assign(nodes[0], evaluate(nodes[0]));
  else new Cycle(nodes.sort((a, b) => a.id - b.id)).solve();
  for (const node of nodes) node.isSolved = true;
}

function assign(node: Node, { range, taint }: State): void {
  node.range = range;
  node.taint = taint;
}

const closesCycle = (node: Node): boolean => node.inputs.some((input) => input.id >= node.id && !input.isSolved);

/** Nodes that all depend on each other. Each round is linear in their number, and the rounds are limited. */
class Cycle {
  private readonly heads: Set<Node>;
  private clock = 0;

  constructor(private readonly nodes: readonly Node[]) {
    this.heads = new Set(nodes.filter(closesCycle));
  }

  solve(): void {
    const ceilings = this.ceilings();
    const thresholds = new Thresholds(this.nodes);
    this.restart(() => ({ range: undefined, taint: WELL_DEFINED }));
    if (!this.ascend(ceilings, thresholds)) this.restart((head) => ceilings.get(head) ?? head);
    for (let round = 0; round < NARROWING_ROUNDS && this.round(narrow); round++);
  }

  /** What each head is at most, found by one round in which the heads are anything. */
  private ceilings(): Map<Node, State> {
    this.restart((head) => ({ range: full(head.bits), taint: POISON_OR_UNDEF }));
    return new Map([...this.heads].map((head) => [head, evaluate(head)]));
  }

  /** Grows the heads until they hold all that comes round the cycle. Says whether that came about. */
  private ascend(ceilings: Map<Node, State>, thresholds: Thresholds): boolean {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const grew = this.round((head, next) => {
        const ceiling = ceilings.get(head) ?? next;
        let range = union(head.range, intersect(next.range, ceiling.range));
        if (round >= EXACT_ROUNDS && head.range && range && range !== head.range) {
          const widened = thresholds.widen(head.range, range, round < EXACT_ROUNDS + THRESHOLD_ROUNDS);
          range = union(range, intersect(widened, ceiling.range));
        }
        return { range, taint: head.taint | (next.taint & ceiling.taint) };
      });
      if (!grew) return true;
    }
    return false;
  }

  /** Sets the heads, and evaluates the other nodes from them. */
  private restart(stateOf: (head: Node) => State): void {
    for (const node of this.nodes) {
      const isHead = this.heads.has(node);
      assign(node, isHead ? stateOf(node) : evaluate(node));
      node.changedAt = ++this.clock;
      node.evaluatedAt = this.clock;
    }
  }

  /** Evaluates, in order, the nodes whose inputs changed. Says whether any head changed. */
  private round(update: (head: Node, next: State) => State): boolean {
    let headChanged = false;
    for (const node of this.nodes) {
      const isHead = this.heads.has(node);
      if (!isHead && !node.inputs.some((input) => !input.isSolved && input.changedAt > node.evaluatedAt)) continue;
      const next = isHead ? update(node, evaluate(node)) : evaluate(node);
      node.evaluatedAt = ++this.clock;
      if (next.taint === node.taint && equal(next.range, node.range)) continue;
      assign(node, next);
      node.changedAt = this.clock;
      headChanged ||= isHead;
    }
    return headChanged;
  }
}

const narrow = (head: Node, next: State): State => ({
  range: intersect(head.range, next.range),
  taint: head.taint & next.taint,
});
