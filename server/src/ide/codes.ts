import { didYouMean, nearestWord } from '../text/spelling';
import { abridged } from '../text/wording';
import { catalogue } from './catalogue';

/** The codes of diagnostics that come from no rule. A test holds this list to the source. */
const OTHER_CODES = [
  ...['syntax', 'pasted-text', 'unreadable', 'too-many', 'directive', 'target-mismatch'],
  ...['check-suffix', 'check-colon', 'check-prefix', 'lit-failure'],
  // LLVM IR
  ...['undefined-name', 'duplicate-name', 'numbering', 'type', 'control-flow', 'phi-edges', 'dominance', 'invalid'],
  ...['unknown-word', 'llvm-version', 'deprecated-intrinsic'],
  // NIR
  ...['undefined-value', 'undefined-block', 'redefinition', 'phi', 'width', 'swizzle', 'operand-count', 'result'],
  ...['stale-constant', 'unknown-operation', 'no-shader'],
];

let codes: ReadonlySet<string> | undefined;

/** What to tell a user who silences or regrades a code that no diagnostic has; nothing if one has it. */
export function complaintAboutCode(code: string): { message: string; suggestion?: string } | undefined {
  codes ??= new Set([...catalogue().map(({ id }) => id), ...OTHER_CODES]);
  if (codes.has(code)) return undefined;
  const suggestion = nearestWord(code, codes);
  return { message: `There is no rule or warning '${abridged(code)}'${didYouMean(suggestion)}`, suggestion };
}
