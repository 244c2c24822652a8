import { SEVERITIES, type Severity } from '../text/problem';
import { checkFiles } from './check-pool';
import { Exit } from './failure';
import { filesAt } from './files';
import { formatJson } from './format-json';
import { formatSarif } from './format-sarif';
import { formatText, summaryOf } from './format-text';
import type { InputOptions } from './input';
import { CLEAR_LINE, colorsFor, complain, printable } from './terminal';

const PROGRESS_INTERVAL = 100;

export interface CheckOptions {
  readonly format: 'text' | 'json' | 'sarif';
  readonly failOn: Severity;
}

export async function check(
  paths: string[],
  { format, failOn }: CheckOptions,
  inputOptions: InputOptions,
  version: string,
): Promise<number> {
  const { stdout, stderr } = process;
  const files = paths.flatMap(filesAt);
  let shownAt = performance.now();
  const reports = await checkFiles({ files, inputOptions, namesDefinitions: format === 'sarif' }, (taken) => {
    if (!stderr.isTTY || performance.now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = performance.now();
    stderr.write(`${CLEAR_LINE}Checking file ${taken + 1} of ${files.length}`);
  });
  if (stderr.isTTY) stderr.write(CLEAR_LINE);

  const checked = reports.filter(({ failure }) => !failure);
  if (format === 'text') for (const report of checked) stdout.write(formatText(report, colorsFor(stdout)));
  else stdout.write(format === 'json' ? formatJson(reports) : formatSarif(reports, version));
  for (const { file, failure } of reports) if (failure) complain(`${printable(file)}: ${failure}`);
  if (format === 'text' && (checked.length || !files.length)) stdout.write(`${summaryOf(checked)}\n`);

  if (checked.length < reports.length) return Exit.failed;
  const failing = SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  const fails = reports.some(({ diagnostics }) =>
    diagnostics.some(
      ({ severity, code, isExpected }) => failing.includes(severity) && !isExpected && code !== 'too-many',
    ),
  );
  return fails ? Exit.errors : Exit.clean;
}
