import { headlineOf } from '../range/describe';
import type { Range } from '../range/range';
import { touches, type Span } from '../text/span';
import { abridged } from '../text/wording';
import type { Source } from './source';

/** A bound with more digits than a 64-bit one is left to the hover. */
const LONGEST_HINT = 44;
const LONGEST_NAME = 16;

export interface InlayHint {
  readonly offset: number;
  readonly label: string;
}

/** A bound that rules out less than half of the values, as `≤ 4294967294` does for 32 bits, is only noise. */
const isTelling = ({ bits, umin, umax, smin, smax }: Range): boolean =>
  [umax - umin, smax - smin].some((width) => width < 1n << BigInt(bits - 1));

/** The bound after each definition that has one. */
export function inlayHintsIn({ document }: Source, span: Span): InlayHint[] {
  const hints: InlayHint[] = [];
  for (const { name, at, range } of document.editor.boundsIn?.(span) ?? []) {
    if (!isTelling(range) || !touches(span, at.end)) continue;
    const bound = headlineOf(range);
    if (bound.length > LONGEST_HINT) continue;
    hints.push({ offset: at.end, label: name ? ` ${abridged(name, LONGEST_NAME)} ${bound}` : bound });
  }
  return hints;
}
