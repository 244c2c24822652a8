/** Tells a slip of the fingers from another word. Prefixes are short and alike, so only one slip counts. */
import { distance } from 'fastest-levenshtein';
import { SUFFIXES } from './checks';

const NOTE_OR_SWITCH = /(?:^|[-_])(?:TODO|FIXME|XXX|NOTE|COM|DISABLED?|OFF|SKIP|BROKEN|XFAIL|DONT|NO|X)(?:$|[-_])/i;
const CROSSED_OUT = /^(?:x+|X+(?!\d)|NO|DONT)|(?<=[A-Z\d])x+$/g;
/** One letter from a suffix, but more likely the end of a prefix. */
const REAL_WORDS = ['SAVE', 'SAFE', 'NAME', 'TEXT', 'NEST', 'SEXT', 'ZEXT', 'NOTE', 'DIAG'];

const sortedLetters = (word: string): string => [...word].sort().join('');
const isShuffleOf = (a: string, b: string): boolean =>
  a.length === b.length && distance(a, b) <= 2 && sortedLetters(a) === sortedLetters(b);
const isOneEditFrom = (a: string, b: string): boolean => Math.abs(a.length - b.length) <= 1 && distance(a, b) === 1;

/** A note, or a check that its author has switched off: `TODO-NEXT`, `XCHECK`. */
export function isDeliberate(prefix: string, checks: ReadonlySet<string>): boolean {
  const plain = prefix.replace(CROSSED_OUT, '');
  const isCrossedOut = plain !== prefix && ['CHECK', ...checks].some((each) => plain.startsWith(each));
  return isCrossedOut || NOTE_OR_SWITCH.test(prefix);
}

export function suffixMeantBy(written: string): string | undefined {
  const word = written.toUpperCase();
  const count = /^COUNT[-_]?(\d+)$/.exec(word);
  if (count) return `COUNT-${count[1]}`;
  const mayBeMistyped = /^(?:[A-Z]{4,}|NEX|NXT|SAM|SME)$/.test(written) && !REAL_WORDS.includes(word);
  return SUFFIXES.find((suffix) => isShuffleOf(word, suffix) || (mayBeMistyped && isOneEditFrom(word, suffix)));
}

/** `CHECK32` and `CHECK64`, or `CHECK-LE` and `CHECK-BE`, are siblings and no slips. */
export function prefixMeantBy(written: string, checks: ReadonlySet<string>): string | undefined {
  const plain = (word: string): string => word.toUpperCase().replaceAll('_', '-');
  const digitsOf = (word: string): string => word.replace(/\D/g, '');
  const isLongEnough = (prefix: string): boolean => prefix.split(/[-_]/).at(-1)!.length >= 5;
  return [...checks].find(
    (prefix) =>
      digitsOf(prefix) === digitsOf(written) &&
      (isShuffleOf(plain(prefix), plain(written)) || (isLongEnough(prefix) && isOneEditFrom(prefix, written))),
  );
}
