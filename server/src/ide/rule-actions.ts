import { TARGET_NAMES, TARGETS } from '../rewrite/options';
import { unitsIn, type Plan, type Unit, type UnitFinding } from '../rewrite/rewritable';
import { isOffer } from '../rewrite/rule';
import type { Work } from '../rewrite/work';
import { meets, shifted, type Span } from '../text/span';
import { FIX_ALL, type Action, type ActionResult } from './action';
import { defaultRules, findingsIn, problemOf, rewrites } from './findings';
import { knownRefusalOf, runPasses, type PassChoice } from './passes';
import type { Source } from './source';

/** A menu longer than this helps nobody, and a large selection would make it costly. */
const MOST_FIXES = 20;

type RuleAction = Action & { readonly isCommitting?: boolean };

/** The rules' fixes at a selection: findings' own first, then the unproved ones and those for other targets. */
export function ruleActionsAt(source: Source, selection: Span): Action[] {
  const actions: RuleAction[] = [];
  for (const unit of unitsIn(source.document.units, selection)) {
    if (actions.length >= MOST_FIXES) break;
    actions.push(...actionsIn(source, unit, shifted(selection, -unit.start)));
  }
  const own = actions.filter(({ kind }) => kind === 'quickfix');
  const applicable = own.filter(({ isCommitting }) => !isCommitting);
  const everywhere = [...new Set(applicable.map(({ problem }) => problem!.code))].map((rule): Action => ({
    title: `Apply ${rule} to the whole file`,
    kind: 'quickfix',
    refusal: knownRefusalOf(source),
    work: () => runPasses(source, { passes: [rule], withoutOptional: true }),
  }));
  return [...own, ...everywhere, ...actions.filter(({ kind }) => kind !== 'quickfix')];
}

/** Saving a test must not fold the very code that it is about, so fix-all `onSave` makes no optimisation. */
export const fixAll = (source: Source, { onSave = false } = {}): Action => ({
  title: onSave ? 'Apply the default passes that do not optimise' : 'Apply all default passes',
  kind: FIX_ALL,
  refusal: knownRefusalOf(source),
  work: () => runPasses(source, { withoutOptimising: onSave }),
});

function actionsIn(source: Source, unit: Unit, selection: Span): RuleAction[] {
  const others = source.document.knowsTarget ? [] : TARGETS.filter((target) => target !== unit.target);
  const offered = new Set<string>();
  return [unit.target, ...others].flatMap((target) =>
    findingsIn(source, unit, { rules: defaultRules(source, target).filter(rewrites), target })
      .filter(({ finding }) => finding.fix && meets(finding.within ?? finding.at, selection))
      .slice(0, MOST_FIXES)
      .flatMap((found) => {
        const identity = `${found.finding.at.start} ${found.finding.fix!.title}`;
        if (offered.has(identity)) return [];
        offered.add(identity);
        return [actionOf(source, found, target === unit.target ? '' : ` for ${TARGET_NAMES[target]}`)];
      }),
  );
}

function actionOf(source: Source, found: UnitFinding, forTarget: string): RuleAction {
  const fix = found.finding.fix!;
  const title = fix.title + forTarget;
  const edits = (): Plan['edits'] => source.document.plan([{ unit: found.unit, change: fix.change() }]).edits;
  const isUnproved = fix.safety === 'unsafe' || fix.safety === 'required';
  if (forTarget || isOffer(fix)) return { title, kind: 'refactor.rewrite', isUnproved, edits };
  const [isPreferred, isCommitting] = [fix.safety === 'safe', fix.safety === 'committing'];
  const quickFix = { title, kind: 'quickfix', problem: problemOf(source, found), isPreferred, isCommitting } as const;
  if (!fix.isJoint) return { ...quickFix, isUnproved, edits };
  const choice = { passes: [found.rule.id], title: fix.title };
  return { ...quickFix, refusal: knownRefusalOf(source), work: () => jointly(source, choice) };
}

function* jointly(source: Source, choice: PassChoice): Work<ActionResult> {
  const { edits, refusal } = yield* runPasses(source, choice);
  if (edits.length || refusal) return { edits, refusal };
  return { edits, refusal: 'Nothing was changed: every use must change at once, and one has no fix' };
}
