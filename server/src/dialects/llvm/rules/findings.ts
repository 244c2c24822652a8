import { NO_FINDINGS } from '../../../rewrite/finding-cache';
import type { Target } from '../../../rewrite/options';
import type { Finding, RuleDescription } from '../../../rewrite/rule';
import type { Work } from '../../../rewrite/work';
import { shifted } from '../../../text/span';
import type { LlvmChange } from '../edits/change';
import { unitFact } from '../module/facts';
import type { LlvmFunction, LlvmUnit } from '../module/module';
import { isLarge, rangesOf } from '../ranges';
import { outsideFactsOf } from '../ranges/calls';
import type { LlvmRanges } from '../ranges/function-ranges';
import type { OutsideFacts } from '../ranges/outside-facts';
import { RULES } from '.';
import type { Subject } from './rule';

// Runs the rules on a function, and keeps what they find.

type Findings = readonly Finding<LlvmChange>[];

/** Findings rest on the ranges, and so also on other functions' bodies. */
interface Kept {
  outside: OutsideFacts | undefined;
  /** By target, and then by rule. */
  found: Map<Target, Map<string, Findings>>;
}

const RULE_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

const hasFix = (findings: Findings): boolean => findings.some(({ fix }) => fix);

/** A fix changes the instructions of one model, which a fork does not have. */
const withoutFixes = (byRule: Map<string, Findings>): Map<string, Findings> =>
  new Map([...byRule].filter(([, findings]) => !hasFix(findings)));

const keptOf = unitFact<Kept>(
  () => ({ outside: undefined, found: new Map() }),
  ({ outside, found }) => ({
    outside,
    found: new Map([...found].map(([target, byRule]) => [target, withoutFixes(byRule)])),
  }),
);

function knownFindings(unit: LlvmUnit, target: Target): Map<string, Findings> {
  const kept = keptOf(unit);
  const outside = outsideFactsOf(unit);
  if (kept.outside !== outside) [kept.outside, kept.found] = [outside, new Map()];
  if (!kept.found.has(target)) kept.found.set(target, new Map());
  return kept.found.get(target)!;
}

const subjects = new WeakMap<LlvmRanges, Subject>();

function wholeOf(fn: LlvmFunction): Subject {
  const ranges = rangesOf(fn);
  if (!subjects.has(ranges)) subjects.set(ranges, { fn, instructions: fn.instructions, ranges });
  return subjects.get(ranges)!;
}

/** A span that is an instruction would keep all of its function's model alive. */
const detached = ({ at, within, ...rest }: Finding<LlvmChange>): Finding<LlvmChange> => ({
  ...rest,
  at: shifted(at, 0),
  within: within && shifted(within, 0),
});

export function findingsOf(unit: LlvmUnit, rule: string, target: Target): Findings {
  const known = knownFindings(unit, target);
  let findings = known.get(rule);
  if (findings) return findings;
  const fn = unit.borrowFunction()!;
  const found = fn.isWhole ? [...(RULE_BY_ID.get(rule)?.find(wholeOf(fn), target) ?? [])] : [];
  known.set(rule, (findings = found.length ? found.map(detached) : NO_FINDINGS));
  if (hasFix(findings)) unit.keep(fn);
  return findings;
}

/** Runs the rules on a large function with pauses, so that asking for their findings then takes no time. */
export function* prepareFindings(unit: LlvmUnit, rules: readonly RuleDescription[]): Work<void> {
  if (!isLarge(unit)) return;
  const known = knownFindings(unit, unit.target);
  const waiting = rules.filter(({ id }) => !known.has(id));
  if (!waiting.length) return;
  const fn = unit.function!;
  if (fn.isWhole) yield* rangesOf(fn).solveAll();
  for (const { id } of waiting) {
    findingsOf(unit, id, unit.target);
    yield 1;
  }
}
