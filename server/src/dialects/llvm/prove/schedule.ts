import type { FlowGraph } from '../../../analysis/flow-graph';

/** Blocks in an order in which every edge points forwards, except those to the header of a loop around it. */
export interface Loop {
  readonly header: number;
  readonly blocks: ReadonlySet<number>;
  /** The header is first. */
  readonly body: readonly (number | Loop)[];
}

/** The blocks among `candidates` that lead to `header`, which is the first of them in reverse postorder. */
function cycleThrough(flow: FlowGraph, header: number, candidates: ReadonlySet<number>): Set<number> {
  const found = new Set(flow.predecessors[header].filter((block) => candidates.has(block)));
  for (const block of found)
    for (const earlier of flow.predecessors[block]) if (candidates.has(earlier)) found.add(earlier);
  return found;
}

/** `blocks` are in reverse postorder. A cycle that can be entered in several places counts as a loop too. */
export function scheduleOf(flow: FlowGraph, blocks: readonly number[] = flow.reversePostorder): (number | Loop)[] {
  const waiting = new Set(blocks);
  const schedule: (number | Loop)[] = [];
  for (const header of waiting) {
    const cycle = cycleThrough(flow, header, waiting);
    const members = cycle.size ? [...waiting].filter((block) => cycle.has(block)) : [header];
    for (const block of members) waiting.delete(block);
    schedule.push(
      cycle.size ? { header, blocks: cycle, body: [header, ...scheduleOf(flow, members.slice(1))] } : header,
    );
  }
  return schedule;
}

export const hasOneEntry = (flow: FlowGraph, { header, blocks }: Loop): boolean =>
  [...blocks].every(
    (block) =>
      block === header || flow.predecessors[block].every((from) => blocks.has(from) || !flow.isReachable(from)),
  );
