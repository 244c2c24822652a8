// Runs the default rules over every `.ll` file in a folder, once for each target. Each result must assemble with every
// installed release that took its input, and a second run must change nothing. The folder itself is left as it is.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import manifest from '../package.json';
import { COMMAND } from './artifacts';
import { llvmFilesIn, requireBuild } from './corpus';

const TARGETS = manifest.contributes.configuration.properties['irlens.target'].enum.filter((name) => name !== 'auto');
const FILES_PER_RUN = 500;

const program = new Command('rewrite-corpus')
  .argument('<folder>', 'searched for .ll files')
  .addOption(new Option('--targets <names...>').choices(TARGETS).default(TARGETS))
  .option('--releases <numbers...>', 'the llvm-as-N to use, where installed', ['14', '15', '19', '22'])
  .parse();
const [folder] = program.args;
const options = program.opts<{ targets: string[]; releases: string[] }>();

const names = llvmFilesIn(program, folder);
requireBuild(program);
const releases = options.releases.filter((release) => !spawnSync(`llvm-as-${release}`, ['--version']).error);
if (!releases.length) program.error(`none of llvm-as-${options.releases.join(', llvm-as-')} is installed`);

const inputs = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
const work = mkdtempSync(join(tmpdir(), 'irlens-corpus-'));
let faults = 0;

function report(fault: string): void {
  faults++;
  console.log(fault);
}

/** The assembler's first complaint, if it has one. */
function complaintOf(release: string, input: Buffer): string | undefined {
  const { status, stderr } = spawnSync(`llvm-as-${release}`, ['-disable-output', '-'], { input, encoding: 'utf8' });
  return status === 0 ? undefined : stderr.split('\n')[0];
}

/** Rewrites copies of the files, and gives the new text of those that changed. */
function rewritten(files: Map<string, Buffer>, target: string, copies: string): Map<string, Buffer> {
  const paths = [...files].map(([name, text]) => {
    const path = join(copies, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
  for (let at = 0; at < paths.length; at += FILES_PER_RUN) {
    const args = [COMMAND, 'rewrite', '--write', '--target', target, ...paths.slice(at, at + FILES_PER_RUN)];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
    // Status 1 means that a file has errors, and was left alone.
    if (status !== 0 && status !== 1) report(`${target}: irlens ended with ${status}: ${stderr.slice(-500)}`);
  }
  const results = [...files.keys()].map((name): [string, Buffer] => [name, readFileSync(join(copies, name))]);
  return new Map(results.filter(([name, text]) => !files.get(name)?.equals(text)));
}

const judged = new Set<string>();
for (const target of options.targets) {
  const changed = rewritten(inputs, target, join(work, target));
  for (const [name, text] of changed) {
    const key = `${name}\n${text.toString('latin1')}`;
    if (judged.has(key)) continue;
    judged.add(key);
    for (const release of releases) {
      const complaint = complaintOf(release, text);
      const tookInput = complaint !== undefined && complaintOf(release, inputs.get(name) ?? text) === undefined;
      if (tookInput) report(`${join(work, target, name)}: ${complaint}`);
    }
  }
  const unsettled = rewritten(changed, target, join(work, `${target}-again`));
  for (const name of unsettled.keys()) report(`${join(work, target, name)}: a second run changes it`);
  console.log(`${target}: ${changed.size} of ${inputs.size} files rewritten`);
}

console.log(`${faults} faults in ${judged.size} distinct results, with LLVM ${releases.join(', ')}`);
if (faults) process.exitCode = 1;
else rmSync(work, { recursive: true });
