import { fileURLToPath } from 'node:url';

/** Some editors leave the `%` of a name such as `100%.ll` as it is. */
const BARE_PERCENT = /%(?![\da-f]{2})/gi;

/** Nothing for a document that is no file, or whose address spells no path of this system. */
export function pathOf(uri: string): string | undefined {
  try {
    const path = fileURLToPath(uri.replace(BARE_PERCENT, '%25'));
    return path.includes('\0') ? undefined : path;
  } catch {
    return undefined;
  }
}
