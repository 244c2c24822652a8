import { basename } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { abridged, plural } from '../../text/wording';
import type { SteppedPreview } from '../protocol';
import { PassLog } from './pass-log';
import { describeLimit, Refusal, run, type Ending, type Limits } from './process';

const WHOLE_RUN: Limits = { seconds: 60, characters: 64 * 2 ** 20 };
/** `opt` prints the module around every pass on every function, so on a large one more time would buy few steps. */
const STEPPING: Limits = { ...WHOLE_RUN, seconds: 10 };

export interface OptRun {
  readonly opt: string;
  readonly text: string;
  readonly pipeline: string;
  readonly hideDebugInfo?: boolean;
  readonly token?: CancellationToken;
  /** Of the run that gives the steps. */
  readonly limits?: Limits;
}

export interface OptPreview extends SteppedPreview {
  /** Why the steps are not the whole story. */
  readonly warning?: string;
}

function complaintOf(opt: string, { status, signal }: Ending, messages: readonly string[]): string {
  const said = messages.find((line) => /error\b|Assertion|unknown .*pass/i.test(line) && !/warning:/.test(line));
  const reason = (said ?? messages.find((line) => line.trim() && !line.startsWith('PLEASE submit')) ?? '')
    .replace(`${opt}: `, '')
    .replace(/<stdin>:(\d+):\d+: error:/, 'line $1:');
  const ending = signal ? `crashed (${signal})` : reason ? 'failed' : `failed with status ${status}`;
  return `${basename(opt)} ${ending}${reason && `: ${abridged(reason, 300)}`}`;
}

/** The module after each pass that changes it. Past a limit, the remaining passes are one step. */
export async function previewPipeline({
  opt,
  text,
  pipeline,
  hideDebugInfo,
  token,
  limits = STEPPING,
}: OptRun): Promise<OptPreview> {
  const args = ['-S', `-passes=${pipeline}`, ...(hideDebugInfo ? ['-strip-debug'] : [])];
  const invocation = { program: opt, args, input: text, limits, token };
  const log = new PassLog();
  const stepped = await run({
    ...invocation,
    args: [...args, '-print-changed', '-print-module-scope'],
    onStderr: (piece) => log.read(piece),
  });
  if (!stepped.limit) log.end();
  const shown = plural(log.steps.length, 'step');
  const last = stepped.limit ? await run({ ...invocation, limits: WHOLE_RUN }) : stepped;

  if (last.limit || last.status !== 0) {
    const complaint = last.limit
      ? `${basename(opt)} was stopped at ${describeLimit(last.limit, WHOLE_RUN)}`
      : complaintOf(opt, last, last === stepped ? log.messages : last.stderr.split('\n'));
    if (!log.steps.length) throw new Refusal(complaint);
    return {
      before: log.before ?? text,
      steps: log.steps,
      warning: `The preview ends after ${shown}, as ${complaint}`,
    };
  }
  if (stepped.limit) log.before ??= text;
  log.conclude(log.steps.length ? 'the remaining passes' : pipeline, last.stdout.replaceAll('\r\n', '\n'));
  const warning =
    stepped.limit &&
    `${basename(opt)} reached ${describeLimit(stepped.limit, limits)} after ${shown}, so the remaining passes are shown as one. ` +
      'To see each, shorten the pipeline, hide debug info, or cut the module down with llvm-extract';
  return { before: log.before ?? text, steps: log.steps, warning };
}
