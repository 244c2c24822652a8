import { basename } from 'node:path';
import { plural } from '../../text/wording';
import type { OptPreview } from '../protocol';
import { complaintOf, hasCrashed, linesOf, outputOf } from './complaint';
import { explainCrash } from './opt-crash';
import { invocationOf, WHOLE_RUN, type OptRun } from './opt-run';
import { PassLog } from './pass-log';
import { describeLimit, Refusal, run, type Ending, type Limits } from './process';

/** `opt` prints the module around every pass on every function, so on a large one more time would buy few steps. */
const STEPPING: Limits = { ...WHOLE_RUN, seconds: 10 };
const WHOLE_LOOP_FUNCTION = '-print-loop-func-scope';

export interface Stepping {
  readonly log: PassLog;
  /** Of the run that printed the steps. */
  readonly stepped: Ending;
  readonly limits: Limits;
}

async function printingFlags({ opt, only, token }: OptRun): Promise<string[]> {
  if (only === undefined) return ['-print-changed', '-print-module-scope'];
  const flags = ['-print-changed', '-print-before-changed', `-filter-print-funcs=${only}`];
  const help = await outputOf({ program: opt, args: ['--help-hidden'], limits: WHOLE_RUN, token });
  return help.includes(WHOLE_LOOP_FUNCTION) ? [...flags, WHOLE_LOOP_FUNCTION] : flags;
}

/** One run that prints each change. Its log is whole if `opt` ended well. */
export async function stepThrough(optRun: OptRun): Promise<Stepping> {
  const { only, limits = only === undefined ? STEPPING : WHOLE_RUN } = optRun;
  const log = new PassLog(only);
  const invocation = invocationOf(optRun, ...(await printingFlags(optRun)));
  const stepped = await run({ ...invocation, limits, onStderr: (piece) => log.read(piece) });
  if (!stepped.limit) log.end();
  if (!stepped.limit && stepped.status === 0) log.conclude(optRun.pipeline, stepped.stdout);
  return { log, stepped, limits };
}

/** The whole module at the start, and around each pass that changes one function. */
export async function modulesAround(optRun: OptRun & { readonly only: string }): Promise<string[]> {
  const log = new PassLog();
  const flags = [
    '-print-changed',
    '-print-before-changed',
    '-print-module-scope',
    `-filter-print-funcs=${optRun.only}`,
  ];
  const { limit, status, stdout } = await run({
    ...invocationOf(optRun, ...flags),
    onStderr: (text) => log.read(text),
  });
  if (!limit) log.end();
  if (!limit && status === 0) log.conclude(optRun.pipeline, stdout);
  return [log.before ?? '', ...log.steps.map(({ text }) => text)];
}

/** The text after each pass that changes it. Past a limit, the remaining passes are one step. */
export async function previewPipeline(optRun: OptRun): Promise<OptPreview & { readonly runs: readonly number[] }> {
  const { opt, text, only, pipeline } = optRun;
  const { log, stepped, limits } = await stepThrough(optRun);
  const shown = plural(log.steps.length, 'step');
  const whole = invocationOf(optRun);
  const last = stepped.limit ? await run(whole) : stepped;
  const { steps, runs } = log;

  if (last.limit || last.status !== 0) {
    const messages = last === stepped ? log.messages : linesOf(last.stderr);
    const lastSeen = last === stepped && only === undefined ? log.latest : undefined;
    const crash = hasCrashed(last, messages) ? await explainCrash(optRun, lastSeen) : undefined;
    const complaint = complaintOf(whole, last, messages).replace(/ crashed \(\w+\)| failed/, (how) =>
      crash?.pass ? `${how} in ${crash.pass}` : how,
    );
    if (!steps.length && !crash) throw new Refusal(complaint);
    const said = steps.length
      ? { warning: `The preview ends after ${shown}, as ${complaint}` }
      : { refusal: complaint };
    return { before: log.before ?? text, steps, runs, crash, ...said };
  }
  if (!stepped.limit) return { before: log.before ?? text, steps, runs };
  log.skipTo(pipeline, text, last.stdout);
  const advice = only === undefined ? ', or limit the preview to one function' : '';
  const warning =
    `${basename(opt)} reached ${describeLimit(stepped.limit, limits)} after ${shown}, so the remaining passes are shown as one. ` +
    `To see each, shorten the pipeline or hide debug info${advice}`;
  return { before: log.before ?? text, steps, runs, warning };
}
