import type { Name } from '../dialects/editor-support';
import type { Span } from '../text/span';
import { litNameAt } from './lit/navigation';
import type { Source } from './source';

/** How far from the cursor highlights are looked for, in characters. They are asked for at every move. */
const HIGHLIGHT_REACH = 200_000;

export interface Occurrence extends Span {
  readonly isDefinition: boolean;
}

/** A name of the IR, or else one in the CHECK lines of a test. */
export const nameAt = (source: Source, offset: number): Name | undefined =>
  source.document.editor.nameAt?.(offset) ?? litNameAt(source, offset);

/** Every place that has the name at an offset, in the order of the text. With `within`, others may be left out. */
export function occurrencesAt(source: Source, offset: number, within?: Span): Occurrence[] {
  const name = nameAt(source, offset);
  if (!name) return [];
  return [
    ...name.definitions.map(({ start, end }) => ({ start, end, isDefinition: true })),
    ...Array.from(name.uses(within), ({ start, end }) => ({ start, end, isDefinition: false })),
  ].sort((a, b) => a.start - b.start);
}

export const highlightsAt = (source: Source, offset: number): Occurrence[] =>
  occurrencesAt(source, offset, { start: Math.max(0, offset - HIGHLIGHT_REACH), end: offset + HIGHLIGHT_REACH });
