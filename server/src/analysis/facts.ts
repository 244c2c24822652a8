import { NEGATED, type Predicate, SWAPPED, satisfying } from '../range/comparison';
import { FALSE, TRUE } from '../range/range';
import { type Node, type Nodes, literalOf } from './node';
import type { Transfer } from './transfer';
import { type Lookup, read } from './read';

/** How far a condition is followed into its operands, and how many values it may narrow. */
const MAX_DEPTH = 6;
const MAX_FACTS = 32;

export interface Comparison<Origin> {
  readonly predicate: Predicate;
  readonly left: Node<Origin>;
  readonly right: Node<Origin>;
  readonly origin: Origin | undefined;
}

/** A one-bit value and what it is. */
type Claim<Origin> = readonly [condition: Node<Origin>, truth: boolean];

const name = 'condition';
const IS_TRUE: Transfer = { name, apply: () => TRUE };
const IS_FALSE: Transfer = { name, apply: () => FALSE };
const IS_OTHER: Transfer = { name, apply: ([, other]) => other };
const testOf = (predicate: Predicate): Transfer => ({
  name,
  predicate,
  apply: ([a, b]) => satisfying(predicate, a, b),
});

/** The one way by which a one-bit phi can get some truth: the value that it then takes, and what is known on that way. */
export type OnlyWay<Origin> = (
  phi: Node<Origin>,
  truth: boolean,
) => { readonly value: Node<Origin>; readonly versions: readonly Node<Origin>[] } | undefined;

/** The one-bit value of which this is only a copy in another width, as C makes of a condition that it keeps. */
function bitBehind<Origin>({ subject }: Node<Origin>): Node<Origin> | undefined {
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const form = subject.kind === 'operation' ? subject.transfer?.form : undefined;
    if (form !== 'zext' && form !== 'sext' && form !== 'trunc' && subject.kind !== 'declared') break;
    subject = subject.inputs[0].subject;
    if (subject.bits === 1) return subject;
  }
  return undefined;
}

/** What follows from one condition: narrower versions of the values that it tests. */
export class Facts<Origin> {
  /** By subject. */
  readonly versions = new Map<Node<Origin>, Node<Origin>>();
  /** The comparisons that are known to hold. */
  readonly comparisons: Comparison<Origin>[] = [];
  readonly lookup: Lookup<Origin> = this.versionOf.bind(this);
  /** Set where the condition is certain, and not only inside the arm of a select. */
  onlyWay: OnlyWay<Origin> | undefined = undefined;
  private budget = { left: MAX_FACTS };

  constructor(
    private readonly nodes: Nodes<Origin>,
    private readonly outer: Lookup<Origin>,
    private readonly kind: 'fact' | 'armFact',
    private readonly origin: Origin | undefined,
    /** Set for a condition that is promised and not tested. Then the promise is the reason, not the comparison. */
    private readonly promise?: string,
  ) {}

  /** Learns that a one-bit value is `truth`. */
  assume({ subject: condition }: Node<Origin>, truth: boolean, depth = MAX_DEPTH): this {
    if (!depth || !this.add(condition, truth ? IS_TRUE : IS_FALSE, [])) return this;
    const [a, b, c] = condition.inputs;
    const { form, predicate } = condition.transfer ?? {};
    if (form === 'compare' && predicate) {
      this.compare(
        {
          predicate: truth ? predicate : NEGATED[predicate],
          left: a.subject,
          right: b.subject,
          origin: condition.origin,
        },
        depth - 1,
      );
      const bit = (predicate === 'ne' || predicate === 'eq') && literalOf(b) === 0n && bitBehind(a);
      if (bit) this.assume(bit, truth === (predicate === 'ne'), depth - 1);
    } else if (condition.kind === 'phi') {
      const way = this.onlyWay?.(condition, truth);
      if (way) this.assume(way.value, truth, depth - 1);
      for (const version of way?.versions ?? []) this.add(version.subject, IS_OTHER, [version], version.origin);
    } else if (form === 'and' || form === 'or') {
      this.connect(truth === (form === 'and') ? 'both' : 'either', [a, truth], [b, truth], depth - 1);
    } else if (form === 'xor' && literalOf(b) !== undefined) {
      this.assume(a, truth !== (literalOf(b) === 1n), depth - 1);
    } else if (condition.kind === 'select' && (literalOf(c) ?? literalOf(b)) !== undefined) {
      // A select with a constant arm is an `and` or an `or`. If that arm is not the result, the other one was taken.
      const picksOther = literalOf(c) !== undefined;
      const [fixed, other] = picksOther ? [c, b] : [b, c];
      if (truth !== (literalOf(fixed) === 1n)) this.connect('both', [a, picksOther], [other, truth], depth - 1);
      else this.connect('either', [a, !picksOther], [other, truth], depth - 1);
    } else {
      this.narrowOperands(condition, depth - 1);
      const bit = form === 'trunc' && bitBehind(condition);
      if (bit) this.assume(bit, truth, depth - 1);
    }
    return this;
  }

