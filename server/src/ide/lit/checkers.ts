/** The calls of FileCheck that certainly read this test, and whose options are all known. */
import { callsOf, type Call } from './calls';
import type { Script, ScriptLine } from './script';

const OPTION = /^--?(?:D(.*)|([\w-]+)(?:=(.*))?)$/;
const TAKES_A_VALUE = /^(?:(?:check|comment)-prefix(?:es)?|input-file|implicit-check-not|dump-input(?:-\w+)?)$/;
const REDIRECTION = /^[\d&]?[<>]/;
const DEFINED_NAME = /^(?:#\s*(?:%[^,]*,)?\s*)?(\$?\w+)\s*=/;

export interface Checker {
  readonly command: ScriptLine;
  /** Empty when none is named, which means `CHECK`. */
  readonly namedPrefixes: readonly string[];
  /** The variables that `-D` defines. */
  readonly given: readonly string[];
  readonly allowsUnusedPrefixes: boolean;
  readonly hasImplicitChecks: boolean;
  /** The blanks around a pattern are part of it. */
  readonly keepsBlanks: boolean;
}

function checkerOf({ command, words }: Call): Checker[] {
  const options: [name: string, value: string][] = [];
  const files: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const [isOption, definition, name = 'D', value] = OPTION.exec(word) ?? [];
    if (REDIRECTION.test(word)) index += Number(/[<>]$/.test(word));
    else if (!isOption) files.push(word);
    else if (name === 'D') options.push([name, definition]);
    else options.push([name, value ?? (TAKES_A_VALUE.test(name) ? (words[++index] ?? '') : '')]);
  }
  const valuesOf = (...names: string[]): string[] =>
    options.filter(([name]) => names.includes(name)).map(([, value]) => value);
  const isOn = (name: string): boolean => valuesOf(name).some((value) => !/^(?:false|0)$/i.test(value));
  const namedPrefixes = valuesOf('check-prefix', 'check-prefixes').flatMap((list) => list.split(','));
  const given = valuesOf('D').map((definition) => DEFINED_NAME.exec(definition)?.[1] ?? '');
  const isKnown =
    files.join(' ') === '%s' &&
    given.every(Boolean) &&
    namedPrefixes.every((prefix) => /^[\w-]+$/.test(prefix)) &&
    !valuesOf('comment-prefixes').length;
  if (!isKnown) return [];
  return [
    {
      command,
      namedPrefixes,
      given,
      allowsUnusedPrefixes: isOn('allow-unused-prefixes'),
      hasImplicitChecks: valuesOf('implicit-check-not').length > 0,
      keepsBlanks: isOn('strict-whitespace') && isOn('match-full-lines'),
    },
  ];
}

export const checkersOf = (script: Script): Checker[] =>
  callsOf(script)
    .filter(({ program, mustFail }) => program === 'FileCheck' && !mustFail)
    .flatMap(checkerOf);
