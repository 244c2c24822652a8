import { diagnose } from '../ide/diagnostics';
import { finish } from '../rewrite/work';
import { LineIndex } from '../text/line-index';
import type { Problem, Severity } from '../text/problem';
import type { Span } from '../text/span';
import { causeOf } from './failure';
import { openFile, type Reading } from './input';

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
  readonly related: readonly (Place & { readonly message: string })[];
}

/** Plain data, so that it can come from another thread. */
export interface Report {
  readonly file: string;
  readonly diagnostics: readonly Reported[];
  /** Why the file could not be checked. */
  readonly failure?: string;
}

export function reportOf(file: string, text: string, problems: readonly Problem[]): Report {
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
  const diagnostics = problems.map(({ at, severity, code, message, related = [] }) => ({
    ...placeOf(at),
    severity,
    code,
    message,
    related: related.map((other) => ({ ...placeOf(other.at), message: other.message })),
  }));
  // A copy, since a slice of the text would keep the whole file in memory.
  return { file, diagnostics: structuredClone(diagnostics) };
}

export function checkFile(file: string, reading: Reading): Report {
  try {
    const { source } = openFile(file, reading);
    return reportOf(file, source.text, finish(diagnose(source)));
  } catch (error) {
    const failure = causeOf(error);
    return {
      ...reportOf(file, '', [{ at: { start: 0, end: 0 }, severity: 'error', code: 'unreadable', message: failure }]),
      failure,
    };
  }
}
