import { unitsIn } from '../rewrite/rewritable';
import type { Work } from '../rewrite/work';
import { replace, type TextEdit } from '../text/edit';
import { isError, type Problem } from '../text/problem';
import { meets, shifted, type Span } from '../text/span';
import { abridged } from '../text/wording';
import type { Action, ActionResult } from './action';
import { defaultRules, findingsIn, placed, problemOf, problemsOf } from './findings';
import { guardEdits, orRefusal } from './guard';
import { affectedChecksIn, noteOnChecks } from './lit/affected-checks';
import { litProblems } from './lit/problems';
import { portActionFor } from './port';
import { ruleActionsAt } from './rule-actions';
import type { Source } from './source';

/** A menu longer than this helps nobody, and a large selection would make it costly. */
const MOST_PROBLEMS = 10;

/** Everything that can be done at a selection, a problem's own fix first. */
export function actionsAt(source: Source, selection: Span): Action[] {
  const repairs = problemsAt(source, selection).flatMap((problem) => repairsOf(source, problem));
  const refactorings = source
    .guarded('refactoring', () => [...(source.document.editor.refactoringsAt?.(selection) ?? [])])
    .filter(({ title }) => !repairs.some((repair) => repair.title === title))
    .map((refactoring): Action => ({ ...refactoring, kind: 'refactor.rewrite' }));
  const distinctRepairs = repairs.filter(
    ({ title }, index) => repairs.findIndex((other) => other.title === title) === index,
  );
  return withAffectedChecks(source, [...distinctRepairs, ...ruleActionsAt(source, selection), ...refactorings]);
}

/** In a test, a title names the CHECK lines that would match other text, so that the user knows before choosing. */
function withAffectedChecks(source: Source, actions: Action[]): Action[] {
  const affectedBy = actions.length ? affectedChecksIn(source) : undefined;
  return actions.map((action) => {
    if ('work' in action || action.isRepair) return action;
    const [affected] = source.guarded('reading CHECK lines', () => [affectedBy!(action.edits)]);
    return affected ? { ...action, title: `${action.title} (affects ${affected})` } : action;
  });
}

/** An action's edits, or why it makes none. */
export const perform = (source: Source, action: Action): Work<ActionResult> =>
  orRefusal(editsOf(source, action), { edits: [] });

function* editsOf(source: Source, action: Action): Work<ActionResult> {
  if ('work' in action) {
    const result = yield* action.work();
    return { ...result, note: noteOnChecks(source, result.edits) };
  }
  const edits = action.edits();
  if (!action.isRepair) yield* guardEdits(source.document, edits);
  return { edits };
}

/** What is reported there and has no fix from a rule. */
function problemsAt(source: Source, selection: Span): Problem[] {
  const problems = [...source.directives.problems, ...litProblems(source)].filter(({ at }) => meets(at, selection));
  for (const unit of unitsIn(source.document.units, selection)) {
    if (problems.length >= MOST_PROBLEMS) break;
    const inUnit = shifted(selection, -unit.start);
    for (const problem of problemsOf(source, unit)) if (meets(problem.at, inUnit)) problems.push(placed(problem, unit));
    for (const found of findingsIn(source, unit, { rules: defaultRules(source, unit.target) }))
      if (!found.finding.fix && meets(found.finding.at, inUnit)) problems.push(problemOf(source, found));
  }
  return problems.slice(0, MOST_PROBLEMS);
}

function repairsOf(source: Source, problem: Problem): Action[] {
  const { at, suggestion } = problem;
  const repairs = source
    .guarded('repairing', () => [...(source.document.editor.repairsFor?.(problem) ?? [])])
    .map((repair): Action => ({ ...repair, kind: 'quickfix', problem, isRepair: isError(problem) }));
  repairs.push(...portActionFor(source, problem));
  if (suggestion === undefined) return repairs;
  const title = `Change to '${abridged(suggestion)}'`;
  const edits = (): TextEdit[] => [replace(at, suggestion)];
  return [{ title, kind: 'quickfix', problem, isPreferred: true, isRepair: true, edits }, ...repairs];
}
