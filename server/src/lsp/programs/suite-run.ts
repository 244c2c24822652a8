/** Runs tests with lit itself. */
import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { groupBy } from '../../collections/groups';
import { abridged } from '../../text/wording';
import { describeLimit, Refusal, run, type Ending, type Limits } from './process';
import { isSavedAs, SiblingCopies } from './sibling-copy';
import { environmentWith, pythonOf, type SuitePrograms } from './suite-programs';
import type { Toolchain } from './toolchain';

const SECONDS = { first: 120, further: 2 };
const MOST_OUTPUT = 64 * 2 ** 20;
const PROGRESS = /^([A-Z]+): (.* :: .*) \(\d+ of \d+[^()]*\)\r?$/gm;

export interface TestFile {
  readonly path: string;
  /** What an editor holds, saved or not. */
  readonly text?: string;
}

export interface SuiteRun {
  /** Its configuration file. */
  readonly suite: string;
  readonly programs: SuitePrograms & { readonly lit: string };
  readonly toolchain: Toolchain;
  readonly token?: CancellationToken;
  readonly limits?: Limits;
}

/** An entry of lit's report. */
interface Reported {
  /** `SUITE :: PATH`. */
  readonly name: string;
  readonly code: string;
  readonly output?: string;
  readonly elapsed?: number;
}

export interface SuiteResult {
  readonly status: string;
  readonly output: string;
  readonly seconds?: number;
  /** The name under which unsaved text ran. */
  readonly copy?: string;
}

export class UnloadableSuite extends Refusal {}

/** A Python traceback ends with its cause. */
function refusalOf({ suite, programs }: SuiteRun, { stderr, status }: Ending): Refusal {
  const cause = abridged(stderr.trim().split(/\r?\n/).at(-1) || `status ${status}`, 200);
  if (!/unable to (?:parse|load) config file|: fatal: /.test(stderr))
    return new Refusal(`${programs.lit} failed: ${cause}`);
  return new UnloadableSuite(`${basename(programs.lit)} cannot load ${suite}: ${cause}`);
}

async function reportOf(suiteRun: SuiteRun, paths: readonly string[], scratch: string): Promise<Reported[]> {
  const { suite, programs, toolchain, token } = suiteRun;
  const seconds = SECONDS.first + SECONDS.further * (paths.length - 1);
  const { limits = { seconds, characters: MOST_OUTPUT } } = suiteRun;
  const [list, report] = [join(scratch, 'tests'), join(scratch, 'report.json')];
  await writeFile(list, paths.join('\n'));
  const [program, ...script] = programs.lit.endsWith('.py')
    ? [await pythonOf(toolchain, basename(programs.lit)), programs.lit]
    : [programs.lit];
  const args = [...script, '-o', report, `@${list}`];
  // A lit that is stopped cannot remove its own temporary folder.
  const env = { ...environmentWith(programs), TMPDIR: scratch };
  const ending = await run({ program, args, cwd: dirname(suite), env, limits, token });
  const size = (await stat(report).catch(() => undefined))?.size;
  const limit = ending.limit ?? (size && size > limits.characters ? 'characters' : undefined);
  if (limit) {
    // What it had finished by then still counts.
    const output = `lit was stopped at ${describeLimit(limit, limits)}`;
    const finished = [...ending.stdout.matchAll(PROGRESS)].map(([, code, name]) => ({ name, code, output }));
    const code = limit === 'seconds' && finished.length === paths.length - 1 ? 'TIMEOUT' : 'UNRESOLVED';
    return [...finished, ...paths.map((path) => ({ name: ` :: ${nameIn(suite, path)}`, code, output }))];
  }
  if (size) return (JSON.parse(await readFile(report, 'utf8')) as { tests: Reported[] }).tests;
  if (ending.stderr.includes('did not discover any tests')) return [];
  throw refusalOf(suiteRun, ending);
}

const nameIn = (suite: string, path: string): string => relative(dirname(suite), path).replaceAll(sep, '/');

/** lit names a test from its suite's source root, which need not be where the configuration is. */
function finder(suite: string, report: readonly Reported[]): (path: string) => Reported | undefined {
  const pathOf = ({ name }: Reported): string => name.slice(name.indexOf(' :: ') + ' :: '.length);
  const byPath = groupBy(report, pathOf);
  return (path) => {
    const parts = path.split(sep);
    const names = [nameIn(suite, path), ...parts.map((_, index) => parts.slice(index).join('/'))];
    return byPath.get(names.find((name) => byPath.has(name)) ?? '')?.[0];
  };
}

/** One result for each test, in their order. */
export const runInSuite = (suiteRun: SuiteRun, tests: readonly TestFile[]): Promise<SuiteResult[]> =>
  SiblingCopies.during(async (copies) => {
    const paths: string[] = [];
    for (const { path, text } of tests)
      paths.push(text === undefined || (await isSavedAs(path, text)) ? path : await copies.add(path, text));
    const scratch = await mkdtemp(join(tmpdir(), 'irlens-lit-'));
    try {
      const entryOf = finder(suiteRun.suite, await reportOf(suiteRun, paths, scratch));
      return paths.map((path, index) => {
        const entry = entryOf(path);
        if (!entry)
          return { status: 'EXCLUDED', output: "The suite's configuration does not take this file as a test" };
        const copy = path === tests[index].path ? undefined : basename(path);
        return { status: entry.code, output: entry.output ?? '', seconds: entry.elapsed ?? undefined, copy };
      });
    } finally {
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  });
