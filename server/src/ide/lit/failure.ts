/** Finds where a failed run went wrong, from what its programs printed. */
import { lineAround, LineIndex } from '../../text/line-index';
import type { Problem } from '../../text/problem';
import { abridged } from '../../text/wording';
import type { Script, ScriptLine } from './script';
import { unknownSubstitutionsIn } from './substitutions';

/** LLVM's programs print the place and the message, then the line that they mean. */
const MESSAGE = /^(.*?):(\d+):(\d+): (error|note): (.*)\r?\n(.*)/gm;
const COMMAND_NOT_FOUND = 127;
const LONGEST_QUOTE = 160;

export interface FailedCommand {
  readonly command: ScriptLine;
  readonly status: number | undefined;
  readonly output: string;
  /** So its substitutions were made. */
  readonly ranInLit?: boolean;
}

export const failure = (at: Problem['at'], message: string): Problem => ({
  at,
  severity: 'error',
  code: 'lit-failure',
  message,
});

export const unexpectedPass = ({ lines }: Script): Problem =>
  failure(
    (lines.find(({ keyword }) => keyword === 'XFAIL:') ?? lines[0])?.at ?? { start: 0, end: 0 },
    'The RUN lines succeeded, but XFAIL expects them to fail',
  );

/**
 * The line that a message quotes must be in the text at that number. So a file's name does not matter, and the parts
 * that `split-file` made are found too, by their text.
 */
function errorsInText(text: string, output: string): Problem[] {
  const lines = new LineIndex(text);
  const problems: Problem[] = [];
  let isPlaced = false;
  for (const [, , line, , kind, message, quote] of output.matchAll(MESSAGE)) {
    if (kind === 'error') {
      const at = placeOf(text, lines, Number(line) - 1, quote);
      isPlaced = at !== undefined;
      if (at) problems.push(failure(at, message));
    } else if (isPlaced) {
      const last = problems.pop()!;
      const note = message.startsWith('with ') ? message : `${message}: ${abridged(quote.trim(), LONGEST_QUOTE)}`;
      problems.push({ ...last, message: `${last.message}\n${note}` });
    }
  }
  return problems;
}

/** FileCheck squeezes blanks before it quotes a line. */
function placeOf(text: string, lines: LineIndex, line: number, quote: string): Problem['at'] | undefined {
  if (!quote.trim()) return undefined;
  const words = quote.trim().slice(0, 1000).split(/\s+/);
  const pattern = new RegExp(words.map((word) => word.replace(/\W/g, '\\$&')).join('[ \\t]+'), 'g');
  const starts = [...text.matchAll(pattern)].map(({ index }) => index);
  const start = starts.length === 1 ? starts[0] : starts.find((each) => lines.positionAt(each).line === line);
  return start === undefined ? undefined : { start, end: lineAround(text, start).end };
}

function reasonFor({ command, status, output, ranInLit }: FailedCommand): string {
  // FileCheck's complaint about empty input would hide why it is empty.
  const isEffect = (line: string): number => Number(line.startsWith('FileCheck '));
  const lines = output
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .sort((a, b) => isEffect(a) - isEffect(b));
  const said = lines.find((line) => /error|not found/i.test(line) && !isEffect(line)) ?? lines[0];
  const unknown = ranInLit ? [] : unknownSubstitutionsIn(command.text);
  const advice = unknown.length
    ? `The built-in runner does not read lit.cfg, so it left ${unknown.join(', ')} as written`
    : (status === COMMAND_NOT_FOUND || /command not found/.test(output)) &&
      'Put the program on the PATH, or set irlens.llvmPath to its folder';
  const ending = status === undefined ? 'The command was killed' : `The command failed with status ${status}`;
  return [ending, said && abridged(said, LONGEST_QUOTE), advice].filter(Boolean).join('\n');
}

/** On the lines that the programs name, or else on the RUN line. */
export function problemsOfFailure(text: string, failed: FailedCommand): Problem[] {
  const related = [{ at: failed.command.at, message: 'The RUN line that failed' }];
  const placed = errorsInText(text, failed.output).map((problem) => ({ ...problem, related }));
  return placed.length ? placed : [failure(failed.command.at, reasonFor(failed))];
}
