// A phi that changes by a bounded step in each iteration is bounded by its start and the loop's trip count.
import { constant } from '../range/range';
import type { Dominators } from './dominators';
import type { Comparison } from './facts';
import type { Knowledge } from './knowledge';
import { literalOf, WELL_DEFINED, type Incoming, type Node, type Nodes } from './node';
import * as transfers from './transfers';
import { AFTER_STEPS, COUNT_WITHIN_RANGE, countUntilEqual, countWhileShrinking } from './trip-counts';

/** How many nodes are searched for the step of one phi, and how many trip counts bound one. */
const STEP_BUDGET = 24;
const MAX_COUNTS = 4;

export interface Surroundings<Origin> {
  readonly nodes: Nodes<Origin>;
  readonly knowledge: Knowledge<Origin>;
  readonly dominators: Dominators;
}

interface Recurrence<Origin> {
  readonly phi: Node<Origin>;
  /** What it is in the first iteration, and in the later ones. */
  readonly start: Node<Origin>;
  readonly next: Node<Origin>;
  /** What one iteration adds, if that is all that it does. */
  readonly step: Node<Origin> | undefined;
}

export function boundByTripCount<Origin>(
  header: number,
  phis: Map<Node<Origin>, Incoming<Origin>[]>,
  around: Surroundings<Origin>,
): void {
  const { nodes, dominators } = around;
  const loopsBack = ({ from }: Incoming<Origin>): boolean => dominators.dominates(header, from);
  const recurrences: Recurrence<Origin>[] = [];
  for (const [phi, edges] of phis) {
    const start = anyOf(
      nodes,
      edges.filter((edge) => !loopsBack(edge)),
    );
    const next = anyOf(nodes, edges.filter(loopsBack));
    if (start && next) recurrences.push({ phi, start, next, step: new StepFinder(nodes, phi).stepTo(next) });
  }

  const [anyEdges] = phis.values();
  const tests = testsOfEachIteration(header, anyEdges.filter(loopsBack), around);
  const exact = recurrences.flatMap((counter) => tests.flatMap((test) => countFromTest(counter, test, around) ?? []));
  const counters = recurrences.flatMap((counter) => countFromRange(nodes, counter) ?? []).slice(0, MAX_COUNTS);
  for (const { phi, start, next, step } of recurrences) {
    // A counter's own count only rounds its bounds to its stride, which known bits do for a power of two.
    const stride = (step && literalOf(step)) ?? 0n;
    const isRound = [stride, BigInt.asUintN(phi.bits, -stride)].some((size) => !(size & (size - 1n)));
    const counts = [...exact.slice(0, MAX_COUNTS), ...counters.filter((count) => !isRound || count.inputs[0] !== next)];
    if (!step || !counts.length) continue;
    const bound = nodes.apply(AFTER_STEPS, phi.bits, [start, step, ...counts], phi.origin);
    phi.inputs.splice(0, Infinity, start, nodes.version('bounded', [next, bound]));
  }
}

function anyOf<Origin>(nodes: Nodes<Origin>, edges: Incoming<Origin>[]): Node<Origin> | undefined {
  const values = edges.map(({ value }) => value);
  return values.length > 1 ? nodes.make('phi', values[0].bits, values) : values[0];
}

/** The comparisons that hold whenever the loop goes round again. */
function testsOfEachIteration<Origin>(
  header: number,
  latches: Incoming<Origin>[],
  around: Surroundings<Origin>,
): Comparison<Origin>[] {
  const [first, ...others] = latches.map(({ from }) => around.knowledge.comparisonsOn(from, header, header));
  return first.filter((test) => others.every((tests) => tests.includes(test)));
}

/** A counter that moves one way and is kept within a range by the loop's tests can only take so many steps. */
function countFromRange<Origin>(
  nodes: Nodes<Origin>,
  { phi, start, next, step }: Recurrence<Origin>,
): Node<Origin> | undefined {
  const isTested = (value: Node<Origin>): boolean => value.subject !== value;
  // A loop may also test its counter at the top, before the step.
  const isBounded = (value: Node<Origin>): boolean =>
    isTested(value) || value.inputs.some((input) => input.subject === phi && isTested(input));
  if (!isBounded(next) && !(next.kind === 'phi' && next.inputs.length && next.inputs.every(isBounded)))
    return undefined;
  if (step) return nodes.make('count', phi.bits + 1, [next, step], next.origin ?? phi.origin, COUNT_WITHIN_RANGE);
  const { transfer, inputs } = next.subject;
  const shrinks = (transfer?.form === 'lshr' || transfer?.form === 'udiv') && inputs[0].subject === phi;
  if (!shrinks) return undefined;
  return nodes.make(
    'count',
    phi.bits + 1,
    [next, start, inputs[1], inputs[0]],
    phi.origin,
    countWhileShrinking(transfer.form),
  );
}

