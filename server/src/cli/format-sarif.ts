import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { catalogue } from '../ide/catalogue';
import type { Severity } from '../text/problem';
import type { Place, Report } from './report';

const LEVELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

const uriOf = (file: string): string =>
  isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');

const locationOf = (file: string, { line, column, endLine, endColumn }: Place): object => ({
  physicalLocation: {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  },
});

/** SARIF reads braces as placeholders, and square brackets as links. */
const messageOf = (text: string): object => ({ text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

/** SARIF 2.1.0. */
export function formatSarif(reports: readonly Report[], version: string): string {
  const rules = catalogue().map(({ id, definitions: [{ rule }] }) => ({
    id,
    shortDescription: { text: rule.summary },
    fullDescription: { text: rule.explanation, markdown: rule.explanation },
    defaultConfiguration: { level: LEVELS[rule.severity] },
  }));
  const results = reports.flatMap(({ file, diagnostics }) =>
    diagnostics.map((each) => ({
      ruleId: each.code,
      level: LEVELS[each.severity],
      message: messageOf(each.message),
      locations: [locationOf(file, each)],
      relatedLocations: each.related.map((other, id) => ({
        id,
        ...locationOf(file, other),
        message: messageOf(other.message),
      })),
    })),
  );
  const run = {
    tool: { driver: { name: 'irlens', version, rules } },
    invocations: [{ executionSuccessful: reports.every(({ failure }) => !failure) }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
