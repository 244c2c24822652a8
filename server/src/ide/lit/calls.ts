/** The programs that a test's RUN lines start. */
import type { Script, ScriptLine } from './script';

const WORD_OR_OPERATOR = /((?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|>&|&>|[^\s|&;"'\\])+)|[|&;]+/g;
const WRAPPERS = /^(?:not(?:-\d+)?|--crash|env|\w+=.*)$/;

export interface Call {
  readonly command: ScriptLine;
  /** Without a folder, or a release as in `opt-22`. */
  readonly program: string;
  /** Without their quotes. Redirections are among them. */
  readonly words: readonly string[];
  /** It stands after `not`. */
  readonly mustFail: boolean;
}

function callOf(command: ScriptLine, words: readonly string[]): Call[] {
  const first = words.findIndex((word) => !WRAPPERS.test(word));
  if (first < 0) return [];
  const program = words[first].replace(/^.*\/|-\d+$/g, '');
  const negations = words.slice(0, first).filter((word) => /^not(?:-\d+)?$/.test(word));
  return [{ command, program, words: words.slice(first + 1), mustFail: negations.length % 2 === 1 }];
}

function callsIn(command: ScriptLine): Call[] {
  const calls: string[][] = [[]];
  for (const [, word] of command.text.matchAll(WORD_OR_OPERATOR))
    if (word) calls.at(-1)!.push(word.replace(/["']/g, ''));
    else calls.push([]);
  return calls.flatMap((words) => callOf(command, words));
}

export const callsOf = ({ commands }: Script): Call[] => commands.flatMap(callsIn);
