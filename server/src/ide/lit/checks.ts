/** The lines of a test that FileCheck obeys, and those that only look as if it did. */
import type { Unit } from '../../rewrite/rewritable';
import type { Span } from '../../text/span';
import type { Prefixes } from './prefixes';

export const SUFFIXES = ['NEXT', 'SAME', 'NOT', 'DAG', 'LABEL', 'EMPTY'];
export const SUFFIX = `-(?:${SUFFIXES.join('|')}|COUNT-\\d+)`;
const COMMENT = /^([ \t]*(?:[;#]|\/\/)[;#/ \t]*)([A-Za-z][\w-]*)(.*)/gm;
/** Enough to tell a pattern from prose. */
const LONGEST_REST = 300;

export interface Check {
  /** From the prefix to the colon. The pattern follows. */
  readonly at: Span;
  readonly prefix: string;
  /** Such as `-NEXT`; empty for a plain check. */
  readonly suffix: string;
  readonly isLiteral: boolean;
  readonly pattern: string;
}

/** A comment on a line of its own that FileCheck passes over. */
export interface Remark {
  /** Of the word. */
  readonly at: Span;
  readonly word: string;
  readonly rest: string;
}

/** Spans count from the unit's start. */
export interface CheckLines {
  readonly checks: readonly Check[];
  readonly remarks: readonly Remark[];
}

const linesOfUnit = new WeakMap<Unit, { readonly source: string; readonly lines: CheckLines }>();

function readLines(text: string, directive: RegExp): CheckLines {
  const checks: Check[] = [];
  const takenLineEnds = new Set<number>();
  for (const { 0: whole, 1: prefix, 2: suffix = '', 3: literal, 4: pattern, index } of text.matchAll(directive)) {
    const end = index + whole.length;
    takenLineEnds.add(end);
    if (prefix)
      checks.push({ at: { start: index, end: end - pattern.length }, prefix, suffix, isLiteral: !!literal, pattern });
  }
  const remarks: Remark[] = [];
  for (const { 0: whole, 1: opening, 2: word, 3: rest, index } of text.matchAll(COMMENT)) {
    const start = index + opening.length;
    if (!takenLineEnds.has(index + whole.length))
      remarks.push({ at: { start, end: start + word.length }, word, rest: rest.slice(0, LONGEST_REST) });
  }
  return { checks, remarks };
}

/** As FileCheck does, it takes the first directive of a line, wherever it stands. */
export function checkReader({ checks, comments }: Prefixes): (unit: Unit) => CheckLines {
  const prefixes = [...checks].sort((a, b) => b.length - a.length).join('|') || '(?!)';
  const source = `(?<![\\w-])(?:${comments.join('|')}|(${prefixes})(${SUFFIX})?(\\{ *LITERAL *\\})?):(.*)`;
  const directive = new RegExp(source, 'g');
  return (unit) => {
    let kept = linesOfUnit.get(unit);
    if (kept?.source !== source) linesOfUnit.set(unit, (kept = { source, lines: readLines(unit.text, directive) }));
    return kept.lines;
  };
}
