import type { Problem } from '../../../text/problem';
import type { Instruction, NirFunction } from '../model/function';
import { aluProblems } from './alu';
import { dominanceProblem, phiProblems } from './ssa';
import { useProblem } from './uses';
import { intrinsicProblem, unknownOperation } from './vocabulary';

export interface Verdict {
  readonly problems: readonly Problem[];
  /** The instructions with a problem of their own. Nothing is assumed about their results. */
  readonly doubtful: ReadonlySet<Instruction>;
}

export function verify(fn: NirFunction): Verdict {
  const problems = [...fn.problems];
  const doubtful = new Set<Instruction>();
  const report = (instruction: Instruction, problem: Problem | undefined): void => {
    if (!problem) return;
    problems.push(problem);
    if (problem.code !== 'stale-constant') doubtful.add(instruction);
  };
  // The oldest dumps have 32-bit booleans throughout.
  const booleanBits = fn.isLegacy && !fn.values.some(({ shape }) => shape?.bits === 1) ? 32 : 1;

  let previous: Instruction | undefined;
  for (const instruction of fn.instructions) {
    const { kind } = instruction;
    if (fn.predatesWidths && kind !== 'phi') doubtful.add(instruction);
    else if (kind === 'alu')
      for (const each of aluProblems(instruction, fn.isLegacy, booleanBits)) report(instruction, each);
    else if (kind === 'phi') for (const each of phiProblems(instruction, previous, fn)) report(instruction, each);
    else if (kind === 'intrinsic') report(instruction, intrinsicProblem(instruction, fn.isLegacy));
    else if (kind === 'other') report(instruction, unknownOperation(instruction));
    previous = instruction;
  }
  for (const use of fn.uses) {
    if (!use.value) doubtful.add(use.user);
    else if (use.user.kind !== 'phi') report(use.user, dominanceProblem(use, use.user.block, fn));
    report(use.user, useProblem(use));
  }
  return { problems: problems.sort((a, b) => a.at.start - b.at.start), doubtful };
}
