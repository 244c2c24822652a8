import { didYouMean, nearestWord } from '../text/spelling';
import { abridged } from '../text/wording';
import { catalogue } from './catalogue';
import { OTHER_CODES } from './code-help';

let codes: ReadonlySet<string> | undefined;

/** What to tell a user who silences or regrades a code that no diagnostic has; nothing if one has it. */
export function complaintAboutCode(code: string): { message: string; suggestion?: string } | undefined {
  codes ??= new Set([...catalogue().map(({ id }) => id), ...OTHER_CODES]);
  if (codes.has(code)) return undefined;
  const suggestion = nearestWord(code, codes);
  return { message: `There is no rule or warning '${abridged(code)}'${didYouMean(suggestion)}`, suggestion };
}
