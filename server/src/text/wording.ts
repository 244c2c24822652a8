/** Pieces of messages. */

/** "a", "a or b", "a, b or c". */
export const alternatives = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;

/** "1,024". `toLocaleString` would first load Node's locale data. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string, nouns: string = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : nouns}`;

/** Keeps a piece of a document short enough to quote in a message. */
export function abridged(text: string, limit: number = 60): string {
  const line = text.slice(0, limit * 4).replace(/\s+/g, ' ');
  return line.length > limit || text.length > limit * 4 ? `${line.slice(0, limit - 1)}…` : line;
}
