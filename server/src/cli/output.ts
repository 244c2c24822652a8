/** How `rewrite` and `port` hand over their result. */
import { capped } from '../ide/diagnostics';
import type { Outcome } from '../ide/passes';
import type { Source } from '../ide/source';
import type { TextEdit } from '../text/edit';
import type { Problem } from '../text/problem';
import { diffName } from './diff-name';
import { causeOf, Exit } from './failure';
import { paintDiff, unifiedDiff } from './format-diff';
import { formatText } from './format-text';
import { openToRewrite, type InputOptions } from './input';
import { replaceFile } from './replace-file';
import { reportOf } from './report';
import type { SavedText } from './saved-text';
import { colorsFor, complain, printable, printableLines } from './terminal';

export interface OutputOptions {
  readonly write?: boolean;
  readonly diff?: boolean;
}

export interface Changed extends Omit<Outcome, 'applied'> {
  readonly summary: string;
  /** What led to a refusal. */
  readonly reasons: readonly Problem[];
}

/** "2 drop-freeze, 1 narrow-imul" */
export function countsOf(applied: Outcome['applied']): string {
  const counts = new Map<string, number>();
  for (const { rule } of applied) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return [...counts].map(([rule, count]) => `${count} ${rule}`).join(', ');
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

async function changeFile(
  file: string,
  options: OutputOptions,
  inputOptions: InputOptions,
  change: (source: Source) => Changed,
): Promise<number> {
  const { stdout, stderr } = process;
  const { source, saved } = openToRewrite(file, inputOptions);
  const { text, edits, refusal, summary, reasons } = change(source);
  if (options.diff) stdout.write(diffOf(file, saved, edits));
  else if (!options.write) stdout.write(stdout.isTTY ? printableLines(text) : saved.edited(edits));
  else if (edits.length) await replaceFile(file, saved.bytes, saved.edited(edits));

  stderr.write(formatText(reportOf(file, source.text, capped(reasons)), colorsFor(stderr)));
  stderr.write(`${printable(file)}: ${refusal ?? summary}\n`);
  return refusal ? Exit.errors : Exit.clean;
}

export async function changeFiles(
  files: readonly string[],
  options: OutputOptions,
  inputOptions: InputOptions,
  change: (source: Source) => Changed,
): Promise<number> {
  let status: number = Exit.clean;
  for (const file of files) {
    try {
      status = Math.max(status, await changeFile(file, options, inputOptions, change));
    } catch (error) {
      complain(`${printable(file)}: ${causeOf(error)}`);
      status = Exit.failed;
    }
  }
  return status;
}
