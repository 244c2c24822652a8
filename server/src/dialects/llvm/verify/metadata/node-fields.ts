import type { Tokens } from '../../../../syntax/tokens';
import type { Span } from '../../../../text/span';
import { grammar, Kind } from '../../syntax/grammar';

const { nesting } = grammar.lexicon;

export const spanOver = ({ starts, ends }: Tokens, first: number, end: number): Span => ({
  start: starts[first],
  end: ends[end - 1],
});

/** The comma or the closing bracket after the field or value that starts at `first`. */
export function endOfField({ kinds }: Tokens, first: number): number {
  let end = first;
  for (let depth = 0; depth > 0 || (kinds[end] !== Kind.comma && nesting[kinds[end]] >= 0); end++)
    depth += nesting[kinds[end]];
  return end;
}

/** Where the next field starts, given where one ends; -1 after the last. */
export const nextField = ({ kinds }: Tokens, end: number): number => (kinds[end] === Kind.comma ? end + 1 : -1);

/** The first field of the node whose name is `head`, or -1. */
export const firstField = ({ kinds }: Tokens, head: number): number => (nesting[kinds[head + 2]] < 0 ? -1 : head + 2);

/** The fields that have been seen in one node. One instance serves node after node, so that reading allocates nothing. */
export class NodeFields {
  private readonly names: string[] = [];
  private readonly labels: number[] = [];
  private count = 0;

  constructor(private readonly tokens: Tokens) {}

  clear(): void {
    this.count = 0;
  }

  add(name: string, label: number): void {
    this.names[this.count] = name;
    this.labels[this.count++] = label;
  }

  /** The token of a field's label, or -1. */
  labelOf(name: string): number {
    for (let at = 0; at < this.count; at++) if (this.names[at] === name) return this.labels[at];
    return -1;
  }

  has(name: string): boolean {
    return this.labelOf(name) >= 0;
  }

  /** A field's value as it is written. */
  textOf(name: string): string | undefined {
    const label = this.labelOf(name);
    if (label < 0) return undefined;
    const { start, end } = spanOver(this.tokens, label + 1, endOfField(this.tokens, label));
    return this.tokens.text.slice(start, end);
  }
}
