import { headlineOf, isShorterSigned } from '../range/describe';
import { type Range, full, isFull } from '../range/range';
import { rangesOf } from './evaluate';
import { type Node, literalOf } from './node';
import { solve } from './solver';
import { TRIP_COUNT } from './trip-counts';

/** One link in the chain that leads to a range. */
export interface Reason<Origin> {
  /** The range that is known at this link. */
  readonly range: Range;
  /** What gives it: "thread id", "mask", "condition". */
  readonly description: string;
  readonly origin: Origin;
  /** It holds only on the way that leads here: a test, or how often a loop repeats. */
  readonly isCondition: boolean;
}

const MAX_REASONS = 4;
const MAX_VISITS = 200;

/** Why the node has its range, from the nearest cause back to where the bound comes from. Empty if there is no bound. */
export function reasonsFor<Origin>(node: Node<Origin>): Reason<Origin>[] {
  solve(node);
  const reasons: Reason<Origin>[] = [];
  const roots = new Set<Reason<Origin>>();
  const seen = new Set<Node<Origin>>();
  const pending = [node];
  for (let next = pending.pop(); next && seen.size < MAX_VISITS; next = pending.pop()) {
    const { range, origin } = next;
    if (seen.has(next) || !range || isFull(range)) continue;
    seen.add(next);
    const { description, causes } = explain(next, range);
    const unseen = causes.filter((cause) => !seen.has(cause) && isBounded(cause) && !isPlainConstant(cause));
    pending.push(...unseen.reverse());
    if (
      !description ||
      origin === undefined ||
      reasons.some((reason) => reason.origin === origin && reason.description === description)
    )
      continue;
    const isCondition = next.subject !== next || next.transfer?.name === TRIP_COUNT;
    reasons.push({ range, description, origin, isCondition });
    if (!unseen.length || isCondition) roots.add(reasons[reasons.length - 1]);
  }
  // Where the chain is too long, its start and its ends say more than the arithmetic between them.
  const kept = new Set([...new Set([...reasons.slice(0, 1), ...roots, ...reasons])].slice(0, MAX_REASONS));
  return reasons.filter((reason) => kept.has(reason));
}

/** "≤ 1023: thread id" */
export const textOfReason = ({ range, description }: Reason<unknown>): string => `${headlineOf(range)}: ${description}`;

const isPlainConstant = (node: Node): boolean => literalOf(node) !== undefined && !node.description;
const isBounded = ({ range }: Node): boolean => !!range && !isFull(range);

/** The bound that a reader is shown first. */
function headline(range: Range | undefined, like: Range): string {
  if (!range) return '';
  if (isShorterSigned(like)) return `${range.smin} ${range.smax}`;
  return like.umax < full(like.bits).umax ? String(range.umax) : String(range.umin);
}

function explain<Origin>(node: Node<Origin>, range: Range): { description?: string; causes: Node<Origin>[] } {
  const { inputs, transfer } = node;
  const givesBound = (input: Node): boolean => headline(input.range, range) === headline(range, range);
  const among = (candidates: Node<Origin>[]): Node<Origin>[] => {
    const decisive = candidates.filter(givesBound);
    return decisive.length ? decisive.slice(0, 1) : candidates.slice(0, MAX_REASONS);
  };
  switch (node.kind) {
    case 'source':
      return { description: node.description, causes: [] };
    case 'operation':
    case 'count':
      return { description: transfer?.name, causes: operandsThatMatter(node, range) };
    case 'fact':
    case 'armFact':
      if (givesBound(inputs[0])) return { causes: [inputs[0]] };
      return { description: node.description ?? transfer?.name, causes: inputs.slice(1, 2) };
    case 'phi':
    case 'select': {
      const causes = among(node.kind === 'phi' ? inputs : inputs.slice(1));
      // A choice adds nothing to the reason of the one value that gives its bound.
      const isPassedOn = causes.length === 1 && !isPlainConstant(causes[0].subject);
      return { description: isPassedOn ? undefined : (node.description ?? `values of the ${node.kind}`), causes };
    }
    case 'declared':
    case 'recomputed':
    case 'bounded':
      return { causes: among(inputs) };
    case 'freeze':
    case 'gate':
      return { causes: [inputs[0]] };
  }
}

/** The operands without whose ranges the bound would be another. */
function operandsThatMatter<Origin>({ inputs, transfer, bits }: Node<Origin>, range: Range): Node<Origin>[] {
  const operands = rangesOf(inputs) ?? [];
  return inputs.slice(0, MAX_REASONS).filter((input, index) => {
    const loosened = transfer?.apply(operands.with(index, full(input.bits)), bits);
    return headline(loosened, range) !== headline(range, range);
  });
}
