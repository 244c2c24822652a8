import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;
/** For what no package's own files cover: code that is compiled into one, and tables. */
const OTHER_NOTICES = 'scripts/other-notices.txt';

/** The licence of every package that one of the bundled `files` comes from, and then the other notices. */
export function licensesOf(files: readonly string[]): string {
  const folders = new Map<string, string>();
  for (const file of files) {
    const match = PACKAGE_FOLDER.exec(file);
    if (match) folders.set(match[1], match[0]);
  }
  return [...folders]
    .map(([name, folder]) => `===== ${name} =====\n\n${licenseIn(folder)}\n`)
    .sort()
    .concat(readFileSync(OTHER_NOTICES, 'utf8'))
    .join('\n');
}

function licenseIn(folder: string): string {
  const files = readdirSync(folder).filter((name) => /^(?:licen[sc]e|notice|copying|third-?party)/i.test(name));
  if (!files.length) throw new Error(`${folder} has no licence to ship`);
  return files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
}
