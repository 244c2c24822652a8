import { TARGETS } from '../rewrite/options';
import { isOffer } from '../rewrite/rule';
import type { Work } from '../rewrite/work';
import { isError, SEVERITIES, type Problem } from '../text/problem';
import { grouped, plural } from '../text/wording';
import { defaultRules, findingsIn, placed, prepared, problemOf, problemsOf } from './findings';
import { asExpected, expectsErrors } from './lit/expected-errors';
import { litProblems } from './lit/problems';
import { scriptOf } from './lit/script';
import type { Source } from './source';
import { targetMismatches } from './target';

const MOST_DIAGNOSTICS = 1000;

/**
 * What the parser and the verifier report. It is found first, so that errors need not wait for hints. `problems` fills
 * as the work goes on.
 */
export function* checkValidity(source: Source, problems: Problem[] = []): Work<Problem[]> {
  const { refusal, document, directives } = source;
  const add = (problem: Problem): void => void problems.push(...configured(source, problem));
  let errorCount = 0;
  if (refusal) add({ at: { start: 0, end: 0 }, severity: 'error', code: 'unreadable', message: refusal });
  directives.problems.forEach(add);
  targetMismatches(source).forEach(add);
  source.guarded('checking lit directives', () => litProblems(source)).forEach(add);
  const areErrorsExpected = source.configuration.project !== undefined && expectsErrors(scriptOf(document));
  for (const unit of document.units) {
    for (const problem of problemsOf(source, unit)) {
      add(placed(areErrorsExpected && isError(problem) ? asExpected(problem) : problem, unit));
      if (isError(problem)) errorCount++;
    }
    yield unit.start / document.text.length;
  }
  source.errorCount = errorCount;
  return problems;
}

/** Users may silence or regrade any warning by its code, but never an error. */
function configured({ configuration, directives }: Source, problem: Problem): Problem[] {
  if (isError(problem)) return [problem];
  const severity = configuration.severities.get(problem.code) ?? problem.severity;
  return severity === 'off' || directives.silences(problem.code, problem.at.start) ? [] : [{ ...problem, severity }];
}

/** What the default rules find. A fix that is only offered is no finding. */
export function* checkRules(source: Source): Work<Problem[]> {
  const { document } = source;
  const problems: Problem[] = [];
  const rulesFor = new Map(TARGETS.map((target) => [target, defaultRules(source, target)]));
  for (const unit of document.units) {
    const rules = rulesFor.get(unit.target)!;
    yield* prepared(source, unit, rules, document);
    for (const found of findingsIn(source, unit, { rules }))
      if (!isOffer(found.finding.fix)) problems.push(problemOf(source, found));
  }
  return problems;
}

/** In the order of the text; past the limit, the most severe first and a count of the rest. */
export function capped(problems: readonly Problem[]): Problem[] {
  const inOrder = problems.toSorted((a, b) => a.at.start - b.at.start);
  if (inOrder.length <= MOST_DIAGNOSTICS) return inOrder;
  const bySeverity = SEVERITIES.flatMap((level) => inOrder.filter(({ severity }) => severity === level));
  const left = plural(problems.length - MOST_DIAGNOSTICS, 'more diagnostic');
  const message = `${left} left out: the limit is ${grouped(MOST_DIAGNOSTICS)} for a file`;
  const at = bySeverity[MOST_DIAGNOSTICS].at;
  return [...bySeverity.slice(0, MOST_DIAGNOSTICS), { at, severity: 'information', code: 'too-many', message }];
}

export function* diagnose(source: Source): Work<Problem[]> {
  return capped([...(yield* checkValidity(source)), ...(yield* checkRules(source))]);
}
