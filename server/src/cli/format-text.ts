import { SEVERITIES, type Severity } from '../text/problem';
import { plural } from '../text/wording';
import type { Place, Report } from './report';
import { printable, type Colors } from './terminal';

const COLOR = { error: 'red', warning: 'yellow', information: 'blue', hint: 'cyan' } as const;
const NOUN: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'hint',
};

/** Each diagnostic with its line and a caret, in the form that compilers use and editors can jump to. */
export function formatText({ file, diagnostics }: Report, colors: Colors): string {
  const entry = ({ line, column, quote }: Place, label: string, paint: Colors['red'], message: string): string => {
    const [before, place, after] = quote.map(printable);
    const gutter = ' '.repeat(String(line).length);
    const caret = before.replace(/[^\t]/gu, ' ') + paint('^'.padEnd([...place].length, '~'));
    return [
      `${colors.bold(`${printable(file)}:${line}:${column}:`)} ${paint(colors.bold(`${label}:`))} ${message}`,
      `${colors.dim(` ${line} |`)} ${before}${place}${after}`,
      `${colors.dim(` ${gutter} |`)} ${caret}\n`,
    ].join('\n');
  };
  return diagnostics
    .flatMap((each) => [
      entry(
        each,
        each.severity,
        colors[COLOR[each.severity]],
        `${printable(each.message)} ${colors.dim(`[${each.code}]`)}`,
      ),
      ...each.related.map((other) => entry(other, 'note', colors.gray, printable(other.message))),
    ])
    .join('');
}

export function summaryOf(reports: readonly Report[]): string {
  const all = reports.flatMap(({ diagnostics }) => diagnostics);
  const counts = SEVERITIES.flatMap((level) => {
    const { length } = all.filter(({ severity, isExpected }) => severity === level && !isExpected);
    return length ? [plural(length, NOUN[level])] : [];
  });
  const expected = all.filter(({ isExpected }) => isExpected).length;
  if (expected) counts.push(plural(expected, 'expected error'));
  return `${counts.join(', ') || 'No findings'} in ${plural(reports.length, 'file')}`;
}
