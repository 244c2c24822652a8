import type { Anchor } from './messages';

export interface Change {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

/** Moves with the text around it. In text that is replaced it keeps its distance from the start. */
export function anchorAfter({ name, offset }: Anchor, changes: readonly Change[]): Anchor {
  for (const { rangeOffset, rangeLength, text } of changes) {
    if (rangeOffset >= offset) continue;
    const isReplaced = offset < rangeOffset + rangeLength;
    offset = isReplaced ? Math.min(offset, rangeOffset + text.length) : offset + text.length - rangeLength;
  }
  return { name, offset };
}
