import { capped, checkValidity } from '../ide/diagnostics';
import { runPasses, type Outcome, type PassChoice } from '../ide/passes';
import { finish } from '../rewrite/work';
import type { TextEdit } from '../text/edit';
import { isError } from '../text/problem';
import { plural } from '../text/wording';
import { diffName } from './diff-name';
import { causeOf, Exit } from './failure';
import { paintDiff, unifiedDiff } from './format-diff';
import { formatText } from './format-text';
import { openToRewrite, type InputOptions } from './input';
import { replaceFile } from './replace-file';
import { reportOf } from './report';
import type { SavedText } from './saved-text';
import { colorsFor, complain, printable, printableLines } from './terminal';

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

/** A person is shown the text, and a program gets the file's own bytes. */
function diffOf(file: string, saved: SavedText, edits: readonly TextEdit[]): string | Buffer {
  if (!edits.length) return '';
  const [name, colors] = [diffName(file), colorsFor(process.stdout)];
  if (process.stdout.isTTY || colors.isColorSupported) return paintDiff(unifiedDiff(name, saved.text, edits), colors);
  const lines = unifiedDiff(
    Buffer.from(name).toString('latin1'),
    saved.bytes.toString('latin1'),
    saved.byteEdits(edits),
  );
  return Buffer.from(`${lines.join('\n')}\n`, 'latin1');
}

async function rewriteFile(file: string, options: RewriteOptions, inputOptions: InputOptions): Promise<number> {
  const { stdout, stderr } = process;
  const { source, saved } = openToRewrite(file, inputOptions);
  const { text, edits, applied, refusal } = finish(runPasses(source, options));
  if (options.diff) stdout.write(diffOf(file, saved, edits));
  else if (!options.write) stdout.write(stdout.isTTY ? printableLines(text) : saved.edited(edits));
  else if (edits.length) await replaceFile(file, saved.bytes, saved.edited(edits));

  if (refusal) {
    const errors = capped(finish(checkValidity(source)).filter(isError));
    stderr.write(formatText(reportOf(file, source.text, errors), colorsFor(stderr)));
  }
  stderr.write(`${printable(file)}: ${refusal ?? summaryOf(applied)}\n`);
  return refusal ? Exit.errors : Exit.clean;
}

export async function rewrite(
  files: readonly string[],
  options: RewriteOptions,
  inputOptions: InputOptions,
): Promise<number> {
  let status: number = Exit.clean;
  for (const file of files) {
    try {
      status = Math.max(status, await rewriteFile(file, options, inputOptions));
    } catch (error) {
      complain(`${printable(file)}: ${causeOf(error)}`);
      status = Exit.failed;
    }
  }
  return status;
}
