import type { ProofRun } from '../../../server/src/lsp/protocol';

const MOST_VISITS = 4;
const LONGEST_VALUE = 80;

/** What to show after each line that has a result, by its number. A line in a loop has one for each visit. */
export function valuesByLine({ trace }: ProofRun): Map<number, string> {
  const visits = new Map<number, string[]>();
  for (const { line, result } of trace) {
    if (!result) continue;
    if (!visits.has(line)) visits.set(line, []);
    visits.get(line)!.push(result.length > LONGEST_VALUE ? `${result.slice(0, LONGEST_VALUE - 1)}…` : result);
  }
  const shortened = (all: string[]): string[] =>
    all.length > MOST_VISITS ? [...all.slice(0, MOST_VISITS - 2), '…', all.at(-1)!] : all;
  return new Map([...visits].map(([line, all]) => [line, shortened(all).join(' → ')]));
}

/** The lines of the body that did not run. One that starts no instruction, such as a label, goes with the next. */
export function linesNotRun({ line: first, lastLine, trace }: ProofRun, textOf: (line: number) => string): number[] {
  const run = new Set<number>();
  for (const step of trace) for (let line = step.line; line <= step.lastLine; line++) run.add(line);
  const lines: number[] = [];
  for (let line = lastLine - 1; line > first; line--)
    if (run.has(line + 1) && /^\s*(?:;|#|$|\S+:\s*(?:;|$))/.test(textOf(line))) run.add(line);
    else if (!run.has(line)) lines.push(line);
  return lines;
}
