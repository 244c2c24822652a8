/** A function's flow graph in words short enough to draw. */
import type { GraphBlock, TestedValue } from '../dialects/editor-support';
import { full, isConstant } from '../range/range';
import type { Span } from '../text/span';
import { abridged } from '../text/wording';
import type { Source } from './source';

const MOST_BODY_LINES = 6;
const LINES_AFTER_GAP = 2;
const MOST_TERMINATOR_LINES = 3;
const COLUMNS = 44;
const INDENT = '  ';
const MOST_BOUNDS = 3;
const LONGEST_NAME = 20;
const SMALLEST_COUNTER_BITS = 8;

export interface WordedGraph {
  readonly name: string;
  /** The demangled name, if it is mangled. */
  readonly title?: string;
  readonly blocks: readonly { readonly name: string; readonly span: Span; readonly lines: string[] }[];
  readonly edges: readonly {
    readonly from: string;
    readonly to: string;
    readonly label?: string;
    readonly bounds?: string[];
  }[];
}

export function flowGraphAt(
  { document }: Source,
  offset: number,
  demangle: (symbol: string) => string | undefined,
): WordedGraph | undefined {
  const graph = document.editor.flowGraphAt?.(offset);
  if (!graph) return undefined;
  return {
    name: graph.name,
    title: graph.symbol ? demangle(graph.symbol) : undefined,
    blocks: graph.blocks.map((block) => ({ name: block.name, span: block.span, lines: excerptOf(block) })),
    edges: graph.edges.map(({ tested, ...edge }) => {
      const bounds = tested.flatMap((value) => boundOf(value) ?? []).filter(({ length }) => length <= COLUMNS);
      return bounds.length ? { ...edge, bounds: bounds.slice(0, MOST_BOUNDS) } : edge;
    }),
  };
}

function excerptOf({ body, terminator }: GraphBlock): string[] {
  const omitted = body.length - MOST_BODY_LINES + 1;
  const shown =
    omitted > 1
      ? [...body.slice(0, -omitted - LINES_AFTER_GAP), `⋯ ${omitted} more`, ...body.slice(-LINES_AFTER_GAP)]
      : body;
  return [...shown.map((line) => abridged(line, COLUMNS)), ...wrapped(terminator)];
}

function wrapped(pieces: readonly string[]): string[] {
  const roomIn = (row: number): number => COLUMNS - (row ? INDENT.length : 0);
  const lines: string[] = [];
  for (const piece of pieces) {
    const row = lines.length - 1;
    const joined = `${lines[row]} ${piece}`;
    if (row >= 0 && (joined.length <= roomIn(row) || lines.length === MOST_TERMINATOR_LINES)) lines[row] = joined;
    else lines.push(piece);
  }
  return lines.map((line, row) => (row ? INDENT : '') + abridged(line, roomIn(row)));
}

/** What the jump adds to what was known, in the reading that says it more briefly: `%i ≤ 63`, `%n signed ≥ 1`. */
function boundOf({ name, before, after }: TestedValue): string | undefined {
  const subject = abridged(name, LONGEST_NAME);
  if (isConstant(before)) return undefined;
  if (isConstant(after)) return `${subject} = ${after.bits === 1 ? after.umin : after.smin}`;

  // That a value is below some other, and so is not the greatest of its type, tells a reader nothing.
  const { umax, smin, smax } = full(after.bits);
  const idle = after.bits < SMALLEST_COUNTER_BITS ? [] : [umax - 1n, smax - 1n, smin + 1n];
  const worded = (min: 'umin' | 'smin', max: 'umax' | 'smax', read: string): string[] => {
    const hasLow = after[min] > before[min] && !idle.includes(after[min]);
    const hasHigh = after[max] < before[max] && !idle.includes(after[max]);
    if (hasLow && hasHigh) return [`${after[min]} ≤ ${subject} ≤ ${after[max]}`];
    if (hasLow) return [`${read} ≥ ${after[min]}`];
    return hasHigh ? [`${read} ≤ ${after[max]}`] : [];
  };
  const readings = [...worded('umin', 'umax', subject), ...worded('smin', 'smax', `${subject} signed`)];
  return readings.sort((a, b) => a.length - b.length).at(0);
}
