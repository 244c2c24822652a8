// Holds the upper bounds of `irlens ranges` against the best of LLVM 22's analyses, on a folder of `.ll` files, and
// prints a row for the table in docs/ranges.md. Needs a C++ compiler, and LLVM 22 with its headers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { COMMAND } from './artifacts';
import { llvmFilesIn, requireBuild, requireInstalled } from './corpus';

/** A row of `irlens ranges --format json`, and of llvm-bounds. */
interface Bound {
  readonly function: string;
  readonly value: string;
  readonly bits: number;
  readonly umax: string;
}

const PROBE_SOURCE = fileURLToPath(new URL('precision/llvm-bounds.cpp', import.meta.url));

const program = new Command('precision')
  .argument('<folder>', 'searched for .ll files')
  .option('--list', 'also list the values whose bound is looser than LLVM 22 gives')
  .option(
    '--unoptimised',
    'give irlens each file as it is, and LLVM the file after sroa, instead of both the file after -O2',
  )
  .parse();
const [folder] = program.args;
const files = llvmFilesIn(program, folder);
requireBuild(program);
for (const tool of ['opt-22', 'llvm-config-22', 'c++']) requireInstalled(program, tool);

const output = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 29 });

function buildProbe(probe: string): void {
  const flags = (...asked: string[]): string[] =>
    output('llvm-config-22', ...asked)
      .trim()
      .split(/\s+/);
  output(
    'c++',
    '-w',
    ...flags('--cxxflags'),
    PROBE_SOURCE,
    ...flags('--ldflags', '--libs', '--system-libs'),
    '-o',
    probe,
  );
}

const nameOf = (bound: Bound): string => `${bound.function} ${bound.value}`;

const seen = new Set<string>();
const counts = { bounded: 0, looser: 0, tighter: 0 };

function compare(file: string, probe: string, work: string): void {
  const [named, promoted] = [join(work, 'named.ll'), join(work, 'promoted.ll')];
  const { unoptimised } = program.opts<{ unoptimised?: boolean }>();
  // With names, a listed value can be found again, and one that two programs share can be told.
  output('opt-22', '-S', '-strip-debug', `-passes=${unoptimised ? '' : 'default<O2>,'}instnamer`, file, '-o', named);
  if (unoptimised) output('opt-22', '-S', '-passes=sroa', named, '-o', promoted);
  const rows = JSON.parse(output(process.execPath, COMMAND, 'ranges', '--format', 'json', named)) as Bound[];
  const ours = new Map(rows.map((row) => [nameOf(row), BigInt(row.umax)]));
  for (const line of output(probe, unoptimised ? promoted : named)
    .split('\n')
    .filter(Boolean)) {
    const bound = JSON.parse(line) as Bound;
    // Programs link the same library functions, but each has a `main` of its own.
    const identity = `${bound.function === 'main' ? file : ''} ${nameOf(bound)}`;
    if (bound.bits === 1 || seen.has(identity)) continue;
    // The phis and casts that sroa makes are not in the file that irlens reads.
    if (unoptimised && !ours.has(nameOf(bound))) continue;
    seen.add(identity);
    const unbounded = (1n << BigInt(bound.bits)) - 1n;
    const [llvm, irlens] = [BigInt(bound.umax), ours.get(nameOf(bound)) ?? unbounded];
    if (llvm < unbounded) counts.bounded++;
    if (irlens < llvm) counts.tighter++;
    if (irlens <= llvm) continue;
    counts.looser++;
    if (program.opts().list) console.log(`${file}: ${nameOf(bound)} is at most ${irlens}, and by LLVM ${llvm}`);
  }
}

const work = mkdtempSync(join(tmpdir(), 'irlens-precision-'));
try {
  const probe = join(work, 'llvm-bounds');
  buildProbe(probe);
  for (const file of files) compare(join(folder, file), probe, work);
} finally {
  rmSync(work, { recursive: true });
}

const { bounded, looser, tighter } = counts;
const asTight = bounded ? `${((100 * (bounded - looser)) / bounded).toFixed(1)}%` : 'none';
const cells = [basename(resolve(folder)), bounded, asTight, looser, tighter].map((cell) => cell.toLocaleString('en'));
console.log(`| Input | Values that LLVM bounds | As tight | Looser | Tighter |\n| ${cells.join(' | ')} |`);
