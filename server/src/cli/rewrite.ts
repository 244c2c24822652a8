import { capped, checkValidity } from '../ide/diagnostics';
import { runPasses, type Outcome, type PassChoice } from '../ide/passes';
import { finish } from '../rewrite/work';
import { isError } from '../text/problem';
import { plural } from '../text/wording';
import { causeOf, Exit } from './failure';
import { writeAtomically } from './files';
import { formatDiff } from './format-diff';
import { formatText } from './format-text';
import { openFile, type Reading } from './input';
import { reportOf } from './report';
import { colorsFor, complain, printable } from './terminal';

export interface RewriteOptions extends PassChoice {
  readonly write?: boolean;
  readonly diff?: boolean;
}

function summaryOf(applied: Outcome['applied']): string {
  const counts = new Map<string, number>();
  for (const { rule } of applied) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const byRule = [...counts].map(([rule, count]) => `${count} ${rule}`).join(', ');
  return applied.length ? `${plural(applied.length, 'fix', 'fixes')} (${byRule})` : 'nothing to rewrite';
}

function rewriteFile(file: string, options: RewriteOptions, reading: Reading): number {
  const { stdout, stderr } = process;
  const { source, encode } = openFile(file, reading);
  const { text, edits, applied, refusal } = finish(runPasses(source, options));
  if (options.diff) stdout.write(formatDiff(file, source.text, edits, colorsFor(stdout)));
  else if (!options.write) stdout.write(encode(text));
  else if (edits.length) writeAtomically(file, encode(text));

  if (refusal) {
    const errors = capped(finish(checkValidity(source)).filter(isError));
    stderr.write(formatText(reportOf(file, source.text, errors), colorsFor(stderr)));
  }
  stderr.write(`${printable(file)}: ${refusal ?? summaryOf(applied)}\n`);
  return refusal ? Exit.errors : Exit.clean;
}

export function rewrite(files: readonly string[], options: RewriteOptions, reading: Reading): number {
  let status: number = Exit.clean;
  for (const file of files) {
    try {
      status = Math.max(status, rewriteFile(file, options, reading));
    } catch (error) {
      complain(`${printable(file)}: ${causeOf(error)}`);
      status = Exit.failed;
    }
  }
  return status;
}
