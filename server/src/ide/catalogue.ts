import { DIALECTS } from '../dialects';
import type { Dialect } from '../dialects/dialect';
import { runsOnRequest, type RuleDescription } from '../rewrite/rule';
import { didYouMean, nearestWord } from '../text/spelling';

/** One rule id, with its definition in each dialect that has it. */
export interface CatalogueEntry {
  readonly id: string;
  readonly definitions: readonly { readonly dialect: Dialect; readonly rule: RuleDescription }[];
}

/** LLVM IR's rules first. */
export function catalogue(): CatalogueEntry[] {
  const all = DIALECTS.toReversed().flatMap((dialect) => dialect.rules.map((rule) => ({ dialect, rule })));
  const ids = new Set(all.map(({ rule }) => rule.id));
  return [...ids].map((id) => ({ id, definitions: all.filter(({ rule }) => rule.id === id) }));
}

/** What to tell a user who names a rule that does not exist; nothing if it does. */
export function complaintAboutRule(id: string): string | undefined {
  const ids = catalogue().map((entry) => entry.id);
  return ids.includes(id) ? undefined : `There is no rule '${id}'${didYouMean(nearestWord(id, ids))}`;
}

export const whereItRuns = (rule: RuleDescription): string =>
  `Severity: ${rule.severity}. Runs ${runsOnRequest(rule) ? 'only on request' : `by default on ${rule.targets?.join(', ') ?? 'every target'}`}.`;
