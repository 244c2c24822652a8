/** Asks LLVM's code generator, through `compile.cpp`, whether it compiles a module. */
import { execFileSync, spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { TABLE_RELEASE } from '../../../server/src/dialects/llvm/targets/table';
import { toolOf } from '../installs';

export interface Machine {
  readonly triple: string;
  readonly cpu: string;
  readonly features: string;
}

const SOURCE = fileURLToPath(new URL('compile.cpp', import.meta.url));

const config = (...asked: string[]): string[] =>
  execFileSync(toolOf(TABLE_RELEASE, 'llvm-config'), asked, { encoding: 'utf8' }).trim().split(/\s+/);

/** The program and its answers are kept here, so that a second run asks only what is new. */
const folder = join(
  tmpdir(),
  `irlens-processors-${config('--version')}-${hash('sha1', readFileSync(SOURCE)).slice(0, 8)}`,
);
const [program, journal] = [join(folder, 'compile'), join(folder, 'answers')];

mkdirSync(folder, { recursive: true });
if (!existsSync(program))
  execFileSync('c++', ['-O1', SOURCE, ...config('--cxxflags', '--ldflags', '--libs'), '-o', program]);
appendFileSync(journal, '');

const answers = new Map(
  readFileSync(journal, 'utf8')
    .split('\n')
    .map((line) => line.split(' ') as [string, string]),
);
const server = spawn(program, {
  stdio: ['pipe', 'pipe', 'ignore'],
  env: { ...process.env, LLVM_DISABLE_SYMBOLIZATION: '1' },
});
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();

/** `module` is one line. */
export async function compiles({ triple, cpu, features }: Machine, module: string): Promise<boolean> {
  const question = [triple, cpu, features, module].join('\t');
  const key = hash('sha1', question, 'base64').slice(0, 16);
  if (!answers.has(key)) {
    server.stdin.write(`${question}\n`);
    const reply = await replies.next();
    if (reply.done) throw new Error(`${program} has stopped`);
    answers.set(key, reply.value);
    appendFileSync(journal, `${key} ${reply.value}\n`);
  }
  return answers.get(key) === 'compiles';
}

export const stopCompiler = (): void => void server.stdin.end();

/** For each name of a kind, the features that it implies directly. */
export function listed(triple: string, kind: 'feature' | 'cpu' | 'tuning'): Map<string, string[]> {
  const rows = execFileSync(program, [triple], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.split(' '));
  return new Map(rows.filter(([first]) => first === kind).map(([, name, ...implied]) => [name, implied]));
}

/** The first item that passes an asynchronous test. */
export async function firstWhere<T>(items: Iterable<T>, test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
