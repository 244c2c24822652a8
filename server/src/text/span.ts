/** A stretch of text in UTF-16 code units. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const shifted = (span: Span, by: number): Span => ({ start: span.start + by, end: span.end + by });

/** A cursor at either end of a span counts as inside it. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

export const meets = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;

/** The last index below `length` whose ascending key is at most `value`, or -1. */
export function lastAtOrBefore(length: number, keyAt: (index: number) => number, value: number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyAt(middle) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The last of some items, in the order of the text, that starts at or before `offset`. */
export const lastStartingBy = <T extends { readonly start: number }>(
  items: readonly T[],
  offset: number,
): T | undefined => items[lastAtOrBefore(items.length, (index) => items[index].start, offset)];

export const inTextOrder = <T extends { readonly start: number }>(items: Iterable<T>): T[] =>
  [...items].sort((a, b) => a.start - b.start);
