import type { Problem } from '../../text/problem';
import type { Instruction, NirFunction } from './model/function';
import type { NirMultiply } from './options';
import type { Limits } from './ranges/limits';
import { isPlainAlu, NirRanges } from './ranges/ranges';
import { verify, type Verdict } from './verify';

/** Errors after which the uses of a value are not all known. */
const HIDES_USES = new Set(['syntax', 'redefinition']);

/** A function with what is known about it: what the rules look at. */
export class CheckedFunction {
  private readonly verdict: Verdict;
  private analysis?: NirRanges;
  private candidates?: readonly Instruction[];

  constructor(
    readonly fn: NirFunction,
    private readonly limits: Limits,
    readonly multiplies: readonly NirMultiply[],
  ) {
    this.verdict = verify(fn);
  }

  get problems(): readonly Problem[] {
    return this.verdict.problems;
  }

  get ranges(): NirRanges {
    return (this.analysis ??= new NirRanges(this.fn, this.verdict.doubtful, this.limits));
  }

  /** The ALU instructions that a rule may change: well formed, and in code that can run. */
  get rewritable(): readonly Instruction[] {
    if (this.candidates) return this.candidates;
    const { flow, instructions } = this.fn;
    if (!flow || this.problems.some(({ code }) => HIDES_USES.has(code))) return (this.candidates = []);
    return (this.candidates = instructions.filter(
      (each) => isPlainAlu(each) && !this.verdict.doubtful.has(each) && flow.graph.isReachable(each.block.index),
    ));
  }
}
