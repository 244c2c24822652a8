import type { DefinedRange } from '../dialects/dialect';
import { checkValidity } from '../ide/diagnostics';
import { isFull, type Range } from '../range/range';
import { finish } from '../rewrite/work';
import { LineIndex } from '../text/line-index';
import { isError } from '../text/problem';
import { plural } from '../text/wording';
import { causeOf, Exit } from './failure';
import { jsonLines } from './format-json';
import { openFile, type InputOptions } from './input';
import { colorsFor, complain, printable } from './terminal';

type Row = DefinedRange & { readonly line: number };

const asJson = ({ function: name, value, line, range: { bits, umin, umax, smin, smax } }: Row): object => ({
  function: name,
  value,
  line,
  bits,
  umin: String(umin),
  umax: String(umax),
  smin: String(smin),
  smax: String(smax),
});

const interval = (low: bigint, high: bigint): string => (low === high ? String(low) : `${low} to ${high}`);

function inWords(range: Range): string {
  if (isFull(range)) return 'any';
  const signed = range.smin < 0n && range.bits > 1 ? ` (signed ${interval(range.smin, range.smax)})` : '';
  return interval(range.umin, range.umax) + signed;
}

function asText(rows: readonly Row[]): string {
  const colors = colorsFor(process.stdout);
  const nameWidth = Math.min(
    24,
    rows.reduce((widest, { value }) => Math.max(widest, value.length), 0),
  );
  const lineWidth = String(rows.at(-1)?.line).length;
  const lines = rows.map((row, index) => {
    const heading = row.function === rows[index - 1]?.function ? '' : `${colors.bold(printable(row.function))}\n`;
    const columns = [
      `  ${String(row.line).padStart(lineWidth)}`,
      printable(row.value).padEnd(nameWidth),
      `i${row.range.bits}`.padEnd(4),
    ];
    const text = [...columns, inWords(row.range)].join('  ');
    return `${heading}${isFull(row.range) ? colors.dim(text) : text}\n`;
  });
  return lines.join('') || 'No integer values\n';
}

export function ranges(file: string, format: 'text' | 'json', inputOptions: InputOptions): number {
  try {
    const source = openFile(file, inputOptions);
    const lines = new LineIndex(source.text);
    const rows = [...source.document.ranges()].map((row) => ({
      ...row,
      line: lines.positionAt(row.at.start).line + 1,
    }));
    process.stdout.write(format === 'json' ? jsonLines(rows.map(asJson)) : asText(rows));
    const errors = finish(checkValidity(source)).filter(isError);
    if (errors.length)
      complain(`${printable(file)}: The file has ${plural(errors.length, 'error')}, which 'irlens check' shows`);
    return errors.some(({ isExpected }) => !isExpected) ? Exit.errors : Exit.clean;
  } catch (error) {
    complain(`${printable(file)}: ${causeOf(error)}`);
    return Exit.failed;
  }
}
