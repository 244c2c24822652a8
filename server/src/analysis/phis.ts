import { boundByTripCount, type Surroundings } from './loops';
import type { Incoming, Node } from './node';

/** Gives each phi its inputs, as narrow as they are on their edges. */
export function connectPhis<Origin>(phis: Map<Node<Origin>, Incoming<Origin>[]>, around: Surroundings<Origin>): void {
  const { knowledge, dominators } = around;
  const loops = new Map<number, Map<Node<Origin>, Incoming<Origin>[]>>();
  for (const [phi, incoming] of phis) {
    const edges = incoming.map(({ from, value }) => ({ from, value: knowledge.readOnEdge(value, from, phi.block) }));
    const isLoop = edges.some(({ from }) => dominators.dominates(phi.block, from));
    if (isLoop) loops.set(phi.block, (loops.get(phi.block) ?? new Map()).set(phi, edges));
    for (const edge of edges) phi.inputs.push(isLoop ? edge.value : gated(edge, phi.block, around));
  }
  for (const [header, headerPhis] of loops) boundByTripCount(header, headerPhis, around);
}

/** The value, or none if the nearest condition on the way can never hold. */
function gated<Origin>({ from, value }: Incoming<Origin>, block: number, around: Surroundings<Origin>): Node<Origin> {
  const [guard] = around.knowledge.guardsOf(from, block, around.dominators.immediate[block]);
  const [tested] = guard?.versions.values() ?? [];
  return tested ? around.nodes.version('gate', [value, tested]) : value;
}
