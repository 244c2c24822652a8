import { rewriteToFixedPoint, type Choice, type Rewritten, type Round } from '../rewrite/fixed-point';
import type { RuleFinding, Unit, UnitFinding } from '../rewrite/rewritable';
import type { RuleDescription } from '../rewrite/rule';
import type { Work } from '../rewrite/work';
import { plural } from '../text/wording';
import { Directives } from './directives';
import { defaultRules, findingsIn, prepared, rewrites } from './findings';
import { errorsIn, guardUnit } from './guard';
import type { Source } from './source';

export interface PassChoice {
  /** Rule ids. The default rules of each unit's target when absent. */
  readonly passes?: readonly string[];
  readonly unsafe?: boolean;
  /** Leaves out the optional and committing fixes, which naming a rule in `passes` otherwise asks for. */
  readonly withoutOptional?: boolean;
  /** Makes only the fixes with this title. */
  readonly title?: string;
  /** Makes only the fixes that the target or a later release needs. */
  readonly withoutOptimising?: boolean;
}

export interface Outcome extends Rewritten {
  /** Why nothing was changed. */
  readonly refusal?: string;
}

export interface Step {
  readonly name: string;
  readonly changes: number;
  readonly text: string;
}

function* refusalOf(source: Source): Work<string | undefined> {
  const { length } = yield* errorsIn(source.document.units);
  return source.refusal ?? (length ? `The file has ${plural(length, 'error')}, so nothing was rewritten` : undefined);
}

/** Why the passes cannot run, as far as the last check tells. It costs nothing. */
export const knownRefusalOf = ({ refusal, errorCount }: Source): string | undefined =>
  refusal ??
  (errorCount ? `The file has ${plural(errorCount, 'error')}, so it cannot be rewritten as a whole` : undefined);

const rulesFor = (source: Source, unit: Unit, passes: PassChoice['passes']): RuleDescription[] =>
  (passes ? source.dialect.rules.filter(({ id }) => passes.includes(id)) : defaultRules(source, unit.target)).filter(
    rewrites,
  );

function isWanted({ rule, finding }: RuleFinding, choice: PassChoice): boolean {
  const { fix, severity = rule.severity } = finding;
  // The rule's own severity says what it is, however the user grades it.
  if (!fix || (choice.withoutOptimising && severity === 'hint')) return false;
  if (choice.title !== undefined) return fix.title === choice.title;
  if (fix.safety === 'optional' || fix.safety === 'committing') return !!choice.passes && !choice.withoutOptional;
  return fix.safety !== 'unsafe' || !!choice.unsafe;
}

function* chooseFixes(
  source: Source,
  { document, units, followsChains }: Round,
  rulesOf: (unit: Unit) => RuleDescription[],
  choice: PassChoice,
): Work<Choice[]> {
  const directives = new Directives(document);
  const takes = (found: UnitFinding): boolean =>
    isWanted(found, choice) && !directives.silences(found.rule.id, found.unit.start + found.finding.at.start);
  const choiceOf = ({ unit, rule, finding }: UnitFinding): Choice => ({
    rule: rule.id,
    unit,
    change: finding.fix!.change(),
    offset: unit.start + finding.at.start,
  });
  if (followsChains && document.chainedFindings) {
    units.forEach(guardUnit);
    const chain = document.chainedFindings(units, (found) => rulesOf(found.unit).includes(found.rule) && takes(found));
    if (chain.length > 1) return chain.map(choiceOf);
  }
  const choices: Choice[] = [];
  for (const unit of units) {
    const rules = rulesOf(unit);
    guardUnit(unit);
    yield* prepared(source, unit, rules, document);
    for (const found of findingsIn(source, unit, { rules, directives }))
      if (takes(found)) choices.push(choiceOf(found));
  }
  return choices;
}

/** The one rewrite behind fix-all, the preview and the command line. It changes nothing in a file with errors. */
export function* runPasses(source: Source, choice: PassChoice = {}): Work<Outcome> {
  const refusal = yield* refusalOf(source);
  if (refusal) return { text: source.text, edits: [], applied: [], refusal };
  const rulesOf = (unit: Unit): RuleDescription[] => rulesFor(source, unit, choice.passes);
  return yield* rewriteToFixedPoint(source.document, (round) => chooseFixes(source, round, rulesOf, choice));
}

/** Runs the passes one at a time, and round again while one exposes work for another. */
export function* runPassesInSteps(source: Source, choice: PassChoice): Work<{ steps: Step[]; refusal?: string }> {
  const refusal = yield* refusalOf(source);
  if (refusal) return { steps: [], refusal };
  const { rules } = source.dialect;
  const document = source.document.fork();
  const steps: Step[] = [];
  for (let turn = 0, idleTurns = 0; idleTurns < rules.length; turn++, idleTurns++) {
    const rule = rules[turn % rules.length];
    const rulesOf = (unit: Unit): RuleDescription[] =>
      rulesFor(source, unit, choice.passes).filter((each) => each === rule);
    const { text, edits, applied } = yield* rewriteToFixedPoint(document, (round) =>
      chooseFixes(source, round, rulesOf, choice),
    );
    if (!applied.length) continue;
    steps.push({ name: rule.id, changes: applied.length, text });
    document.edit(edits);
    idleTurns = 0;
  }
  // Passes that run together place their declarations otherwise, and the steps must end in the text that is applied.
  if (steps.length > 1) steps.push({ ...steps.pop()!, text: (yield* runPasses(source, choice)).text });
  return { steps };
}
