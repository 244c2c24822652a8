import type { Node, Nodes } from './node';
import type { Transfer } from './transfer';

/** How far a value is computed again from operands that were narrowed after it. */
const RECOMPUTE_DEPTH = 2;

/** The narrowest version of a value at some place. */
export type Lookup<Origin> = (subject: Node<Origin>) => Node<Origin>;

/** The value as it is known at a place: also narrower if its operands have been narrowed since it was computed. */
export function read<Origin>(
  nodes: Nodes<Origin>,
  lookup: Lookup<Origin>,
  value: Node<Origin>,
  depth = RECOMPUTE_DEPTH,
): Node<Origin> {
  const { subject } = value;
  const known = lookup(subject);
  if (!depth || !isRecomputable(subject) || !hasNewerOperand(lookup, subject, known.id, depth)) return known;
  const operands = subject.inputs.map((input) => read(nodes, lookup, input, depth - 1));
  return nodes.version('recomputed', [known, nodes.apply(subject.transfer, subject.bits, operands, subject.origin)]);
}

const isRecomputable = <Origin>(node: Node<Origin>): node is Node<Origin> & { transfer: Transfer } =>
  node.kind === 'operation' && !node.transfer?.readsElsewhere;

function hasNewerOperand<Origin>(lookup: Lookup<Origin>, node: Node<Origin>, since: number, depth: number): boolean {
  for (const { subject } of node.inputs) {
    const version = lookup(subject);
    if (version.id > since) {
      // What an operand has learnt from this very node is no news to it.
      if (version.inputs.at(1)?.subject !== node) return true;
    } else if (depth > 1 && isRecomputable(subject) && hasNewerOperand(lookup, subject, since, depth - 1)) return true;
  }
  return false;
}
