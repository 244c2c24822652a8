/** Where a sticky pattern that is tried at `offset` ends; `offset` itself if it does not match. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

export const matchesAt = (pattern: RegExp, text: string, offset: number): boolean =>
  endOfMatch(pattern, text, offset) > offset;

/** The source of a pattern that matches what any of these does. */
export const anyOf = (...patterns: readonly RegExp[]): string =>
  `(?:${patterns.map(({ source }) => source).join('|')})`;
