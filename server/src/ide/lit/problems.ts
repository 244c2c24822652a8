/** Warnings about a test's directives. Those here never run, which leaves it passing whatever happens. */
import { addToGroup } from '../../collections/groups';
import type { Problem } from '../../text/problem';
import { shifted } from '../../text/span';
import { didYouMean } from '../../text/spelling';
import { plural } from '../../text/wording';
import type { Source } from '../source';
import { checkReader, SUFFIX, SUFFIXES, type Remark } from './checks';
import { prefixesOf, type Prefixes } from './prefixes';
import { rejections } from './rejections';
import { scriptOf } from './script';
import { isDeliberate, prefixMeantBy, suffixMeantBy } from './slips';

const WITH_SUFFIX = new RegExp(`^(.+?)(${SUFFIX})?$`);
const COLON = /^(?:\{LITERAL\})?:/;
/** What prose does not have. */
const PATTERN_SYNTAX = /\{\{.*\}\}|\[\[.*\]\]|^\s*(?:[%@!][\w.]+ = |(?:define|declare|call|ret|store|br) .*[%@])/;
const CODE = /[%@$]\w|\d|\bvoid\b/;
const PROSE =
  /(?:^|\s)(?:that|the|this|these|is|are|was|we|if|for|should|must|would|above|below|lines?|directives?)(?=[\s,]|$)|(?: [a-z']+){4}|\.$/i;

const split = (word: string): { prefix: string; suffix: string } => {
  const [, prefix, suffix = ''] = WITH_SUFFIX.exec(word)!;
  return { prefix, suffix };
};

const warning = (at: Problem['at'], code: string, reason: string, suggestion?: string): Problem => ({
  at,
  severity: 'warning',
  code,
  message: reason + didYouMean(suggestion),
  suggestion,
});

function misspeltSuffix({ at, word, rest }: Remark, { checks }: Prefixes): Problem | undefined {
  if (!COLON.test(rest)) return undefined;
  for (const prefix of checks) {
    if (!word.startsWith(prefix)) continue;
    const [, separator, written] = /^([-_]*)(.*)/.exec(word.slice(prefix.length))!;
    const suffix = separator ? suffixMeantBy(written) : SUFFIXES.find((each) => each === written);
    if (suffix)
      return warning(
        at,
        'check-suffix',
        `FileCheck has no directive '${word}', so this line never runs`,
        `${prefix}-${suffix}`,
      );
  }
  return undefined;
}

function missingColon({ at, word, rest }: Remark, { checks }: Prefixes): Problem | undefined {
  const { prefix, suffix } = split(word);
  if (!checks.has(prefix) && !checks.has(word)) return undefined;
  const slip = /^(?:\s+:(?!:)|;(?=\s))/.exec(rest)?.[0];
  const looksMeant = suffix !== '' || PATTERN_SYNTAX.test(rest) || (word.startsWith('CHECK') && CODE.test(rest));
  if (!slip && !(looksMeant && /^(?:\s|$)/.test(rest) && !PROSE.test(rest))) return undefined;
  const reason = `No colon follows '${word}' directly, so this line never runs`;
  return warning({ start: at.start, end: at.end + (slip?.length ?? 0) }, 'check-colon', reason, `${word}:`);
}

/** One warning for each prefix. A word such as `ARM:` may head a note, so something must show that it is a prefix. */
function unusedPrefixes(remarks: readonly Remark[], { checks }: Prefixes, mentioned: ReadonlySet<string>): Problem[] {
  const linesOfPrefix = new Map<string, Remark[]>();
  for (const remark of remarks) {
    const { prefix } = split(remark.word);
    if (!COLON.test(remark.rest) || checks.has(prefix) || mentioned.has(prefix) || isDeliberate(prefix, checks))
      continue;
    addToGroup(linesOfPrefix, prefix, remark);
  }
  return [...linesOfPrefix].flatMap(([prefix, lines]) => {
    const meant = lines.length === 1 ? prefixMeantBy(prefix, checks) : undefined;
    const isPrefix =
      /^CHECK(?:$|[-_\d])/.test(prefix) ||
      (meant !== undefined && /[A-Z]{2}/.test(prefix)) ||
      lines.some(
        ({ word, rest }) => word !== prefix || (/^[A-Z][A-Z\d_-]+$/.test(word) && PATTERN_SYNTAX.test(rest.slice(1))),
      );
    if (!isPrefix) return [];
    const { at } = lines[0];
    const which = lines.length === 1 ? 'this line never runs' : `its ${plural(lines.length, 'line')} never run`;
    const reason = `No RUN line uses the prefix '${prefix}', so ${which}`;
    return [warning({ start: at.start, end: at.start + prefix.length }, 'check-prefix', reason, meant)];
  });
}

/** Spans count from the start of the document. A file without RUN lines has none. */
export function litProblems({ document }: Source): readonly Problem[] {
  const script = scriptOf(document);
  if (!script.commands.length) return [];
  const prefixes = prefixesOf(script);
  const read = checkReader(prefixes);
  const scriptLines = new Set(script.lines.map(({ at }) => at.start));
  const remarks = document.units
    .flatMap((unit) => read(unit).remarks.map((remark) => ({ ...remark, at: shifted(remark.at, unit.start) })))
    .filter(({ at }) => !scriptLines.has(at.start));
  // A prefix is spoken for when any command names it, as `sed` may, or a RUN line that is switched off.
  const switchedOff = remarks.map(({ rest }) => rest).filter((rest) => /-check-prefix|\| *FileCheck/.test(rest));
  const commands = [...script.commands.map(({ text }) => text), ...switchedOff];
  const mentioned = new Set(commands.flatMap((text) => text.match(/[\w-]+/g) ?? []));
  if (switchedOff.some((text) => !text.includes('-check-prefix'))) mentioned.add('CHECK');

  const problems: Problem[] = [];
  const others: Remark[] = [];
  for (const remark of remarks) {
    const problem =
      mentioned.has(remark.word) && COLON.test(remark.rest)
        ? undefined
        : (misspeltSuffix(remark, prefixes) ?? missingColon(remark, prefixes));
    if (problem) problems.push(problem);
    else others.push(remark);
  }
  const idle = prefixes.areAllKnown ? [...problems, ...unusedPrefixes(others, prefixes, mentioned)] : problems;
  // A misspelt prefix would be told twice: where it stands, and where it is missed.
  const rejected = rejections(document, script, read);
  return [...idle, ...rejected.filter(({ code }) => !idle.length || code !== 'check-unused-prefix')];
}
