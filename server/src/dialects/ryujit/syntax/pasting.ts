/** Pasting that keeps trees from being read. As nothing in a log is an error, silence would pass for approval. */
import { marginFinder } from '../../../text/pasting';
import type { Problem } from '../../../text/problem';
import { shifted, type Span } from '../../../text/span';

const ARC = /(?:[+\\]--[*\s]|[├└]──[▌\s])/.source;
const ARC_IN_LINE = new RegExp(ARC);
const marginIn = marginFinder(String.raw`[ |│]*${ARC}\s*[A-Z]{2}`);
const DOUBLED = /^(?:\r\r\n|\n\n|\r\n\r\n|\r\r)$/;
const LONGEST_DOUBLED = 4;

const warning = (at: Span, message: string): Problem => ({ at, severity: 'warning', code: 'unreadable', message });

/** For a line of free text, which may be a node behind a margin. */
export function hiddenNode(line: string, start: number): Problem | undefined {
  const margin = ARC_IN_LINE.test(line) ? marginIn(line) : undefined;
  return margin && warning(shifted(margin.at, start), margin.message);
}

/** For two drawn lines, of which the upper is the first of its drawing. */
export function partedFromRoot(text: string, root: Span, line: Span): Problem | undefined {
  const isDoubled = line.start - root.end <= LONGEST_DOUBLED && DOUBLED.test(text.slice(root.end, line.start));
  if (!isDoubled || !ARC_IN_LINE.test(text.slice(line.start, line.end))) return undefined;
  return warning(
    line,
    'A blank line parts this node from its tree, as when line ends are doubled. Remove the blank lines',
  );
}
