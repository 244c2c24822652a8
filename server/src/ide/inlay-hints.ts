import { headlineOf } from '../range/describe';
import { isFull } from '../range/range';
import { touches, type Span } from '../text/span';
import type { Source } from './source';

/** A bound with more digits than a 64-bit one is left to the hover. */
const LONGEST_HINT = 44;

export interface InlayHint {
  readonly offset: number;
  readonly label: string;
}

/** The bound after each definition that has one. */
export function inlayHintsIn({ document }: Source, span: Span): InlayHint[] {
  const hints: InlayHint[] = [];
  for (const { at, range } of document.editor.boundsIn?.(span) ?? []) {
    if (isFull(range) || !touches(span, at.end)) continue;
    const label = headlineOf(range);
    // A range that knows only some of its bits has no bound to show.
    if (label !== '≥ 0' && label.length <= LONGEST_HINT) hints.push({ offset: at.end, label });
  }
  return hints;
}
