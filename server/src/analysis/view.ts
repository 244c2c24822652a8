import { without } from '../range/comparison';
import { constant, full, union, type Range } from '../range/range';
import { Dominators } from './dominators';
import { Facts } from './facts';
import { FlowGraph, type Successors } from './flow-graph';
import { FunctionRanges } from './function-ranges';
import { Knowledge } from './knowledge';
import { Nodes, POISON, POISON_OR_UNDEF, WELL_DEFINED, type Incoming, type Node, type Taint } from './node';
import { connectPhis } from './phis';
import { read } from './read';
import type { Point } from './scopes';
import type { Transfer } from './transfer';

export interface Source<Origin> {
  readonly range: Range;
  /** Whether the value may also be poison or undef. */
  readonly taint: Taint;
  /** Why the range holds, for the reasons on hover: "thread id". */
  readonly description?: string;
  readonly origin?: Origin;
}

/**
 * A function as the range solver sees it: scalar integers in SSA form. A dialect describes its function once, with one
 * node for each lane or component, and keeps its own map from values to nodes:
 *
 *     const view = new FunctionView<Instruction>(successors);
 *     for (const block of view.blocks()) {
 *       // for each instruction: view.operation(...), view.phi(...), ...; note view.here() to ask about its operands
 *       // last: view.branch(...) or view.switch(...), if the jump is conditional
 *     }
 *     // for each phi: view.incoming(...)
 *     const ranges = view.finish();
 *
 * `Origin` is anything that the dialect can turn into a place in the text; a node without one is left out of reasons.
 * Operands must have the widths that their operation expects: for one that has not, or that is not defined yet, pass
 * `unknown`. Nothing is computed until it is asked for.
 */
export class FunctionView<Origin> {
  readonly graph: FlowGraph;
  /** Answers about a phi, or what rests on one, only after `finish`. */
  readonly ranges: FunctionRanges<Origin>;
  private readonly dominators: Dominators;
  private readonly nodes = new Nodes<Origin>();
  private readonly knowledge: Knowledge<Origin>;
  private readonly phis = new Map<Node<Origin>, Incoming<Origin>[]>();

  constructor(flow: Successors | FlowGraph, dominators?: Dominators) {
    this.graph = flow instanceof FlowGraph ? flow : new FlowGraph(flow);
    this.dominators = dominators ?? new Dominators(this.graph);
    this.knowledge = new Knowledge(this.nodes, this.graph, this.dominators, this.phis);
    this.ranges = new FunctionRanges(this.knowledge);
  }

  /** Every block, each after its dominators, and the unreachable ones last. New nodes belong to the block last given. */
  *blocks(): Iterable<number> {
    const unreachable = [...this.graph.successors.keys()].filter((block) => !this.graph.isReachable(block));
    for (const block of [...this.dominators.preorder(), ...unreachable]) {
      this.nodes.block = block;
      this.knowledge.enter(block);
      yield block;
      this.knowledge.leave(block);
    }
  }

  /** The current place, for `FunctionRanges.at`. */
  here(): Point {
    return this.knowledge.scopes.now;
  }

  /** May be shared by all its uses. */
  constant(bits: number, value: bigint): Node<Origin> {
    return this.nodes.source(bits, constant(bits, value), WELL_DEFINED);
  }

  /** No value at all, so that a phi or a select is bounded by its other inputs. For undef, use `unknown`. */
  poison(bits: number): Node<Origin> {
    return this.nodes.source(bits, undefined, POISON);
  }

  /** Any value. Conditions narrow each node by itself, so two values must never share one. */
  unknown(bits: number, taint = POISON_OR_UNDEF): Node<Origin> {
    return this.nodes.source(bits, full(bits), taint);
  }

  /** A value whose range the dialect knows. */
  source({ range, taint, origin, description }: Source<Origin>): Node<Origin> {
    return this.nodes.source(range.bits, range, taint, origin, description);
  }

  /** `value` under a promise: it is poison outside `promise.range`, and has at most `promise.taint`. */
  declared(value: Node<Origin>, promise: Source<Origin>): Node<Origin> {
    return this.nodes.make('declared', value.bits, [this.read(value), this.source(promise)]);
  }

