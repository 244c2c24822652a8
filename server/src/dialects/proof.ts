/** What the editor and the command line know about proofs. Spans count from the start of their side's text. */
import type { Solver } from '../smt/solver';
import type { Span } from '../text/span';

export type Verdict = 'proved' | 'refuted' | 'bounded' | 'unknown';
export type Side = 'source' | 'target';

export interface Place {
  readonly side: Side;
  readonly at: Span;
}

export interface ProofSettings {
  readonly solver: Solver;
  /** For one pair. */
  readonly milliseconds: number;
  /** How many times a loop may go round. */
  readonly unroll: number;
  readonly signal?: AbortSignal;
}

/** A function with a body. Its document must not change while it is being proved: fork one that may. */
export interface ProvableFunction {
  /** Without a sigil. */
  readonly name: string;
  readonly at: Span;
  readonly nameAt: Span;
  /** Whether `target`, a function of the same dialect, does only what this one may do. */
  proveRefinedBy(target: ProvableFunction, settings: ProofSettings): Promise<Proof>;
}

export interface Proof {
  readonly verdict: Verdict;
  /** A phrase in lower case. Every verdict but `proved` has one. */
  readonly reason?: string;
  /** What the reason speaks of. For a counter-example, the first line where the two sides part. */
  readonly place?: Place;
  /** Whole sentences. */
  readonly warnings: readonly string[];
  /** An unknown verdict has one if only code outside the function could rule it out. */
  readonly counterExample?: CounterExample;
}

export interface CounterExample {
  /** Every parameter, in order. An integer is unsigned and decimal, or else `poison` or `undef`. */
  readonly arguments: readonly { name: string; type: string; value: string; remark?: string }[];
  /** Why the sides part at the proof's `place`: "poison here: the `nsw` fails, as 127 + 1 overflows". */
  readonly cause: string;
  readonly source: readonly TraceLine[];
  readonly target: readonly TraceLine[];
}

/** An instruction that ran. One in a loop is listed each time. */
export interface TraceLine {
  readonly at: Span;
  readonly text: string;
  /** The name of its block, on the first line of each visit. */
  readonly enters?: string;
  /** Its value, the block that it goes to, or what became of the run here. */
  readonly result?: string;
  /** The sides part here. */
  readonly parts?: boolean;
}
