/** Gives tests to lit where they are in a suite, and otherwise to the built-in runner. */
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { groupBy } from '../../collections/groups';
import { problemsOfLitOutput } from '../../ide/lit/lit-report';
import { scriptOf, type Script } from '../../ide/lit/script';
import { isFailure, summaryOf } from '../../ide/lit/status';
import { Source } from '../../ide/source';
import { LineIndex } from '../../text/line-index';
import { needsBuild, suiteOf } from './checkout';
import { runTest, type Verdict } from './lit';
import { Refusal } from './process';
import { programsFor } from './suite-programs';
import { runInSuite, UnloadableSuite, type SuiteResult } from './suite-run';
import type { Toolchain } from './toolchain';

/** One that was never saved has no path, and one that no editor holds has no text. */
export interface Test {
  readonly path?: string;
  readonly text?: string;
}

export interface Judgement extends Verdict {
  /** The path of lit, or `built-in`. Absent when neither could run. */
  readonly runner?: string;
  /** What the spans of the problems count in. */
  readonly text: string;
  readonly seconds?: number;
}

export const unresolved = (reason: string): Judgement => ({
  status: 'UNRESOLVED',
  summary: reason,
  output: `${reason}\n`,
  problems: [],
  text: '',
});

async function textOf({ path, text }: Test): Promise<string> {
  const saved = (): Promise<string> =>
    readFile(path!, 'utf8').catch(({ message }: Error) => Promise.reject(new Refusal(message)));
  return text ?? (await saved()).replace(/^\uFEFF/, '');
}

function scriptIn(text: string): Script {
  const lines = new LineIndex(text);
  return scriptOf(new Source(text, { id: 'llvm' }).document, (offset) => lines.positionAt(offset).line + 1);
}

/** A refusal costs only the tests that it is about. */
function unlessRefused(error: unknown): Judgement {
  if (error instanceof Refusal) return unresolved(error.message);
  throw error;
}

async function judgeByLit(test: Test, lit: string, { status, output, seconds, copy }: SuiteResult): Promise<Judgement> {
  const text = isFailure(status) ? await textOf(test) : '';
  const problems = isFailure(status) ? problemsOfLitOutput(text, scriptIn(text), status, output) : [];
  const summary = `${summaryOf(status, problems)} (${status}, by ${basename(lit)})`;
  const notes = [copy && `The unsaved text ran as ${copy}`, `Run by ${lit}`].filter(Boolean);
  const transcript = [output.trim(), '', ...notes, summary, ''].join('\n').trimStart();
  return { status, runner: lit, summary, output: transcript, problems, text, seconds };
}

async function judgeBuiltIn(
  test: Test,
  why: string,
  toolchain: Toolchain,
  token?: CancellationToken,
): Promise<Judgement> {
  const text = await textOf(test);
  const verdict = await runTest({ text, script: scriptIn(text), path: test.path, toolchain, token });
  const summary = `${verdict.summary} (${verdict.status}, by the built-in runner${why})`;
  return { ...verdict, runner: 'built-in', summary, output: `${verdict.output}${summary}\n`, text };
}

async function judgeSuite(
  suite: string | undefined,
  tests: readonly Test[],
  toolchain: Toolchain,
  token?: CancellationToken,
): Promise<Judgement[]> {
  const builtIn = async (why: string): Promise<Judgement[]> => {
    const judgements: Judgement[] = [];
    for (const test of tests) judgements.push(await judgeBuiltIn(test, why, toolchain, token).catch(unlessRefused));
    return judgements;
  };
  if (!suite) return builtIn('');
  const { lit, ...programs } = await programsFor(suite, toolchain);
  if (!lit) return builtIn(`, which does not read ${basename(suite)}. For the suite's own verdict, install lit`);
  try {
    const files = tests.map(({ path, text }) => ({ path: path!, text }));
    const results = await runInSuite({ suite, programs: { ...programs, lit }, toolchain, token }, files);
    const judgements: Judgement[] = [];
    for (const [index, test] of tests.entries())
      judgements.push(await judgeByLit(test, lit, results[index]).catch(unlessRefused));
    return judgements;
  } catch (error) {
    if (error instanceof UnloadableSuite && !programs.isBuilt && needsBuild(suite))
      return builtIn(', as lit needs a build of this suite. If there is one, set irlens.llvmPath to its bin folder');
    return tests.map(() => unlessRefused(error));
  }
}

/** One judgement for each test, in their order. Each suite costs one run of lit. */
export async function judgeTests(
  tests: readonly Test[],
  toolchain: Toolchain,
  token?: CancellationToken,
): Promise<Judgement[]> {
  const judgements = new Map<Test, Judgement>();
  for (const [suite, members] of groupBy(tests, ({ path }) => path && suiteOf(path)))
    for (const [index, judgement] of (await judgeSuite(suite, members, toolchain, token)).entries())
      judgements.set(members[index], judgement);
  return tests.map((test) => judgements.get(test)!);
}
