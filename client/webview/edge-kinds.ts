import type { Edge, Graph } from '../src/graph/messages';

/** The layout's time grows with the rows that edges pass by, in all. */
const MAX_ROWS_PASSED = 600;

export interface EdgeKinds {
  /** Those that close a loop. */
  readonly backward: ReadonlySet<Edge>;
  /** The longest ones of a big graph, which are drawn as a link to their target and not as a line. */
  readonly far: ReadonlySet<Edge>;
}

export function classifyEdges(graph: Graph): EdgeKinds {
  const leaving = new Map<string, Edge[]>(graph.blocks.map(({ name }) => [name, []]));
  for (const edge of graph.edges) leaving.get(edge.from)?.push(edge);

  const rows = new Map<string, number>();
  const rowOf = (block: string): number => rows.get(block) ?? 0;
  const placed = new Set<string>();
  const backward = new Set<Edge>();
  for (const block of reversePostorder(leaving)) {
    placed.add(block);
    for (const edge of leaving.get(block) ?? []) {
      if (placed.has(edge.to)) backward.add(edge);
      else rows.set(edge.to, Math.max(rowOf(edge.to), rowOf(block) + 1));
    }
  }

  const rowsPassed = ({ from, to }: Edge): number => Math.max(0, Math.abs(rowOf(to) - rowOf(from)) - 1);
  let total = 0;
  const far = graph.edges
    .toSorted((a, b) => rowsPassed(a) - rowsPassed(b))
    .filter((edge) => (total += rowsPassed(edge)) > MAX_ROWS_PASSED);
  return { backward, far: new Set(far) };
}

function reversePostorder(leaving: ReadonlyMap<string, readonly Edge[]>): string[] {
  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = [...leaving.keys()].reverse().map((block) => ({ block, done: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.done) finished.push(top.block);
    if (seen.has(top.block)) continue;
    seen.add(top.block);
    stack.push({ block: top.block, done: true });
    for (const { to } of leaving.get(top.block) ?? []) stack.push({ block: to, done: false });
  }
  return finished.reverse();
}
