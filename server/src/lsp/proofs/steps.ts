/** From the texts of a preview to the functions that each of its steps changes. */
import { changedPairs, pairsBetween, type Pair, type ProofText } from '../../ide/proofs';
import { printedFunction } from '../programs/modules';
import type { OptRun } from '../programs/opt-run';
import { modulesAround } from '../programs/opt';
import { unnumbered } from '../programs/pass-log';
import { Refusal } from '../programs/process';

type PairsOf = (step: number) => Pair[];

/** Steps are asked for in order, so each text is read once, and only where it differs from the last. */
export function stepsOfModules(origin: ProofText, texts: readonly string[]): PairsOf {
  let latest = origin;
  return (step) => {
    const before = step ? latest : origin.replacedBy(texts[0]);
    return changedPairs(before, (latest = before.replacedBy(texts[step + 1])));
  };
}

/** A function by itself lacks its declarations and attributes, so `opt` runs again to print its module. */
export async function stepsOfFunction(
  origin: ProofText,
  texts: readonly string[],
  optRun: OptRun & { readonly only: string },
): Promise<PairsOf> {
  const { only } = optRun;
  const modules = await modulesAround(optRun);
  const functions = modules.map((module) => unnumbered(printedFunction(module, only) ?? ''));
  const read = (module: string): ProofText => {
    const above = module.slice(0, module.indexOf(printedFunction(module, only)!));
    return origin.replacedBy(module, above.split('\n').length - 1);
  };
  return (step) => {
    const [before, after] = [texts[step], texts[step + 1]].map(unnumbered);
    if ([before, after].some((text) => !printedFunction(text, only))) return [];
    // Without their numbers several changes may look like this one, so each of them is proved.
    const alike = [...functions.keys()].filter((at) => functions[at] === before && functions[at + 1] === after);
    if (!alike.length) throw new Refusal('opt did not print the module around a step. Preview the whole file instead');
    return alike.flatMap((at) => pairsBetween(read(modules[at]), read(modules[at + 1]), (name) => name === only));
  };
}