  operation(transfer: Transfer, bits: number, operands: readonly Node<Origin>[], origin?: Origin): Node<Origin> {
    const inputs = operands.map((operand) => (transfer.readsElsewhere ? operand : this.read(operand)));
    return this.nodes.apply(transfer, bits, inputs, origin);
  }

  /** `condition` has one bit. Each arm is narrowed by it. */
  select(condition: Node<Origin>, ifTrue: Node<Origin>, ifFalse: Node<Origin>, origin?: Origin): Node<Origin> {
    const arm = (value: Node<Origin>, truth: boolean): Node<Origin> => {
      if (value.kind === 'source' && value.range?.umin === value.range?.umax) return value;
      const facts = new Facts(this.nodes, this.knowledge.scopes.current, 'armFact', origin);
      return read(this.nodes, facts.assume(condition, truth).lookup, value);
    };
    return this.nodes.make(
      'select',
      ifTrue.bits,
      [this.read(condition), arm(ifTrue, true), arm(ifFalse, false)],
      origin,
    );
  }

  /** One of the values, such as some lane of a vector. What is learnt about the result does not pass back to them. */
  either(values: readonly Node<Origin>[]): Node<Origin> {
    return this.nodes.make(
      'phi',
      values[0].bits,
      values.map((value) => this.read(value)),
    );
  }

  /** One of those values whose test, at the same index, has a range. */
  oneOf(values: readonly Node<Origin>[], tests: readonly Node<Origin>[]): Node<Origin> {
    const gates = values.map((value, at) => this.nodes.version('gate', [this.read(value), tests[at]]));
    return this.nodes.make('phi', values[0].bits, gates);
  }

  freeze(value: Node<Origin>, origin?: Origin): Node<Origin> {
    return this.nodes.make('freeze', value.bits, [this.read(value)], origin);
  }

  /** `description` names a phi that the text does not have, for the reasons on hover. */
  phi(bits: number, origin?: Origin, description?: string): Node<Origin> {
    const phi = this.nodes.make('phi', bits, [], origin);
    phi.description = description;
    this.phis.set(phi, []);
    return phi;
  }

  /** Gives a phi its value for one predecessor, at any time before `finish`. A test of the phi can use those given by then. */
  incoming(phi: Node<Origin>, from: number, value: Node<Origin>): void {
    if (this.graph.isReachable(from)) this.phis.get(phi)?.push({ from, value });
  }

  /** From here on the one-bit `condition` is true. `description` names the promise in the reasons on hover. */
  assume(condition: Node<Origin>, description: string, origin?: Origin): void {
    const facts = new Facts(this.nodes, this.knowledge.scopes.current, 'fact', origin, description);
    this.knowledge.establish(facts.assume(condition, true));
  }

  /** Ends the current block with a jump on a one-bit condition. */
  branch(condition: Node<Origin>, ifTrue: number, ifFalse: number, origin?: Origin): void {
    if (ifTrue === ifFalse) return;
    this.knowledge.exitTo(ifTrue, origin).assume(condition, true);
    this.knowledge.exitTo(ifFalse, origin).assume(condition, false);
  }

  /** Ends the current block with a jump to the target of the case that `value` equals, or else to `otherwise`. */
  switch(
    value: Node<Origin>,
    cases: readonly { value: bigint; target: number }[],
    otherwise: number,
    origin?: Origin,
  ): void {
    const reaching = new Map<number, Range>();
    const taken = new Set<bigint>();
    for (const { value: label, target } of cases) {
      if (target === otherwise) continue;
      const range = constant(value.bits, label);
      reaching.set(target, union(range, reaching.get(target)));
      taken.add(range.umin);
    }
    const name = 'switch case';
    for (const [target, range] of reaching)
      this.knowledge.exitTo(target, origin).narrow(value, { name, apply: () => range }, []);
    const isNoCase: Transfer = { name, apply: ([range]) => without(range, (label) => taken.has(label)) };
    this.knowledge.exitTo(otherwise, origin).narrow(value, isNoCase, []);
  }

  finish(): FunctionRanges<Origin> {
    connectPhis(this.phis, { nodes: this.nodes, knowledge: this.knowledge, dominators: this.dominators });
    return this.ranges;
  }

  private read(value: Node<Origin>): Node<Origin> {
    return read(this.nodes, this.knowledge.scopes.current, value);
  }
}