/** A loop that runs until a counter equals a limit, which intervals alone cannot follow. */
function countFromTest<Origin>(
  counter: Recurrence<Origin>,
  test: Comparison<Origin>,
  around: Surroundings<Origin>,
): Node<Origin> | undefined {
  const { phi, start } = counter;
  const step = counter.step && literalOf(counter.step);
  if (test.predicate !== 'ne' || !step) return undefined;
  const isInvariant = (value: Node<Origin>): boolean =>
    literalOf(value) !== undefined ||
    (value.block !== phi.block && around.dominators.dominates(value.block, phi.block));
  const [tested, limit] = isInvariant(test.right) ? [test.left, test.right] : [test.right, test.left];
  const [base, offset] = splitOffset(tested.transfer?.form === 'trunc' ? tested.inputs[0] : tested);
  if (base !== phi || !isInvariant(limit)) return undefined;

  const { nodes, knowledge } = around;
  const literal = (value: bigint): Node<Origin> => nodes.source(limit.bits, constant(limit.bits, value), WELL_DEFINED);
  const [startBase, startOffset] = splitOffset(start);
  const [limitBase, limitOffset] = splitOffset(limit);
  const ends =
    startBase === limitBase
      ? [literal(startOffset), literal(limitOffset)]
      : [start, knowledge.readAtStart(limit, phi.block)];
  return nodes.apply(countUntilEqual(offset, step), limit.bits + 1, ends, test.origin);
}

/** The value as another one plus a constant. */
function splitOffset<Origin>({ subject }: Node<Origin>): [base: Node<Origin>, offset: bigint] {
  let offset = 0n;
  for (let budget = STEP_BUDGET; budget > 0; budget--) {
    const form = subject.transfer?.form;
    const term = form === 'add' || form === 'sub' ? literalOf(subject.inputs[1]) : undefined;
    if (term === undefined) break;
    offset += form === 'add' ? term : -term;
    subject = subject.inputs[0].subject;
  }
  return [subject, offset];
}

/** Finds how much a value exceeds a phi, when it comes from the phi by sums, differences and choices among those. */
class StepFinder<Origin> {
  private budget = STEP_BUDGET;

  constructor(
    private readonly nodes: Nodes<Origin>,
    private readonly phi: Node<Origin>,
  ) {}

  stepTo({ subject }: Node<Origin>): Node<Origin> | undefined {
    if (subject === this.phi) return this.literal(0n);
    // What was made before the phi cannot come from it. Nor can another phi of the header, whose start is such a value.
    if (subject.id < this.phi.id || this.budget-- <= 0) return undefined;
    const [a, b] = subject.inputs;
    if (subject.kind === 'select') return this.either(subject.inputs.slice(1));
    if (subject.kind === 'phi') return this.either(subject.inputs);
    if (subject.transfer?.form === 'sub') return this.combine('sub', this.stepTo(a), b);
    if (subject.transfer?.form === 'add')
      return this.combine('add', this.stepTo(a), b) ?? this.combine('add', this.stepTo(b), a);
    return undefined;
  }

  private combine(form: 'add' | 'sub', step: Node<Origin> | undefined, term: Node<Origin>): Node<Origin> | undefined {
    if (!step) return undefined;
    const [before, added] = [literalOf(step), literalOf(term.subject)];
    if (before !== undefined && added !== undefined)
      return this.literal(form === 'add' ? before + added : before - added);
    return this.nodes.apply(form === 'add' ? transfers.add() : transfers.subtract(), step.bits, [step, term]);
  }

  private either(values: Node<Origin>[]): Node<Origin> | undefined {
    const steps: Node<Origin>[] = [];
    for (const value of values) {
      const step = this.stepTo(value);
      if (!step) return undefined;
      steps.push(step);
    }
    const literal = steps.length ? literalOf(steps[0]) : undefined;
    const isUniform = literal !== undefined && steps.every((step) => literalOf(step) === literal);
    return isUniform ? steps[0] : this.nodes.make('phi', this.phi.bits, steps);
  }

  private literal(value: bigint): Node<Origin> {
    return this.nodes.source(this.phi.bits, constant(this.phi.bits, value), WELL_DEFINED);
  }
}
