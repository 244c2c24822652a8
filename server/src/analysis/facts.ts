import { NEGATED, PREDICATES, type Predicate, SWAPPED, satisfying } from '../range/comparison';
import { FALSE, TRUE } from '../range/range';
import { type Node, type Nodes, literalOf } from './node';
import type { Operation } from './operation';

/** How far a condition is followed into its operands, and how many values it may narrow. */
const MAX_DEPTH = 6;
const MAX_FACTS = 32;
/** How far a value is computed again from operands that were narrowed after it. */
const RECOMPUTE_DEPTH = 2;

/** The narrowest version of a value at some place. */
export type Lookup<Origin> = (subject: Node<Origin>) => Node<Origin>;

export interface Comparison<Origin> {
  readonly predicate: Predicate;
  readonly left: Node<Origin>;
  readonly right: Node<Origin>;
  readonly origin: Origin | undefined;
}

const TESTS = new Map(
  PREDICATES.map((predicate): [Predicate, Operation] => [
    predicate,
    { name: 'condition', predicate, apply: ([a, b]) => satisfying(predicate, a, b) },
  ]),
);
const IS_TRUE: Operation = { name: 'condition', apply: () => TRUE };
const IS_FALSE: Operation = { name: 'condition', apply: () => FALSE };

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
  return nodes.version('recomputed', [known, nodes.apply(subject.operation, subject.bits, operands, subject.origin)]);
}

const isRecomputable = <Origin>(node: Node<Origin>): node is Node<Origin> & { operation: Operation } =>
  node.kind === 'operation' && !node.operation?.readsElsewhere;

function hasNewerOperand<Origin>(lookup: Lookup<Origin>, node: Node<Origin>, since: number, depth: number): boolean {
  for (const { subject } of node.inputs) {
    const version = lookup(subject);
    // What an operand has learnt from this very node is no news to it.
    if (version.id > since && version.inputs.at(1)?.subject !== node) return true;
    if (
      version.id <= since &&
      depth > 1 &&
      isRecomputable(subject) &&
      hasNewerOperand(lookup, subject, since, depth - 1)
    )
      return true;
  }
  return false;
}

/** What follows from one condition: narrower versions of the values that it tests. */
export class Facts<Origin> {
  /** By subject. */
  readonly versions = new Map<Node<Origin>, Node<Origin>>();
  /** The comparisons that are known to hold. */
  readonly comparisons: Comparison<Origin>[] = [];
  readonly lookup: Lookup<Origin> = (subject) => this.versions.get(subject) ?? this.outer(subject);
  private budget = { left: MAX_FACTS };

  constructor(
    private readonly nodes: Nodes<Origin>,
    private readonly outer: Lookup<Origin>,
    private readonly kind: 'fact' | 'armFact',
    private readonly origin: Origin | undefined,
  ) {}

  /** Learns that a one-bit value is `truth`. */
  assume({ subject: condition }: Node<Origin>, truth: boolean, depth = MAX_DEPTH): this {
    if (!depth || !this.add(condition, truth ? IS_TRUE : IS_FALSE, [])) return this;
    const [a, b, c] = condition.inputs;
    const { form, predicate } = condition.operation ?? {};
    if (form === 'compare' && predicate)
      this.compare(truth ? predicate : NEGATED[predicate], a, b, condition.origin, depth - 1);
    else if (form === 'and' || form === 'or') this.connect(truth === (form === 'and'), a, truth, b, truth, depth - 1);
    else if (form === 'xor' && literalOf(b) !== undefined) this.assume(a, truth !== (literalOf(b) === 1n), depth - 1);
    else if (condition.kind === 'select' && literalOf(c) !== undefined) {
      const isTaken = truth !== (literalOf(c) === 1n);
      this.connect(isTaken, a, isTaken, b, truth, depth - 1);
    } else if (condition.kind === 'select' && literalOf(b) !== undefined) {
      const isTaken = truth !== (literalOf(b) === 1n);
      this.connect(isTaken, a, !isTaken, c, truth, depth - 1);
    } else this.narrowOperands(condition, depth - 1);
    return this;
  }

  /** Learns that `value` lies in what `test` gives for it and `others`. */
  narrow(
    { subject }: Node<Origin>,
    test: Operation,
    others: Node<Origin>[],
    depth = MAX_DEPTH,
    origin = this.origin,
  ): this {
    if (this.add(subject, test, others, origin)) this.narrowOperands(subject, depth - 1, origin);
    return this;
  }

  private add(subject: Node<Origin>, test: Operation, others: Node<Origin>[], origin = this.origin): boolean {
    if (literalOf(subject) !== undefined || this.budget.left-- <= 0) return false;
    this.versions.set(subject, this.nodes.version(this.kind, [this.read(subject), ...others], origin, test));
    return true;
  }

  private read(value: Node<Origin>): Node<Origin> {
    return read(this.nodes, this.lookup, value);
  }

  private compare(
    predicate: Predicate,
    left: Node<Origin>,
    right: Node<Origin>,
    origin: Origin | undefined,
    depth: number,
  ): void {
    this.comparisons.push({ predicate, left: left.subject, right: right.subject, origin });
    const [a, b] = [this.read(left), this.read(right)];
    const [test, swapped] = [TESTS.get(predicate), TESTS.get(SWAPPED[predicate])];
    if (test) this.narrow(left, test, [b], depth, origin);
    if (swapped) this.narrow(right, swapped, [a], depth, origin);
  }

  /** Both conditions hold as given, or else at least one does, which narrows only the values that both test. */
  private connect(
    both: boolean,
    a: Node<Origin>,
    aTruth: boolean,
    b: Node<Origin>,
    bTruth: boolean,
    depth: number,
  ): void {
    if (both) return void this.assume(a, aTruth, depth).assume(b, bTruth, depth);
    const [first, second] = [this.alternative().assume(a, aTruth, depth), this.alternative().assume(b, bTruth, depth)];
    for (const [subject, version] of first.versions) {
      const other = second.versions.get(subject);
      if (other) this.versions.set(subject, this.nodes.version('phi', [version, other]));
    }
  }

  private alternative(): Facts<Origin> {
    const facts = new Facts(this.nodes, this.lookup, this.kind, this.origin);
    facts.budget = this.budget;
    return facts;
  }

  /** Passes what is now known of a result back to its operands. */
  private narrowOperands(result: Node<Origin>, depth: number, origin = this.origin): void {
    const invert = result.operation?.invert;
    const isDeclared = result.kind === 'declared';
    if (depth <= 0 || !(isDeclared || (invert && result.kind === 'operation'))) return;
    const known = this.lookup(result);
    if (isDeclared || !invert)
      return void this.narrow(
        result.inputs[0],
        { name: 'condition', apply: ([, same]) => same },
        [known],
        depth,
        origin,
      );
    const operands = result.inputs.map((input) => this.lookup(input.subject));
    operands.forEach((operand, index) => {
      const test: Operation = { name: 'condition', apply: ([, outcome, ...others]) => invert(outcome, others, index) };
      this.narrow(operand, test, [known, ...operands], depth, origin);
    });
  }
}
