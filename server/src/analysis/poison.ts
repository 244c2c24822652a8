// A node has no range both when it is always poison and when its code cannot run. This tells the two apart.
import { isConstant } from '../range/range';
import { rangesOf } from './evaluate';
import { possibleRangeOf } from './function-ranges';
import { POISON, type Node } from './node';

const MAX_VISITS = 200;

/** Where poison arises, if the node is always poison: a literal, an operation, or a promise that is broken. */
export function poisonBehind<Origin>(node: Node<Origin>): Node<Origin> | undefined {
  if (possibleRangeOf(node)) return undefined;
  const seen = new Set([node]);
  let source: Node<Origin> | undefined;
  for (const each of seen) {
    const carriers = each.taint & POISON && seen.size <= MAX_VISITS ? carriersOf(each) : undefined;
    if (!carriers) return undefined;
    if (!carriers.length) source ??= each;
    for (const carrier of carriers) seen.add(carrier);
  }
  return source;
}

/** The inputs that must be poison for the node to be; none if it makes the poison itself; nothing if it cannot run. */
function carriersOf<Origin>({ kind, inputs, transfer, bits }: Node<Origin>): Node<Origin>[] | undefined {
  const [first, second, third] = inputs;
  switch (kind) {
    case 'source':
      return [];
    case 'operation': {
      const operands = rangesOf(inputs);
      if (!operands) return [inputs.find(({ range }) => !range)!];
      return transfer?.mayCreatePoison?.(operands, bits) && !transfer.apply(operands, bits) ? [] : undefined;
    }
    case 'phi': {
      const taken = inputs.filter((input) => input.kind !== 'gate' || input.inputs[1].range);
      return taken.length ? taken : undefined;
    }
    case 'select':
      if (!first.range) return [first];
      return isConstant(first.range) ? [first.range.umin ? second : third] : [second, third];
    case 'declared':
      return first.range ? [] : [first];
    case 'recomputed':
      return !first.range ? [first] : second.range ? undefined : [second];
    case 'armFact':
    case 'bounded':
    case 'gate':
      return first.range ? undefined : [first];
    default:
      return undefined;
  }
}
