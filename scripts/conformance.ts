// Holds the errors of `irlens check` against the verdicts of `llvm-as` on a folder of `.ll` files, and prints the counts
// for the table in docs/llvm.md. Exits 1 if there is a false error.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Command } from 'commander';
import { COMMAND } from './artifacts';
import { llvmFilesIn, requireBuild, requireInstalled } from './corpus';

/** An entry of `irlens check --format json`. */
interface Report {
  readonly file: string;
  readonly diagnostics: readonly { readonly severity: string }[];
}

/** With `warns`, the assembler drops invalid debug info and goes on, so irlens may say either. */
type Verdict = 'accepts' | 'warns' | 'rejects';

const program = new Command('conformance')
  .argument('<folder>', 'searched for .ll files')
  .option('--judges <numbers...>', 'a file is valid if one of these llvm-as-N accepts it', ['22', '15', '14', '19'])
  .option('--chosen <numbers...>', 'also check the valid files with each of these as --llvm-version', [])
  .option('--list', 'also list the rejected files that get no error')
  .parse();
const [folder] = program.args;
const options = program.opts<{ judges: string[]; chosen: string[]; list?: boolean }>();
const files = llvmFilesIn(program, folder).map((name) => join(folder, name));
requireBuild(program);
for (const release of [...options.judges, ...options.chosen]) requireInstalled(program, `llvm-as-${release}`);

const verdicts = new Map<string, Verdict>();

function verdictOf(release: string, file: string): Verdict {
  const key = `${release} ${file}`;
  if (!verdicts.has(key)) {
    const { status, stderr } = spawnSync(`llvm-as-${release}`, ['-disable-output', file], { maxBuffer: Infinity });
    verdicts.set(key, status !== 0 ? 'rejects' : stderr.length ? 'warns' : 'accepts');
  }
  return verdicts.get(key)!;
}

function filesWithErrors(flags: readonly string[]): Set<string> {
  const args = [COMMAND, 'check', '--format', 'json', ...flags, folder];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const reports = JSON.parse(stdout) as Report[];
  const failed = reports.filter(({ diagnostics }) => diagnostics.some(({ severity }) => severity === 'error'));
  return new Set(failed.map(({ file }) => file));
}

/** Prints one row, and gives the files that are valid by these judges. */
function measure(among: readonly string[], judges: readonly string[], flags: readonly string[]): string[] {
  const valid = among.filter((file) => judges.some((release) => verdictOf(release, file) === 'accepts'));
  const invalid = among.filter((file) => judges.every((release) => verdictOf(release, file) === 'rejects'));
  const failed = filesWithErrors(flags);
  const [wronged, missed] = [valid.filter((file) => failed.has(file)), invalid.filter((file) => !failed.has(file))];
  for (const file of wronged) console.log(`False error: ${file}`);
  if (options.list) for (const file of missed) console.log(`Missed: ${file}`);
  const share = (part: number, { length }: string[]): string =>
    `${part.toLocaleString('en')} of ${length.toLocaleString('en')}`;
  const caught = share(invalid.length - missed.length, invalid);
  console.log(`| ${flags[1] ?? 'none'} | ${share(wronged.length, valid)} | ${caught} |`);
  if (wronged.length) process.exitCode = 1;
  return valid;
}

console.log('| Release chosen | Valid files with an error | Rejected files with an error |');
const valid = measure(files, options.judges, []);
for (const release of options.chosen) measure(valid, [release], ['--llvm-version', release]);
