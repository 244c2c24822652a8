import type { Script } from './script';
import { unknownSubstitutionsIn } from './substitutions';

const CHECK_PREFIXES = /(?<![\w-])--?check-prefix(?:es)?(?:=|\s+)(\S+)/g;
const COMMENT_PREFIXES = /(?<![\w-])--?comment-prefixes(?:=|\s+)(\S+)/g;
const CHECKER = /filecheck|-check-prefix/i;
/** Where a word names the program to run. */
const FIRST_WORD = /^\s*(?:not\s+(?:--crash\s+)?)?(\S*)/;

/** The prefixes that a test's RUN lines give to FileCheck. */
export interface Prefixes {
  /** For each different call of FileCheck. */
  readonly runs: readonly (readonly string[])[];
  readonly checks: ReadonlySet<string>;
  readonly comments: readonly string[];
  /** False when a substitution, a variable or a script may add others. */
  readonly areAllKnown: boolean;
}

const valuesOf = (option: RegExp, call: string): string[] =>
  [...call.matchAll(option)].flatMap(([, list]) => list.replace(/["']/g, '').split(','));

const isPrefix = (word: string): boolean => /^[\w-]+$/.test(word);

function mayHidePrefixes(call: string): boolean {
  if (CHECKER.test(call)) return unknownSubstitutionsIn(call).length > 0 || /%if |[$`@]/.test(call);
  // A program that is handed the test, or a substitution for one, may call FileCheck itself.
  const [, program] = FIRST_WORD.exec(call)!;
  return /^(%|\.*\/|(ba)?sh$|python)/.test(program) && !/^%(if|else|\}|ll[ci]|clang|t\b)/.test(program);
}

export function prefixesOf({ commands }: Script): Prefixes {
  const calls = commands.flatMap(({ text }) => text.split(/\||&&|;\s/));
  const checkers = calls.filter((call) => CHECKER.test(call));
  const named = checkers.map((call) => valuesOf(CHECK_PREFIXES, call));
  const runs = named.map((prefixes) => (prefixes.length ? prefixes.filter(isPrefix) : ['CHECK']));
  const comments = checkers.flatMap((call) => valuesOf(COMMENT_PREFIXES, call)).filter(isPrefix);
  return {
    runs: [...new Map(runs.map((run) => [run.join(), run])).values()],
    checks: new Set(runs.flat()),
    comments: ['COM', 'RUN', ...comments],
    areAllKnown: named.flat().every(isPrefix) && !calls.some(mayHidePrefixes),
  };
}
