import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fingerprintsOf } from './fingerprints';
import type { Place, Report } from './report';
import { LEVELS, sarifRules } from './sarif-rules';
import { printableJson } from './terminal';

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
  const rules = sarifRules(reports);
  const results = reports.flatMap((report) => {
    const { file, diagnostics } = report;
    const fingerprints = fingerprintsOf(report);
    return diagnostics.map((each, index) => ({
      ruleId: each.code,
      level: LEVELS[each.severity],
      message: messageOf(each.message),
      locations: [locationOf(file, each)],
      suppressions: each.isExpected ? [{ kind: 'inSource', justification: 'A RUN line expects it' }] : undefined,
      // The only key that GitHub's code scanning reads.
      partialFingerprints: { primaryLocationLineHash: fingerprints[index] },
      relatedLocations: each.related.map((other, id) => ({
        id,
        ...locationOf(file, other),
        message: messageOf(other.message),
      })),
    }));
  });
  const run = {
    tool: { driver: { name: 'irlens', version, rules } },
    invocations: [{ executionSuccessful: reports.every(({ failure }) => !failure) }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${printableJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, 2)}\n`;
}
