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

/** Looks up the fields of one node by name. */
export class NodeFields {
  constructor(
    private readonly tokens: Tokens,
    private readonly head: number,
  ) {}

  /** The token of a field's first label, or -1. */
  labelOf(name: string): number {
    const { tokens } = this;
    const { kinds, text, starts, ends } = tokens;
    let label = firstField(tokens, this.head);
    for (; label >= 0; label = nextField(tokens, endOfField(tokens, label))) {
      const isAsLong = kinds[label] === Kind.labelName && ends[label] - starts[label] === name.length + 1;
      if (isAsLong && text.startsWith(name, starts[label])) break;
    }
    return label;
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
