// Runs `check`, `ranges` and `rewrite` of two builds on every IR file, and lists where their output or exit status
// differs. Exits 0 if they agree throughout, 1 if not, and 2 on a wrong call.
import { mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { Build, type Answer } from './compare-builds/build';

const COMMANDS = {
  check: ['check', '--format', 'json'],
  ranges: ['ranges', '--format', 'json'],
  rewrite: ['rewrite', '--diff'],
};
const IR_FILE = /\.(ll|nir|jitdump)$/i;
/** The builds wait for each other only this often. */
const RUNS_IN_A_BATCH = 300;
const QUOTED_BEFORE = 60;
const QUOTED_LENGTH = 200;

const program = new Command('compare-builds')
  .argument('<before>', 'a built irlens.cjs')
  .argument('<after>', 'another')
  .argument('<path...>', 'files, or folders to search')
  .addOption(new Option('--commands <names...>').choices(Object.keys(COMMANDS)).default(Object.keys(COMMANDS)))
  .option('--targets <names...>', 'run each command for each of these, such as: auto xe amdgpu', ['auto'])
  .option('--timeout <seconds>', 'for one command on one file', Number, 300)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
const [beforeBundle, afterBundle, ...paths] = program.args;
const options = program.opts<{ commands: (keyof typeof COMMANDS)[]; targets: string[]; timeout: number }>();

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => IR_FILE.test(name));
  return names.sort().map((name) => join(path, name));
}

/** `auto` is left unsaid, since a flag would override a target named in the file. */
const runsOn = (file: string): string[][] =>
  options.targets.flatMap((target) =>
    options.commands.map((name) => [...COMMANDS[name], ...(target === 'auto' ? [] : ['--target', target]), file]),
  );

async function answersOf(build: Build, runs: readonly string[][]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const args of runs) answers.push(await build.run(args));
  return answers;
}

const printed = ({ status, stdout, stderr }: Answer): string => `status: ${status}\n${stdout}${stderr}`;

/** Each text's line around the first place where they differ. */
function excerpts(texts: readonly string[]): string[] {
  let at = 0;
  while (at < texts[0].length && texts[0][at] === texts[1][at]) at++;
  const start = Math.max(texts[0].slice(0, at).lastIndexOf('\n') + 1, at - QUOTED_BEFORE);
  return texts.map((text) => Buffer.from(text.slice(start, start + QUOTED_LENGTH).split('\n')[0], 'latin1').toString());
}

let differences = 0;
let kept: string | undefined;

function report(args: readonly string[], answers: readonly Answer[]): void {
  const texts = answers.map(printed);
  const name = `${++differences}-${args[0]}-${basename(args.at(-1)!)}.txt`;
  kept ??= mkdtempSync(join(tmpdir(), 'irlens-differences-'));
  for (const [index, side] of ['before', 'after'].entries()) {
    mkdirSync(join(kept, side), { recursive: true });
    writeFileSync(join(kept, side, name), texts[index], 'latin1');
  }
  const [before, after] = texts[0] === texts[1] ? answers.map(({ status }) => status) : excerpts(texts);
  console.log(`${differences}. ${args.join(' ')}\n  - ${before}\n  + ${after}`);
}

const agree = (before: Answer, after: Answer): boolean =>
  !before.died && before.status === after.status && before.stdout === after.stdout && before.stderr === after.stderr;

for (const path of program.args) if (!statSync(path, { throwIfNoEntry: false })) program.error(`${path} is missing`);
const files = paths.flatMap(filesAt);
if (!files.length) program.error('There are no IR files to compare on');
const builds = [beforeBundle, afterBundle].map((bundle) => new Build(resolve(bundle), options.timeout));
process.on('exit', () => builds.forEach((build) => build.stop()));

const smallest = files.reduce((least, file) => (statSync(file).size < statSync(least).size ? file : least));
for (const build of builds) {
  for (const args of runsOn(smallest)) {
    if (!(await build.isHostedFaithfully(args)))
      program.error(`${build.bundle} fails, or answers differently when kept loaded: ${args.join(' ')}`);
  }
}

const runs = files.flatMap(runsOn);
for (let at = 0; at < runs.length; at += RUNS_IN_A_BATCH) {
  const batch = runs.slice(at, at + RUNS_IN_A_BATCH);
  const [before, after] = await Promise.all(builds.map((build) => answersOf(build, batch)));
  for (const [index, args] of batch.entries())
    if (!agree(before[index], after[index])) report(args, [before[index], after[index]]);
}

if (kept) console.log(`The whole outputs: diff -r ${join(kept, 'before')} ${join(kept, 'after')}`);
console.log(`${differences} of ${runs.length} runs differ, on ${files.length} files`);
process.exitCode = differences ? 1 : 0;
for (const build of builds) build.stop();
