import { EVERY_RELEASE, NO_RELEASE, since, type Releases } from './releases';
import { enumerators, type Words } from './words';

/** Inclusive. */
export interface IntegerLimits {
  readonly min: bigint;
  readonly max: bigint;
  /** Any number of so many plain digits is within them. */
  readonly safeDigits: number;
}

export const limits = (min: bigint, max: bigint): IntegerLimits => ({ min, max, safeDigits: `${max}`.length - 1 });

/** What a field takes. Each form gives the releases that accept it there. */
export interface FieldFacts {
  /** What to call the value in a message. */
  readonly expected: string;
  readonly releases: Releases;
  readonly required: Releases;
  readonly metadata?: Releases;
  readonly nullable?: boolean;
  readonly string?: boolean;
  /** Operands in braces. */
  readonly list?: boolean;
  readonly integers?: IntegerLimits | 'any';
  readonly words?: Words;
  /** Whether words and integers may be joined with `|`. */
  readonly combines?: boolean;
}

type Forms = Omit<FieldFacts, 'releases' | 'required'>;

/** Every form is listed, so that all fields have one shape and checking them stays fast. */
export const field = ({
  expected,
  metadata,
  nullable,
  string,
  list,
  integers,
  words,
  combines,
}: Forms): FieldFacts => ({
  expected,
  releases: EVERY_RELEASE,
  required: NO_RELEASE,
  metadata,
  nullable,
  string,
  list,
  integers,
  words,
  combines,
});
export const needed = (facts: FieldFacts, required: Releases = EVERY_RELEASE): FieldFacts => ({ ...facts, required });
export const from = (release: number, facts: FieldFacts): FieldFacts => ({ ...facts, releases: since(release) });

export const upTo = (max: bigint): FieldFacts => field({ expected: 'an unsigned integer', integers: limits(0n, max) });
export const unsigned = (bits: bigint): FieldFacts => upTo(2n ** bits - 1n);
export const signed = (bits: bigint): FieldFacts =>
  field({ expected: 'an integer', integers: limits(-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n) });

/** Words that stand for the numbers up to `max`, if it is given. */
export const keywords = (expected: string, words: Words, max?: bigint): FieldFacts =>
  field({ expected, words, integers: max === undefined ? undefined : limits(0n, max) });

export function enumerated(prefixes: readonly string[], bits: bigint, combines: boolean = false): FieldFacts {
  const known = new Map([...enumerators()].filter(([word]) => prefixes.some((prefix) => word.startsWith(prefix))));
  return { ...unsigned(bits), expected: `a ${prefixes[0]}… name`, words: known, combines };
}
