/** Finds where a text has stray bytes: those that are no part of a character, as in a Latin-1 file. */
import type { Span } from '../text/span';

/** What any of them reads as. */
export const STRAY = '\uFFFD';
export const OUTSIDE_ASCII = /[^\0-\x7f]+/g;
const STRING_OR_COMMENT = /"[^"\n]*"|(?:;|\/[/*])[^\r\n]*/g;

/** A string or a comment that has a stray byte. */
export interface Piece extends Span {
  readonly isName: boolean;
  /** Equal for pieces that read alike. */
  readonly key: string;
}

export function piecesIn(text: string, offset: number = 0): Piece[] {
  const pieces: Piece[] = [];
  if (!text.includes(STRAY)) return pieces;
  for (const { 0: piece, index } of text.matchAll(STRING_OR_COMMENT)) {
    if (!piece.includes(STRAY)) continue;
    const end = index + piece.length;
    const isName = piece[0] === '"' && (/[%@$]/.test(text.charAt(index - 1)) || text[end] === ':');
    pieces.push({ start: offset + index, end: offset + end, isName, key: isName ? `%${piece}` : piece });
  }
  return pieces;
}

/** Whether two texts have the same characters outside ASCII in the same order, and the same such names. */
export function haveSameStrays(one: string, other: string): boolean {
  const namesIn = (text: string): string[] => piecesIn(text).flatMap(({ isName, key }) => (isName ? [key] : []));
  const summaryOf = (text: string): string => JSON.stringify([text.match(OUTSIDE_ASCII), namesIn(text)]);
  return summaryOf(one) === summaryOf(other);
}
