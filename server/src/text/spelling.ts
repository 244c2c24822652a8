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
