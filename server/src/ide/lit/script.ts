/** What lit reads from a test: its RUN lines, with continuations joined and definitions expanded. */
import { memoised } from '../../collections/memoised';
import type { Rewritable, Unit } from '../../rewrite/rewritable';
import { lineAround } from '../../text/line-index';
import { shifted, type Span } from '../../text/span';

/** lit takes these wherever they stand on a line, in a comment or not. */
const KEYWORD = /(RUN:|XFAIL:|REQUIRES:|UNSUPPORTED:|(?:RE)?DEFINE:|END\.(?=[ \t]*$))(.*)/gm;
const HAS_KEYWORD = /RUN:|XFAIL:|REQUIRES:|UNSUPPORTED:|DEFINE:|END\./;
/** Definitions that use each other can grow exponentially. */
const LONGEST_COMMAND = 1_000_000;

export interface ScriptLine {
  /** With its colon. */
  readonly keyword: string;
  readonly text: string;
  /** No blank follows the keyword. */
  readonly isFlush?: boolean;
  /** From the keyword to the end of its line. */
  readonly at: Span;
}

export interface Script {
  /** One for each RUN line and those that continue it. `at` is the first of them. */
  readonly commands: readonly ScriptLine[];
  /** As they are written. */
  readonly lines: readonly ScriptLine[];
}

const linesIn = memoised((unit: Unit): readonly ScriptLine[] => {
  const matches = HAS_KEYWORD.test(unit.text) ? [...unit.text.matchAll(KEYWORD)] : [];
  return matches.map(({ 0: whole, 1: keyword, 2: text, index }) => ({
    keyword,
    text: text.trim(),
    isFlush: /^\S/.test(text),
    at: { start: index, end: index + whole.trimEnd().length },
  }));
});

function* linesUntilEnd(units: readonly Unit[]): Iterable<ScriptLine> {
  for (const unit of units)
    for (const line of linesIn(unit)) {
      if (line.keyword === 'END.') return;
      yield { ...line, at: shifted(line.at, unit.start) };
    }
}

function joinContinued(lines: readonly ScriptLine[]): ScriptLine[] {
  const joined: ScriptLine[] = [];
  let isOpen = false;
  for (const line of lines) {
    const first = isOpen && joined.at(-1)?.keyword === line.keyword ? joined.pop() : undefined;
    isOpen = line.text.endsWith('\\');
    const text = isOpen ? line.text.slice(0, -1) : line.text;
    // A RUN line may go on in the middle of a word.
    const goesOn = line.keyword === 'RUN:' && line.isFlush;
    joined.push(
      first ? { ...first, text: (goesOn ? first.text : `${first.text.trimEnd()} `) + text } : { ...line, text },
    );
  }
  return joined;
}

/** The newest definition goes first, so that it may use older ones. */
function expand(command: string, definitions: ReadonlyMap<string, string>): string {
  if (!command.includes('%{')) return command;
  return [...definitions].reduceRight((text, [name, value]) => {
    // `%%{name}` is a percent sign and plain text.
    const pieces = text.split(new RegExp(`(?<=(?<!%)(?:%%)*)${name.replace(/[{}]/g, '\\$&')}`));
    return text.length + pieces.length * value.length > LONGEST_COMMAND ? text : pieces.join(value);
  }, command);
}

/** With `lineOf`, which counts from 1, `%(line)` is filled in too. */
export function scriptOf({ text, units }: Rewritable, lineOf?: (offset: number) => number): Script {
  const lines = [...linesUntilEnd(units.filter((unit) => linesIn(unit).length))];
  // A string such as "DRY RUN:" does not make a program a test.
  const isRunComment = ({ keyword, at }: ScriptLine): boolean =>
    keyword === 'RUN:' && /^[^"]*[;#/]/.test(text.slice(lineAround(text, at.start).start, at.start));
  if (!lines.some(isRunComment)) return { commands: [], lines: [] };
  const numbered = (line: ScriptLine): ScriptLine => ({
    ...line,
    text: line.text.replace(/%%|%\(line *(?:([+-]) *(\d+))?\)/g, (whole, sign = '+', distance = '0') =>
      lineOf && whole !== '%%' ? String(lineOf(line.at.start) + Number(sign + distance)) : whole,
    ),
  });
  const definitions = new Map<string, string>();
  const commands: ScriptLine[] = [];
  for (const line of joinContinued(lines.map(numbered))) {
    const definition = line.keyword.endsWith('DEFINE:') && /^(%\{[\w:-]+\})\s*=\s*(.*)/.exec(line.text);
    if (definition) definitions.set(definition[1], definition[2]);
    else if (line.keyword === 'RUN:') commands.push({ ...line, text: expand(line.text, definitions) });
  }
  return { commands, lines };
}

export const isExpectedToFail = ({ lines }: Script): boolean =>
  lines.some(({ keyword, text }) => keyword === 'XFAIL:' && text.split(',').some((each) => each.trim() === '*'));

/** The lines that ask about features, which only the test suite's configuration knows. */
export const conditionsOf = ({ lines }: Script): ScriptLine[] =>
  lines.filter(({ keyword, text }) => /^(XFAIL|REQUIRES|UNSUPPORTED):/.test(keyword) && text !== '*');
