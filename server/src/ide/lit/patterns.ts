/** What FileCheck refuses in a directive by itself, whatever stands around it. */
import { memoised } from '../../collections/memoised';
import type { Problem } from '../../text/problem';
import { shifted, type Span } from '../../text/span';
import { blocksOf, type Block } from './blocks';
import type { Check } from './checks';
import { faultInRegex } from './regex';

const STRING_VARIABLE = /^\$?[A-Za-z_]\w*(?::(.*))?$/s;
/** `[[#]]`, `[[#%x,]]` and `[[#N:]]` match any number, and need no value. */
const ANY_NUMBER = /^#\s*(?:%[^,]*,)?(?:[^:]*:)?\s*$/;
const LITERAL_BRACKETS = "To match it as text, write '{LITERAL}' before the colon";

export const warning = (at: Span, code: string, message: string): Problem => ({
  at,
  severity: 'warning',
  code,
  message,
});

export const directiveOf = ({ prefix, suffix }: Check): string => prefix + suffix;

function faultIn({ kind, body, isClosed }: Block): string | undefined {
  if (!isClosed) return kind === 'regex' ? "No '}}' closes this '{{'" : "No ']]' closes this '[['";
  if (kind === 'variable' && /^(?:#|@LINE)/.test(body)) return undefined;
  const variable = kind === 'variable' ? STRING_VARIABLE.exec(body) : undefined;
  if (variable === null)
    return `FileCheck reads '[[' as the start of a variable, and this is none. ${LITERAL_BRACKETS}`;
  const regex = variable ? variable[1] || undefined : body;
  const fault = regex === undefined ? undefined : faultInRegex(regex);
  return fault && `FileCheck rejects this regular expression: ${fault}`;
}

function directiveProblem(check: Check): Problem | undefined {
  const { at, suffix, pattern } = check;
  if (/^-COUNT-0+$/.test(suffix))
    return warning(at, 'check-pattern', `A count starts at 1. For none, write '${check.prefix}-NOT'`);
  if (suffix === '-EMPTY' && pattern.trim())
    return warning(at, 'check-pattern', `'${directiveOf(check)}' matches an empty line, and takes no pattern`);
  if (suffix === '-EMPTY' || pattern.trim()) return undefined;
  const advice = suffix === '-NEXT' ? `. For an empty line, write '${check.prefix}-EMPTY'` : '';
  return warning(at, 'check-empty', `'${directiveOf(check)}' has no pattern, which FileCheck rejects${advice}`);
}

/** The first fault of a directive. Its span counts from where the check's do. */
export const patternProblem = memoised((check: Check): Problem | undefined => {
  const problem = directiveProblem(check);
  if (problem) return problem;
  for (const block of blocksOf(check)) {
    const fault = faultIn(block);
    if (fault) return warning(shifted(block, check.at.end), 'check-pattern', fault);
    if (check.suffix === '-LABEL' && block.kind === 'variable' && !ANY_NUMBER.test(block.body)) {
      const message = `A label cannot define or use a variable. Move this to a '${check.prefix}-SAME' line`;
      return warning(shifted(block, check.at.end), 'check-label', message);
    }
  }
  return undefined;
});
