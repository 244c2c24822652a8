import type { Place, Report } from './report';
import { printableJson } from './terminal';

const position = ({ line, column, endLine, endColumn }: Place): Omit<Place, 'quote'> => ({
  line,
  column,
  endLine,
  endColumn,
});

/** An array with one item on each line, which suits both programs and `grep`. */
export const jsonLines = (items: readonly unknown[]): string =>
  items.length ? `[\n${items.map((item) => printableJson(item)).join(',\n')}\n]\n` : '[]\n';

export const formatJson = (reports: readonly Report[]): string =>
  jsonLines(
    reports.map(({ file, diagnostics }) => ({
      file,
      diagnostics: diagnostics.map((each) => ({
        ...position(each),
        severity: each.severity,
        code: each.code,
        message: each.message,
        expected: each.isExpected,
        related: each.related.length
          ? each.related.map((other) => ({ ...position(other), message: other.message }))
          : undefined,
      })),
    })),
  );
