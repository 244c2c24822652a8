import { basename } from 'node:path';
import { abridged } from '../../text/wording';
import { describeLimit, Refusal, run, type Ending, type Invocation } from './process';

/** Windows has no signals. */
export const hasCrashed = ({ signal, limit }: Ending, messages: readonly string[]): boolean =>
  !limit && (signal !== undefined || messages.includes('Stack dump:'));

export const linesOf = (text: string): string[] => text.split(/\r?\n/);

/** Why one of LLVM's programs failed, in one line. */
export function complaintOf(
  { program, limits }: Pick<Invocation, 'program' | 'limits'>,
  { status, signal, limit, stderr }: Ending,
  messages: readonly string[] = linesOf(stderr),
): string {
  if (limit) return `${basename(program)} was stopped at ${describeLimit(limit, limits)}`;
  const report = messages.findIndex((line) => /^(?:PLEASE submit|Stack dump)/.test(line));
  const own = report < 0 ? messages : messages.slice(0, report);
  const said = own.find((line) => /error\b|Assertion|unknown .*pass/i.test(line) && !/warning:/.test(line));
  const reason = (said ?? own.find((line) => line.trim()) ?? '')
    .replace(`${program}: `, '')
    .replace(/^(?:error: )?(?:\S+: )?<stdin>:(\d+):\d+: error:/, 'line $1:')
    .replace(/^error: (?:<unknown>:0:0: )?/, '');
  const ending = signal ? `crashed (${signal})` : reason ? 'failed' : `failed with status ${status}`;
  return `${basename(program)} ${ending}${reason && `: ${abridged(reason, 300)}`}`;
}

/** What a program prints. Fails with a `Refusal` when the program does. */
export async function outputOf(invocation: Invocation): Promise<string> {
  const ending = await run(invocation);
  if (ending.limit || ending.status !== 0) throw new Refusal(complaintOf(invocation, ending));
  return ending.stdout.replaceAll('\r\n', '\n');
}
