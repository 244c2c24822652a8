import { ProofText, pairsBetween, pairsIn, provePair } from '../../server/src/ide/proofs';
import { SolverProcess } from '../../server/src/solver/solver-process';
import { open } from './irlens';

export const SOLVER_SCRIPT = 'dist/solver.cjs';

const process = new SolverProcess(SOLVER_SCRIPT);
after(() => process.stop());

export const solver = process.until();

/** The time is far more than any test needs, so that a slow machine changes no verdict. */
const settingsWith = (settings) => ({ solver, milliseconds: 120_000, unroll: 4, ...settings });

const textOf = (text, options) => new ProofText(open(text, options).document);

/** The answer for the `@src` and `@tgt` of a text. */
export const answerFor = (text, settings) => provePair(pairsIn(textOf(text))[0], settingsWith(settings));

/** The answers for the functions of one name in two texts. */
export async function answersBetween(before, after, { options, ...settings } = {}) {
  const answers = [];
  for (const pair of pairsBetween(textOf(before, options), textOf(after, options)))
    answers.push(await provePair(pair, settingsWith(settings)));
  return answers;
}
