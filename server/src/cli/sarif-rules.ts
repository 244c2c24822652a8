import { catalogue, whereItRuns, type CatalogueEntry } from '../ide/catalogue';
import { helpForCode } from '../ide/code-help';
import type { Severity } from '../text/problem';
import type { Report } from './report';

export const LEVELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

export interface SarifRule {
  readonly id: string;
  readonly shortDescription: { readonly text: string };
  readonly fullDescription: { readonly text: string; readonly markdown?: string };
  readonly help: { readonly text: string; readonly markdown?: string };
  readonly defaultConfiguration?: { readonly level: string };
}

function ofRule({ id, definitions }: CatalogueEntry): SarifRule {
  const [{ rule: first }] = definitions;
  const help = definitions
    .map(({ dialect, rule }) => `${dialect.name}: ${rule.explanation}\n\n${whereItRuns(rule)}`)
    .join('\n\n');
  return {
    id,
    shortDescription: { text: first.summary },
    fullDescription: { text: first.explanation, markdown: first.explanation },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: LEVELS[first.severity] },
  };
}

/** Such a code has no level of its own: that depends on the place, and on the release. */
function ofCode(id: string): SarifRule {
  const { summary, advice } = helpForCode(id);
  const text = `${summary}. ${advice}`;
  return { id, shortDescription: { text: summary }, fullDescription: { text }, help: { text } };
}

/** Every rule, and then each other code that the reports use. */
export function sarifRules(reports: readonly Report[]): SarifRule[] {
  const rules = catalogue().map(ofRule);
  const codes = new Set(reports.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)));
  for (const { id } of rules) codes.delete(id);
  return [...rules, ...[...codes].sort().map(ofCode)];
}
