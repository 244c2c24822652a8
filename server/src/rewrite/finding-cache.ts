import type { Target } from './options';
import type { Finding, Rule } from './rule';

export const NO_FINDINGS: readonly never[] = [];

/** Runs each rule at most once on one subject. */
export class FindingCache<Subject, Change> {
  private readonly byTarget = new Map<Target, Map<string, readonly Finding<Change>[]>>();

  constructor(
    private readonly rules: readonly Rule<Subject, Change>[],
    private readonly subject: Subject,
  ) {}

  get(rule: string, target: Target): readonly Finding<Change>[] {
    let byRule = this.byTarget.get(target);
    if (!byRule) this.byTarget.set(target, (byRule = new Map()));
    let findings = byRule.get(rule);
    if (!findings) {
      findings = [...(this.rules.find(({ id }) => id === rule)?.find(this.subject, target) ?? [])];
      byRule.set(rule, findings.length ? findings : NO_FINDINGS);
    }
    return findings;
  }
}
