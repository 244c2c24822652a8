import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, sep } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { failure, problemsOfFailure, unexpectedPass } from '../../ide/lit/failure';
import { conditionsOf, isExpectedToFail, type Script, type ScriptLine } from '../../ide/lit/script';
import { summaryOf } from '../../ide/lit/status';
import { quoted, substitute, type TestPaths } from '../../ide/lit/substitutions';
import type { Problem } from '../../text/problem';
import { describeLimit, Refusal, run, type Ending, type Limits } from './process';
import type { Toolchain } from './toolchain';

const LIMITS: Limits = { seconds: 120, characters: 8 * 2 ** 20 };
/** Printed before each command, with its index, and taken out of the output again. */
const MARKER = '\u001e';

export interface LitRun {
  readonly text: string;
  readonly script: Script;
  /** Absent when the test has never been saved. */
  readonly path: string | undefined;
  readonly toolchain: Toolchain;
  readonly token?: CancellationToken;
  readonly limits?: Limits;
}

export interface Verdict {
  /** As lit spells it. */
  readonly status: string;
  readonly output: string;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

interface Step {
  readonly command: ScriptLine;
  /** What the shell was given. */
  readonly line: string;
  readonly output: string;
}

const forShell = (path: string): string => path.replaceAll(sep, '/');

/** The saved file stands for itself while it is up to date, as a test may check its own name. */
async function layOut({ text, path }: LitRun, scratch: string): Promise<TestPaths> {
  const copy = join(scratch, 'test', basename(path ?? 'untitled.ll'));
  const saved = path ?? copy;
  const isSaved = (await readFile(saved, 'utf8').catch(() => undefined)) === text;
  for (const folder of ['test', 'bin', 'Output']) await mkdir(join(scratch, folder));
  if (!isSaved) await writeFile(copy, text);
  return {
    saved: forShell(saved),
    current: forShell(isSaved ? saved : copy),
    folder: forShell(dirname(saved)),
    name: basename(saved),
    scratchFolder: forShell(join(scratch, 'Output')),
  };
}

/** Makes `opt` mean `opt-22`, say, on the PATH, where programs such as `not` and `env` look too. */
async function linkPrograms(lines: readonly string[], toolchain: Toolchain, folder: string): Promise<void> {
  for (const name of new Set(lines.join(' ').match(/(?<![\w./+-])[A-Za-z][\w.+-]*/g))) {
    const program = await toolchain.find(name);
    if (program)
      await writeFile(join(folder, name), `#!/bin/sh\nexec ${quoted(forShell(program))} "$@"\n`, { mode: 0o755 });
  }
}

/** One shell runs them all, so that `cd` and `export` last. `eval` keeps a syntax error within its line. */
const shellScriptOf = (lines: readonly string[]): string =>
  ['set -o pipefail', 'exec 2>&1']
    .concat(lines.map((line, index) => `printf '${MARKER}${index}${MARKER}'; eval ${quoted(line)} || exit`))
    .join('\n');

async function execute(test: LitRun, scratch: string): Promise<{ steps: Step[]; ending: Ending }> {
  const { script, toolchain, token, limits = LIMITS } = test;
  const shell = (await toolchain.find('bash')) ?? (await toolchain.find('sh'));
  if (!shell) throw new Refusal('RUN lines need bash on the PATH. On Windows, Git for Windows has one');
  const paths = await layOut(test, scratch);
  const lines = script.commands.map(({ text }) => substitute(text, paths));
  const [bin, file] = [join(scratch, 'bin'), join(scratch, 'run.sh')];
  await linkPrograms(lines, toolchain, bin);
  await writeFile(file, shellScriptOf(lines));
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH ?? ''}` };
  const ending = await run({ program: shell, args: [forShell(file)], cwd: paths.scratchFolder, env, limits, token });

  const outputs = ending.stdout.split(new RegExp(`${MARKER}\\d+${MARKER}`)).slice(1, lines.length + 1);
  if (!outputs.length) throw new Refusal(`${shell} could not run the test: ${ending.stderr.trim()}`);
  const steps = outputs.map((output, index) => ({
    command: script.commands[index],
    line: lines[index],
    output: output.replaceAll(paths.current, () => paths.saved),
  }));
  return { steps, ending };
}

const verdictOf = (status: string, problems: readonly Problem[] = []): Omit<Verdict, 'output'> => ({
  status,
  summary: summaryOf(status, problems),
  problems,
});

function judge(
  { text, script, limits = LIMITS }: LitRun,
  { command, output }: Step,
  { status, limit }: Ending,
): Omit<Verdict, 'output'> {
  if (limit) {
    const problem = failure(command.at, `The run was stopped at ${describeLimit(limit, limits)}`);
    return verdictOf(limit === 'seconds' ? 'TIMEOUT' : 'UNRESOLVED', [problem]);
  }
  // A missing program is not the failure that XFAIL expects.
  const isExpected = isExpectedToFail(script) && !/: (command )?not found$/m.test(output);
  if (status === 0) return isExpected ? verdictOf('XPASS', [unexpectedPass(script)]) : verdictOf('PASS');
  return isExpected ? verdictOf('XFAIL') : verdictOf('FAIL', problemsOfFailure(text, { command, status, output }));
}

function notesOn(script: Script): string[] {
  const notes = conditionsOf(script).map(({ keyword, text }) => `Not evaluated: ${keyword} ${text}`);
  if (script.commands.some(({ text }) => text.includes('%if ')))
    notes.push('Every feature in an %if counted as absent');
  return notes;
}

/** Runs a test's RUN lines until one fails, in a scratch folder that is removed afterwards. */
export async function runTest(test: LitRun): Promise<Verdict> {
  if (!test.script.commands.length) throw new Refusal('The file has no RUN line');
  const lastLine = test.script.lines.findLast(({ keyword }) => keyword === 'RUN:')!;
  if (lastLine.text.endsWith('\\'))
    return { ...verdictOf('UNRESOLVED', [failure(lastLine.at, 'The last RUN line ends in a backslash')]), output: '' };
  const scratch = await mkdtemp(join(tmpdir(), 'irlens-lit-'));
  try {
    const { steps, ending } = await execute(test, scratch);
    const verdict = judge(test, steps.at(-1)!, ending);
    const transcript = steps.map(({ line, output }) => `$ ${line}\n${output}`.trimEnd());
    return { ...verdict, output: [...transcript, '', ...notesOn(test.script), ''].join('\n') };
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
