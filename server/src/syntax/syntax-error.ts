import type { Problem } from '../text/problem';
import { didYouMean, nearestWord } from '../text/spelling';
import { abridged, grouped } from '../text/wording';
import type { Grammar } from './grammar';
import { INVALID } from './lowered-grammar';
import { DEEPEST_NESTING } from './shape-matcher';
import { Mismatch, TOO_DEEP } from './template';
import type { Tokens } from './tokens';

/** How far before a mismatch a misspelt keyword is looked for, in tokens. */
const MISSPELLING_REACH = 4;
const LONGEST_REPAIRED_STATEMENT = 500;

/** The tokens of a statement, and the start rule that they failed to match. */
interface Run {
  readonly rule: string;
  readonly tokens: Tokens;
  readonly firstToken: number;
  readonly endToken: number;
}

/** Says what was expected at the first token that does not fit. */
export function syntaxError(grammar: Grammar, statement: Run, mismatch: Mismatch): Problem {
  const { tokens, firstToken, endToken } = statement;
  const errorAt = (token: number, message: string, suggestion?: string): Problem => ({
    at: tokens.spanOf(token),
    severity: 'error',
    code: 'syntax',
    message,
    suggestion,
  });
  const found = firstToken + mismatch.at;
  if (mismatch.expected === TOO_DEEP)
    return errorAt(found, `This nests too deeply: the limit for brackets is ${grouped(DEEPEST_NESTING)}`);

  const slip = misspeltKeyword(grammar, statement, mismatch);
  if (slip && slip.token !== found)
    return errorAt(slip.token, `Unexpected '${tokens.textOf(slip.token)}'${didYouMean(slip.keyword)}`, slip.keyword);

  const expected = grammar.describe(mismatch.expected());
  if (found >= endToken)
    return errorAt(endToken - 1, `Expected ${expected} after '${abridged(tokens.textOf(endToken - 1))}'`);
  const text = tokens.textOf(found);
  if (tokens.kinds[found] === INVALID && text.includes('"')) return errorAt(found, `Expected a closing '"'`);
  return errorAt(found, `Expected ${expected}, found ${shown(text)}${didYouMean(slip?.keyword)}`, slip?.keyword);
}

/** Text pasted from a web page or a terminal brings characters that cannot be seen. */
function shown(token: string): string {
  const hidden = /^[\p{Z}\p{C}]/u.exec(token)?.[0].codePointAt(0);
  if (hidden === undefined) return `'${abridged(token)}'`;
  return `the invisible character U+${hidden.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A word near the mismatch, and a keyword like it that makes the whole statement match. */
function misspeltKeyword(
  grammar: Grammar,
  { tokens, rule, firstToken, endToken }: Run,
  mismatch: Mismatch,
): { token: number; keyword: string } | undefined {
  if (endToken - firstToken > LONGEST_REPAIRED_STATEMENT) return undefined;
  const { lexicon } = grammar;
  for (let at = mismatch.at; at >= Math.max(0, mismatch.at - MISSPELLING_REACH); at--) {
    const token = firstToken + at;
    if (token >= endToken || tokens.kinds[token] !== lexicon.word) continue;
    const word = tokens.textOf(token);
    const kinds = tokens.kinds.slice(firstToken, endToken);
    const repairs = lexicon.keywords.filter((keyword) => {
      if (!nearestWord(word, [keyword])) return false;
      kinds[at] = lexicon.kind(keyword);
      return !(grammar.match(rule, kinds, 0, kinds.length) instanceof Mismatch);
    });
    const keyword = repairs.find((repair) => repair.startsWith(word)) ?? nearestWord(word, repairs);
    if (keyword) return { token, keyword };
  }
  return undefined;
}
