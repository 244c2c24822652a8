import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

let rulesPage: string | undefined;

/** The manual ships beside the bundle, so its links work offline and match this release. */
export function manualEntryOf(rule: string): string {
  rulesPage ??= pathToFileURL(join(__dirname, '..', 'docs', 'rules.md')).href;
  return `${rulesPage}#${rule}`;
}
