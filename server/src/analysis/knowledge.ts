import type { Dominators } from './dominators';
import { type Comparison, Facts, type OnlyWay } from './facts';
import type { FlowGraph } from './flow-graph';
import { literalOf, type Incoming, type Node, type Nodes } from './node';
import { type Lookup, read } from './read';
import { type Point, Scopes } from './scopes';

/** How many dominators are searched for what holds on the way to a block, and how many values a join may keep narrow. */
const MAX_CLIMB = 8;
const MAX_MERGED = 16;
/** A loop's limit is often several casts and offsets away from the value that its guard tested. */
const LOOP_LIMIT_DEPTH = 5;

interface BlockRecord<Origin> {
  readonly start: Point;
  end: Point;
  /** The depth of the scopes at the block's end. */
  depth: number;
  /** The values that became narrower in the block or on the way into it. */
  readonly narrowed: Node<Origin>[];
  /** What holds on the block's only way in, if it has just one. */
  entry: Facts<Origin> | undefined;
  /** What holds on the way to each successor. */
  exits: Map<number, Facts<Origin>> | undefined;
}

/** What conditions say about the values of a function, at each point and on each edge. Filled in dominator order. */
export class Knowledge<Origin> {
  readonly scopes = new Scopes<Origin>();
  private readonly onlyWay = this.onlyWayOf.bind(this);
  private readonly blocks: BlockRecord<Origin>[];

  constructor(
    private readonly nodes: Nodes<Origin>,
    private readonly graph: FlowGraph,
    private readonly dominators: Dominators,
    private readonly phis: ReadonlyMap<Node<Origin>, readonly Incoming<Origin>[]>,
  ) {
    this.blocks = new Array(graph.size);
  }

  enter(block: number): void {
    const dominator = this.dominators.immediate[block];
    this.scopes.restore(dominator < 0 ? 0 : this.blocks[dominator].depth);
    const sources = dominator < 0 ? [] : this.waysInto(block);
    const entry = sources.length === 1 ? this.blocks[sources[0]]?.exits?.get(block) : undefined;
    const versions = sources.length > 1 ? this.merged(sources, block) : [...(entry?.versions.values() ?? [])];
    for (const version of versions) this.scopes.install(version);
    const narrowed = versions.map((version) => version.subject);
    this.blocks[block] = { start: this.scopes.now, end: this.scopes.now, depth: 0, narrowed, entry, exits: undefined };
  }

  leave(block: number): void {
    this.blocks[block].end = this.scopes.now;
    this.blocks[block].depth = this.scopes.depth;
  }

  /** Makes the facts hold from here on, in the current block and in those that it dominates. */
  establish(facts: Facts<Origin>): void {
    for (const [subject, version] of facts.versions) {
      this.scopes.install(version);
      this.blocks[this.nodes.block].narrowed.push(subject);
    }
  }

  /** New facts for the edge from the current block to `target`. */
  exitTo(target: number, origin: Origin | undefined): Facts<Origin> {
    const facts = new Facts(this.nodes, this.scopes.current, 'fact', origin);
    facts.onlyWay = this.onlyWay;
    (this.blocks[this.nodes.block].exits ??= new Map()).set(target, facts);
    return facts;
  }

  readAt(value: Node<Origin>, point: Point, depth?: number): Node<Origin> {
    return read(this.nodes, (subject) => this.scopes.at(subject, point), value, depth);
  }

  readAtStart(value: Node<Origin>, block: number): Node<Origin> {
    return this.readAt(value, this.blocks[block].start, LOOP_LIMIT_DEPTH);
  }

  readOnEdge(value: Node<Origin>, from: number, to: number): Node<Origin> {
    return read(this.nodes, this.lookupOnEdge(from, to), value);
  }

  /** The versions that the condition of a jump gives its values on one edge. */
  narrowedOnEdge(from: number, to: number): Node<Origin>[] {
    return [...(this.blocks[from].exits?.get(to)?.versions.values() ?? [])];
  }

  /** The facts of the nearest conditional edges that every way from `top` to this edge takes, innermost first. */
  guardsOf(from: number, to: number, top: number): Facts<Origin>[] {
    const guards = [this.blocks[from].exits?.get(to), ...this.climb(from, top).map(({ entry }) => entry)];
    return guards.filter((facts) => facts !== undefined);
  }

  comparisonsOn(from: number, to: number, top: number): Comparison<Origin>[] {
    return this.guardsOf(from, to, top).flatMap((facts) => facts.comparisons);
  }

  /** `a && b` without optimisation is a phi of false and `b`. Where it is true, so is `a`. */
  private onlyWayOf(phi: Node<Origin>, truth: boolean): ReturnType<OnlyWay<Origin>> {
    const incoming = this.phis.get(phi) ?? [];
    const sources = this.graph.predecessors[phi.block];
    if (sources.length > MAX_MERGED) return undefined;
    const isKnown = (source: number): boolean =>
      !this.graph.isReachable(source) ||
      (!!this.blocks[source] &&
        !this.dominators.dominates(phi.block, source) &&
        incoming.some(({ from }) => from === source));
    const ways = incoming.filter(({ value }) => literalOf(value) !== (truth ? 0n : 1n));
    if (ways.length !== 1 || !sources.every(isKnown)) return undefined;
    const [{ from, value }] = ways;
    const subjects = this.narrowedOnWay(from, phi.block).filter(({ bits }) => bits > 1);
    return { value, versions: subjects.map(this.lookupOnEdge(from, phi.block)) };
  }

  /** Some of the values that become narrower between the dominator of `to` and this edge into it. */
  private narrowedOnWay(from: number, to: number): Node<Origin>[] {
    const onEdge = this.blocks[from].exits?.get(to)?.versions.keys() ?? [];
    const above = this.climb(from, this.dominators.immediate[to]).flatMap(({ narrowed }) =>
      narrowed.slice(-MAX_MERGED),
    );
    return [...new Set([...onEdge, ...above])].slice(0, MAX_MERGED);
  }

  /** The predecessors from which control first arrives: not those that loop back. */
  private waysInto(block: number): number[] {
    const sources = this.graph.predecessors[block];
    if (sources.length === 1) return [sources[0]];
    return [...new Set(sources)].filter((source) => !this.dominators.dominates(block, source));
  }

  private lookupOnEdge(from: number, to: number): Lookup<Origin> {
    const { exits, end } = this.blocks[from];
    const versions = exits?.get(to)?.versions;
    return (subject) => versions?.get(subject) ?? this.scopes.at(subject, end);
  }

  /** `block` and its dominators, up to but without `top`. */
  private climb(block: number, top: number): BlockRecord<Origin>[] {
    const records: BlockRecord<Origin>[] = [];
    for (; block !== top && block >= 0 && records.length < MAX_CLIMB; block = this.dominators.immediate[block]) {
      records.push(this.blocks[block]);
    }
    return records;
  }

  /** A value that is narrower on every way into a join is narrower there too. */
  private merged(sources: number[], block: number): Node<Origin>[] {
    // A way into a cycle that has several entries may not have been seen yet.
    if (sources.some((source) => !this.blocks[source])) return [];
    const lookups = sources.map((source) => this.lookupOnEdge(source, block));
    return this.narrowedOnWay(sources[0], block)
      .filter(
        (subject) => subject.bits > 1 && lookups.every((lookup) => lookup(subject) !== this.scopes.current(subject)),
      )
      .map((subject) =>
        this.nodes.version(
          'phi',
          lookups.map((lookup) => lookup(subject)),
        ),
      );
  }
}
