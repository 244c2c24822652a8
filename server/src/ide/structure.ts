/** What follows from a document's outline: folds, selection ranges and the search for symbols. */
import type { Fold, OutlineEntry } from '../dialects/editor-support';
import { touches, type Span } from '../text/span';
import { matchQuality } from './matching';
import type { Source } from './source';

export const outlineOf = ({ document }: Source): readonly OutlineEntry[] => document.editor.outline?.() ?? [];

/** Outer ones first, so that an editor's limit cuts off the least useful. */
export function* foldsOf(source: Source): Iterable<Fold> {
  let level = outlineOf(source);
  for (let depth = 0; depth === 0 || level.length; depth++) {
    for (const { span } of level) yield span;
    if (depth === 0) yield* source.document.editor.folds?.() ?? [];
    level = level.flatMap(({ children }) => children ?? []);
  }
}

/** The spans that a selection grows through, each inside the next. */
export function selectionsAt(source: Source, offset: number): Span[] {
  const { editor } = source.document;
  const name = editor.nameAt?.(offset);
  const spans = [...(name ? [name.at] : []), ...(editor.spansAround?.(offset) ?? [])];
  const around = (entries: readonly OutlineEntry[] = []): OutlineEntry | undefined =>
    entries.findLast(({ span }) => touches(span, offset));
  for (let entry = around(outlineOf(source)); entry; entry = around(entry.children)) spans.push(entry.span);

  const nested: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.end - a.start - (b.end - b.start))) {
    const inner = nested.at(-1) ?? { start: offset, end: offset };
    if (start <= inner.start && inner.end <= end && end - start > inner.end - inner.start) nested.push({ start, end });
  }
  return nested;
}

export interface FoundSymbol {
  readonly entry: OutlineEntry;
  /** The name that matched: the entry's own, or its demangled symbol. */
  readonly name: string;
  readonly container: string | undefined;
  readonly quality: number;
}

/** The functions, variables, types and sections that match a query. What is inside a function is not searched. */
export function* symbolsMatching(
  entries: readonly OutlineEntry[],
  query: string,
  demangle: (symbol: string) => string | undefined,
  container?: string,
): Iterable<FoundSymbol> {
  for (const entry of entries) {
    if (entry.kind === 'block' || entry.kind === 'statement') continue;
    const names = [(entry.symbol && demangle(entry.symbol)) || entry.name, entry.name];
    const [readable, written] = names.map((name) => matchQuality(query, name));
    const quality = Math.max(readable, written);
    if (quality) yield { entry, name: names[readable === quality ? 0 : 1], container, quality };
    if (entry.kind === 'section') yield* symbolsMatching(entry.children ?? [], query, demangle, entry.name);
  }
}