  /** Learns that `value` lies in what `test` gives for it and `others`. */
  narrow(
    { subject }: Node<Origin>,
    test: Transfer,
    others: Node<Origin>[],
    depth = MAX_DEPTH,
    origin = this.origin,
  ): this {
    if (this.add(subject, test, others, origin)) this.narrowOperands(subject, depth - 1, origin);
    return this;
  }

  private versionOf(subject: Node<Origin>): Node<Origin> {
    return this.versions.get(subject) ?? this.outer(subject);
  }

  private add(subject: Node<Origin>, test: Transfer, others: Node<Origin>[], origin = this.origin): boolean {
    if (literalOf(subject) !== undefined || this.budget.left-- <= 0) return false;
    const version = this.nodes.version(
      this.kind,
      [this.read(subject), ...others],
      this.promise ? this.origin : origin,
      test,
    );
    version.description = this.promise;
    this.versions.set(subject, version);
    return true;
  }

  private read(value: Node<Origin>): Node<Origin> {
    return read(this.nodes, this.lookup, value);
  }

  private compare(comparison: Comparison<Origin>, depth: number): void {
    const { predicate, left, right, origin } = comparison;
    const [a, b] = [this.read(left), this.read(right)];
    this.comparisons.push(comparison);
    this.narrow(left, testOf(predicate), [b], depth, origin);
    this.narrow(right, testOf(SWAPPED[predicate]), [a], depth, origin);
  }

  /** Where either claim may be the one that holds, only the values that both test are narrowed. */
  private connect(holding: 'both' | 'either', a: Claim<Origin>, b: Claim<Origin>, depth: number): void {
    if (holding === 'both') return void this.assume(...a, depth).assume(...b, depth);
    const [first, second] = [a, b].map((claim) => this.alternative().assume(...claim, depth));
    for (const [subject, version] of first.versions) {
      const other = second.versions.get(subject);
      if (other) this.versions.set(subject, this.nodes.version('phi', [version, other]));
    }
  }

  private alternative(): Facts<Origin> {
    const facts = new Facts(this.nodes, this.lookup, this.kind, this.origin, this.promise);
    facts.budget = this.budget;
    facts.onlyWay = this.onlyWay;
    return facts;
  }

  /** Passes what is now known of a result back to its operands. */
  private narrowOperands(result: Node<Origin>, depth: number, origin = this.origin): void {
    const invert = result.kind === 'operation' ? result.transfer?.invert : undefined;
    if (depth <= 0) return;
    const known = this.lookup(result);
    if (result.kind === 'declared') this.narrow(result.inputs[0], IS_OTHER, [known], depth, origin);
    if (!invert) return;
    const operands = result.inputs.map((input) => this.lookup(input.subject));
    operands.forEach((operand, index) => {
      const test: Transfer = { name, apply: ([, outcome, ...others]) => invert(outcome, others, index) };
      this.narrow(operand, test, [known, ...operands], depth, origin);
    });
  }
}
