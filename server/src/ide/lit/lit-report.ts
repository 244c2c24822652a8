/** Finds where a test went wrong, from what lit printed about it. */
import { LineIndex } from '../../text/line-index';
import type { Problem } from '../../text/problem';
import { abridged } from '../../text/wording';
import { failure, problemsOfFailure, unexpectedPass } from './failure';
import type { Script } from './script';
import { meaningOf } from './status';

const START_OF_COMMAND = /RUN: at line (\d+).*/g;
/** lit's own shell frames what a program prints. */
const FRAMED = /^# \| ?(.*)/gm;
/** Otherwise it stands among lit's headings and the trace of `bash -x`. */
const NOT_PRINTED = /^(?:\++ |\$ |# command |--$|Command Output |error: command failed).*/gm;

const printedIn = (part: string): string =>
  part.includes('\n# executed command: ')
    ? [...part.matchAll(FRAMED)].map(([, line]) => line).join('\n')
    : part.replace(NOT_PRINTED, '');

/** For a status that is a failure. */
export function problemsOfLitOutput(text: string, script: Script, status: string, output: string): Problem[] {
  if (status === 'XPASS') return [unexpectedPass(script)];
  const last = [...output.matchAll(START_OF_COMMAND)].at(-1);
  const line = Number(last?.[1] ?? /\bat line (\d+)/.exec(output)?.[1]);
  const lines = new LineIndex(text);
  const command = script.commands.findLast(({ at }) => lines.positionAt(at.start).line < line) ?? script.commands[0];
  if (status !== 'FAIL' || !last || !command) {
    // A Python traceback ends with its cause.
    const said = output.trim().split(/\r?\n/).at(-1);
    return [failure(command?.at ?? { start: 0, end: 0 }, said ? abridged(said, 300) : meaningOf(status))];
  }
  const exitCode = Number(/^Exit Code: (-?\d+)/m.exec(output)?.[1] ?? 1);
  const printed = printedIn(output.slice(last.index + last[0].length));
  return problemsOfFailure(text, {
    command,
    status: exitCode < 0 ? undefined : exitCode,
    output: printed,
    ranInLit: true,
  });
}
