import { distance } from 'fastest-levenshtein';

/** Longer words are generated, not typed, and comparing them is quadratic. */
const LONGEST_TYPED_WORD = 200;

/** The candidate that `word` is most likely a slip for, if one is near enough. The first wins a tie. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_TYPED_WORD) return undefined;
  let nearest: string | undefined;
  let limit = Math.min(3, Math.floor((word.length + 1) / 3));
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) > limit) continue;
    const slips = distance(word, candidate);
    if (slips > limit) continue;
    nearest = candidate;
    limit = slips - 1;
  }
  return nearest;
}

/** The end of a message that offers a suggestion; empty without one. */
export const didYouMean = (suggestion: string | undefined): string =>
  suggestion === undefined ? '' : `. Did you mean '${suggestion}'?`;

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
