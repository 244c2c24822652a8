/** Pieces of messages. */

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[], conjunction: string = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

export const alternatives = (items: readonly string[]): string => listed(items, 'or');

/** "1,024". `toLocaleString` would first load Node's locale data. */
export const grouped = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number | bigint, noun: string, nouns: string = `${noun}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? noun : nouns}`;

/** Keeps a piece of a document short enough to quote in a message. */
export function abridged(text: string, limit: number = 60): string {
  const line = text.slice(0, limit * 4).replace(/\s+/g, ' ');
  return line.length > limit || text.length > limit * 4 ? `${line.slice(0, limit - 1)}…` : line;
}
