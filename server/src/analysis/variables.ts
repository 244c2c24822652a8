// Which assignment to a variable reaches a place: SSA form, built for one variable at a time.
import { lastAtOrBefore } from '../text/span';
import type { Dominators } from './dominators';
import type { FlowGraph } from './flow-graph';

/** An instruction, by its block and its index in the function. */
export interface Site {
  readonly block: number;
  readonly index: number;
}

/** The start of a block where different assignments meet. It comes before every instruction of that block. */
export interface Join extends Site {
  readonly index: -1;
}

export const isJoin = (site: Site): site is Join => site.index < 0;

/** Work that may still be done. What would cost more stays unknown, which keeps the whole linear. */
export class Budget {
  constructor(private left: number) {}

  spend(cost: number): boolean {
    return (this.left -= cost) >= 0;
  }
}

/** Deeply nested loops have frontiers of quadratic size. */
const FRONTIER_STEPS_PER_BLOCK = 64;

export interface Variable<Assignment extends Site> {
  /** The assignment or join in force just before `site`; nothing if no way there passes an assignment. */
  before(site: Site): Assignment | Join | undefined;
}

/** Makes the variables of one function. All sites must be reachable, and the entry must have no predecessor. */
export class Variables {
  private knownFrontiers: { readonly ofBlock: readonly (number[] | undefined)[] | undefined } | undefined;

  constructor(
    private readonly graph: FlowGraph,
    private readonly dominators: Dominators,
    private readonly instructionCount: number,
  ) {}

  /** Of two sites that both dominate some place, the nearer one has the greater time. */
  timeOf({ block, index }: Site): number {
    return this.startOf(this.dominators.rankOf(block)) + index + 1;
  }

  assignedAt<Assignment extends Site>(sites: readonly Assignment[], budget: Budget): Variable<Assignment> | undefined {
    const joins = budget.spend(sites.length) && this.joinsOf(sites, budget);
    if (!joins) return undefined;
    const times: number[] = [];
    const inForce: (Assignment | Join | undefined)[] = [];
    const open: (Assignment | Join)[] = [];
    const closeUntil = (time: number): void => {
      while (open.length) {
        const end = this.startOf(this.dominators.rankAfter(open[open.length - 1].block));
        if (end > time) return;
        open.pop();
        times.push(end);
        inForce.push(open.at(-1));
      }
    };
    for (const site of [...sites, ...joins].sort((a, b) => this.timeOf(a) - this.timeOf(b))) {
      closeUntil(this.timeOf(site));
      open.push(site);
      times.push(this.timeOf(site));
      inForce.push(site);
    }
    closeUntil(Infinity);
    const timeAt = (at: number): number => times[at];
    return { before: (site) => inForce[lastAtOrBefore(times.length, timeAt, this.timeOf(site) - 1)] };
  }

  private startOf(rank: number): number {
    return rank * (this.instructionCount + 2);
  }

  /** The iterated dominance frontier. */
  private joinsOf(sites: readonly Site[], budget: Budget): Join[] | undefined {
    if (sites.every(({ block }) => block === 0)) return [];
    const frontiers = (this.knownFrontiers ??= { ofBlock: this.frontiers() }).ofBlock;
    if (!frontiers) return undefined;
    const assigning = new Set(sites.map(({ block }) => block));
    const joins = new Set<number>();
    for (const block of assigning) {
      const frontier = frontiers[block] ?? [];
      if (!budget.spend(frontier.length)) return undefined;
      for (const join of frontier) {
        joins.add(join);
        assigning.add(join);
      }
    }
    return Array.from(joins, (block) => ({ block, index: -1 }));
  }

  private frontiers(): (number[] | undefined)[] | undefined {
    const { graph } = this;
    const { immediate } = this.dominators;
    const frontiers = new Array<number[] | undefined>(graph.size);
    const budget = new Budget(FRONTIER_STEPS_PER_BLOCK * graph.size);
    for (const join of graph.reversePostorder) {
      for (let block of graph.predecessors[join]) {
        if (!graph.isReachable(block)) continue;
        for (; block !== immediate[join] && frontiers[block]?.at(-1) !== join; block = immediate[block]) {
          if (!budget.spend(1)) return undefined;
          (frontiers[block] ??= []).push(join);
        }
      }
    }
    return frontiers;
  }
}
