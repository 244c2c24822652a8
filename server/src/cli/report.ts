import type { OutlineEntry } from '../dialects/editor-support';
import { diagnose } from '../ide/diagnostics';
import { finish } from '../rewrite/work';
import { LineIndex } from '../text/line-index';
import type { Problem, Severity } from '../text/problem';
import { lastAtOrBefore, type Span } from '../text/span';
import { causeOf } from './failure';
import { openFile, type InputOptions } from './input';

/** How much of a long line is quoted on each side of a place. */
const CONTEXT = 80;

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** Its first line: what comes before the place, the place, and what comes after. */
  readonly quote: readonly [string, string, string];
}

export interface Reported extends Place {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly isExpected?: boolean;
  /** The name of the function or other definition around it. */
  readonly within?: string;
  readonly related: readonly (Place & { readonly message: string })[];
}

/** Plain data, so that it can come from another thread. */
export interface Report {
  readonly file: string;
  readonly diagnostics: readonly Reported[];
  /** Why the file could not be checked. */
  readonly failure?: string;
}

/** A section's title is left out, as a log may number them. */
function definitionAround(outline: readonly OutlineEntry[], offset: number): string | undefined {
  const entry = outline[lastAtOrBefore(outline.length, (index) => outline[index].span.start, offset)];
  if (!entry || offset > entry.span.end) return undefined;
  return entry.kind === 'section' ? definitionAround(entry.children ?? [], offset) : entry.name;
}

export function reportOf(
  file: string,
  text: string,
  problems: readonly Problem[],
  outline: readonly OutlineEntry[] = [],
): Report {
  if (!problems.length) return { file, diagnostics: [] };
  const lines = new LineIndex(text);
  const placeOf = ({ start, end }: Span): Place => {
    const [from, to] = [lines.positionAt(start), lines.positionAt(end)];
    const before =
      from.character > CONTEXT ? `…${text.slice(start - CONTEXT, start)}` : text.slice(start - from.character, start);
    const [rest] = text.slice(start, start + 2 * CONTEXT + 1).split(/[\r\n]/, 1);
    const shown = rest.length > 2 * CONTEXT ? `${rest.slice(0, -1)}…` : rest;
    const quote = [before, shown.slice(0, end - start), shown.slice(end - start)] as const;
    return {
      line: from.line + 1,
      column: from.character + 1,
      endLine: to.line + 1,
      endColumn: to.character + 1,
      quote,
    };
  };
  const diagnostics = problems.map(({ at, severity, code, message, isExpected, related = [] }) => ({
    ...placeOf(at),
    severity,
    code,
    message,
    isExpected,
    within: definitionAround(outline, at.start),
    related: related.map((other) => ({ ...placeOf(other.at), message: other.message })),
  }));
  // A copy, since a slice of the text would keep the whole file in memory.
  return { file, diagnostics: structuredClone(diagnostics) };
}

/** `namesDefinitions` fills in `within`, which costs an outline. */
export function checkFile(file: string, inputOptions: InputOptions, namesDefinitions: boolean): Report {
  try {
    const source = openFile(file, inputOptions);
    const problems = finish(diagnose(source));
    const outline = namesDefinitions && problems.length ? source.document.editor.outline?.() : undefined;
    return reportOf(file, source.text, problems, outline);
  } catch (error) {
    const failure = causeOf(error);
    return {
      ...reportOf(file, '', [{ at: { start: 0, end: 0 }, severity: 'error', code: 'unreadable', message: failure }]),
      failure,
    };
  }
}
