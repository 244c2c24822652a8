/** Warnings about directives that make FileCheck fail, whatever its input. */
import { groupBy } from '../../collections/groups';
import { memoised } from '../../collections/memoised';
import type { Rewritable, Unit } from '../../rewrite/rewritable';
import type { Problem } from '../../text/problem';
import { shifted, type Span } from '../../text/span';
import { didYouMean, nearestWord } from '../../text/spelling';
import { abridged } from '../../text/wording';
import { blocksOf } from './blocks';
import { checkersOf, type Checker } from './checkers';
import type { Check, CheckLines, Remark } from './checks';
import { generatorOf } from './generator';
import { directiveOf, patternProblem, warning } from './patterns';
import { isExpectedToFail, type Script } from './script';
import { variablesOf } from './variables';

/** Each costs a comparison with every name. */
const MOST_SUGGESTIONS = 20;

interface Line {
  readonly check: Check;
  /** The start of its unit, from which its spans count. */
  readonly base: number;
}

const variablesIn = memoised(variablesOf);

const looksLikeCheck = ({ word, rest }: Remark): boolean =>
  rest.startsWith(':') && /^(?!RUN$|REQUIRES$|UNSUPPORTED$|XFAIL$|NOTE$|TODO$|FIXME$)[A-Z][A-Z\d_-]+$/.test(word);

function misplacedStart(lines: readonly Line[]): Problem[] {
  const first = lines.find(({ check }) => check.suffix !== '-NOT' && check.suffix !== '-DAG');
  if (!first || !/^-(?:NEXT|SAME|EMPTY)$/.test(first.check.suffix)) return [];
  const { check, base } = first;
  const aside = first === lines[0] ? '' : ", as '-DAG' and '-NOT' do not count";
  const message = `'${directiveOf(check)}' goes on from an earlier match, and there is none${aside}`;
  const suggestion = check.suffix === '-EMPTY' || check.isLiteral ? undefined : `${check.prefix}:`;
  return [{ ...warning(shifted(check.at, base), 'check-order', message), suggestion }];
}

/** One warning for each name. A `-NOT` is matched after the line that follows it, so it may use a later definition. */
function undefinedVariables(lines: readonly Line[], { given }: Checker): Problem[] {
  const defined = new Set(given);
  const early: { name: string; at: Span; canWait: boolean }[] = [];
  for (const { check, base } of lines) {
    // What a broken line was meant to define is unknown.
    if (patternProblem(check)?.code === 'check-pattern' && blocksOf(check).length) return [];
    for (const { name, at, isDefinition } of variablesIn(check))
      if (isDefinition) defined.add(name);
      else if (!defined.has(name)) early.push({ name, at: shifted(at, base), canWait: check.suffix === '-NOT' });
  }
  const wrong = early.filter(({ name, canWait }) => !(canWait && defined.has(name)));
  return [...groupBy(wrong, ({ name }) => name)].map(([name, [{ at }]], index) => {
    if (defined.has(name)) return warning(at, 'check-variable', `'${abridged(name)}' is used before it is defined`);
    const suggestion = index < MOST_SUGGESTIONS && name.length > 2 ? nearestWord(name, defined) : undefined;
    const message = `Nothing defines '${abridged(name)}' for a run of FileCheck that reads this line`;
    return { ...warning(at, 'check-variable', message + didYouMean(suggestion)), suggestion };
  });
}

/** Where a command names a prefix, or else its first line. */
function placeOfPrefix(text: string, { lines }: Script, { command }: Checker, prefix: string): Span {
  const word = new RegExp(`(?<![\\w-])${prefix}(?![\\w-])`);
  for (const { at, text: written } of lines.filter(({ at }) => at.start >= command.at.start)) {
    const index = text.slice(at.start, at.end).search(word);
    if (index >= 0) return shifted({ start: index, end: index + prefix.length }, at.start);
    if (!written.endsWith('\\')) break;
  }
  return command.at;
}

/** Generated tests name spare prefixes, which their suite's configuration may allow. */
function unusedPrefixes(lines: readonly Line[], checker: Checker, isGenerated: boolean): string[] {
  const { namedPrefixes, allowsUnusedPrefixes, hasImplicitChecks } = checker;
  if (!namedPrefixes.length) return lines.length || hasImplicitChecks ? [] : ['CHECK'];
  if (lines.length && (allowsUnusedPrefixes || isGenerated)) return [];
  return namedPrefixes.filter((prefix) => !lines.some(({ check }) => check.prefix === prefix));
}

/** Spans count from the start of the document. */
export function rejections({ text, units }: Rewritable, script: Script, read: (unit: Unit) => CheckLines): Problem[] {
  const checkers = checkersOf(script);
  if (!checkers.length || isExpectedToFail(script)) return [];
  const all = units.flatMap((unit) => read(unit).checks.map((check) => ({ check, base: unit.start })));
  // A test whose CHECK lines are still to be written has no slip in them.
  const isBegun = all.length > 0 || units.some((unit) => read(unit).remarks.some(looksLikeCheck));
  if (!isBegun) return [];
  const isGenerated = generatorOf(units[0].text) !== undefined;
  const problems = checkers.flatMap((checker) => {
    const prefixes = checker.namedPrefixes.length ? checker.namedPrefixes : ['CHECK'];
    const lines = all.filter(({ check }) => prefixes.includes(check.prefix));
    const faults = lines.flatMap(({ check, base }) => {
      const problem = patternProblem(check);
      const isBlank = problem?.code === 'check-empty' && checker.keepsBlanks && check.pattern;
      return problem && !isBlank ? [{ ...problem, at: shifted(problem.at, base) }] : [];
    });
    const unused = unusedPrefixes(lines, checker, isGenerated).map((prefix) => {
      const unless = lines.length ? ' unless it has --allow-unused-prefixes' : '';
      const message = `No line has the prefix '${prefix}', so FileCheck fails${unless}`;
      return warning(placeOfPrefix(text, script, checker, prefix), 'check-unused-prefix', message);
    });
    return [...faults, ...misplacedStart(lines), ...undefinedVariables(lines, checker), ...unused];
  });
  return [...groupBy(problems, ({ at, message }) => `${at.start} ${message}`).values()].map(([first]) => first);
}
