import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** The licence of every package that one of the bundled `files` comes from. */
export function licensesOf(files: readonly string[]): string {
  const folders = new Map<string, string>();
  for (const file of files) {
    const match = PACKAGE_FOLDER.exec(file);
    if (match) folders.set(match[1], match[0]);
  }
  return [...folders]
    .map(([name, folder]) => `===== ${name} =====\n\n${licenseIn(folder)}\n`)
    .sort()
    .join('\n');
}

function licenseIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8').trim();
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).license;
}
