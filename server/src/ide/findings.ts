import type { Target } from '../rewrite/options';
import type { Rewritable, Unit, UnitFinding } from '../rewrite/rewritable';
import { runsByDefault, runsOnRequest, type RuleDescription } from '../rewrite/rule';
import type { Work } from '../rewrite/work';
import { isError, type Problem } from '../text/problem';
import { lastAtOrBefore, shifted, type Span } from '../text/span';
import type { Directives } from './directives';
import type { Source } from './source';

export const rewrites = (rule: RuleDescription): boolean => rule.example.after !== undefined;

export const defaultRules = ({ dialect, configuration }: Source, target: Target): RuleDescription[] =>
  dialect.rules.filter((rule) => {
    const chosen = configuration.severities.get(rule.id);
    return chosen !== 'off' && (runsByDefault(rule, target) || (chosen !== undefined && runsOnRequest(rule)));
  });

export const problemsOf = (source: Source, unit: Unit): readonly Problem[] =>
  source.guarded('checking', () => unit.problems());

/** Gives a chance to pause before a unit's rules run, and more while they run on a large one. */
export function* prepared(
  source: Source,
  unit: Unit,
  rules: readonly RuleDescription[],
  { text }: Rewritable,
): Work<void> {
  const progress = unit.start / text.length;
  yield progress;
  const work = unit.prepareFindings?.(rules);
  while (work && source.guarded('finding rewrites', () => (work.next().done ? [] : [progress])).length) yield progress;
}

export interface Search {
  readonly rules: readonly RuleDescription[];
  readonly target?: Target;
  /** Those of the unit's document, if that is not the source's own. */
  readonly directives?: Directives;
}

/** What the rules find in a unit, but for what a comment silences and what is about code with an error. */
export function findingsIn(source: Source, unit: Unit, { rules, target, directives }: Search): UnitFinding[] {
  const found: UnitFinding[] = [];
  let touchesError: ((span: Span) => boolean) | undefined;
  for (const rule of rules)
    for (const finding of source.guarded(rule.id, () => unit.findings(rule.id, target))) {
      touchesError ??= errorTest(problemsOf(source, unit));
      const isSilenced = (directives ?? source.directives).silences(rule.id, unit.start + finding.at.start);
      if (!isSilenced && !touchesError(finding.within ?? finding.at)) found.push({ rule, unit, finding });
    }
  return found;
}

function errorTest(problems: readonly Problem[]): (span: Span) => boolean {
  const starts = problems
    .filter(isError)
    .map(({ at }) => at.start)
    .sort((a, b) => a - b);
  return ({ start, end }) => starts[lastAtOrBefore(starts.length, (index) => starts[index], end - 1)] >= start;
}

/** A finding as a diagnostic, in document offsets. */
export function problemOf({ configuration }: Source, { rule, unit, finding }: UnitFinding): Problem {
  const chosen = configuration.severities.get(rule.id);
  const problem: Problem = {
    at: finding.at,
    severity: (chosen === 'off' ? undefined : chosen) ?? finding.severity ?? rule.severity,
    code: rule.id,
    message: finding.message,
    tag: finding.tag ?? rule.tag,
    related: finding.related,
    suggestion: finding.suggestion,
  };
  return placed(problem, unit);
}

/** A unit's problem in document offsets. */
export const placed = (problem: Problem, { start }: Unit): Problem => ({
  ...problem,
  at: shifted(problem.at, start),
  related: problem.related?.map(({ at, message }) => ({ at: shifted(at, start), message })),
});
