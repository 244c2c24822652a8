/** Times the server beside `llvm-as-22`, which reads and verifies the same text in the same run. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { INPUTS } from './inputs';
import { measureProofs, peepholePairs } from './proofs';
import { Server } from './server';
import { measureSession, TIMES, type Measured } from './session';

/** The assembler is so quick that a single timing of it is noisy. */
const ASSEMBLIES = 3;

interface Cost {
  readonly milliseconds: number;
  readonly megabytes: number;
}

interface Run {
  readonly assembler: Cost;
  readonly server: Measured;
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const medianCost = (costs: readonly Cost[]): Cost => ({
  milliseconds: median(costs.map(({ milliseconds }) => milliseconds)),
  megabytes: median(costs.map(({ megabytes }) => megabytes)),
});

function assemble(file: string): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync('time', ['-f', '%M', 'llvm-as-22', '-disable-output', file], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`llvm-as-22 under GNU time failed: ${stderr ?? 'not installed'}`);
  return { milliseconds: performance.now() - start, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

async function measureRun(file: string, text: string): Promise<Run> {
  const assembler = medianCost(Array.from({ length: ASSEMBLIES }, () => assemble(file)));
  const server = await Server.start();
  return { assembler, server: await measureSession(server, text).finally(() => server.stop()) };
}

/** Each sample is divided by the assembler's figure of its own run, so that a change in the machine's load cancels. */
function summary(runs: readonly Run[]): Record<string, string> {
  const cell = (samplesOf: (server: Measured) => number[], cost: keyof Cost, unit: string): string => {
    const ratios = runs.flatMap(({ server, assembler }) => samplesOf(server).map((value) => value / assembler[cost]));
    const samples = runs.flatMap(({ server }) => samplesOf(server));
    return `${median(ratios).toFixed(2)}× (${median(samples).toFixed(0)} ${unit})`;
  };
  const assembler = medianCost(runs.map((run) => run.assembler));
  return {
    'llvm-as': `${assembler.milliseconds.toFixed(0)} ms, ${assembler.megabytes.toFixed(0)} MB`,
    ...Object.fromEntries(
      TIMES.map((time) => [time, cell(({ milliseconds }) => milliseconds[time], 'milliseconds', 'ms')]),
    ),
    memory: cell(({ megabytes }) => [megabytes], 'megabytes', 'MB'),
  };
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It takes a whole number from 1.');
  return Number(text);
}

const program = new Command('bench')
  .addArgument(new Argument('[input]', 'measure only this one').choices([...INPUTS.map(({ id }) => id), 'proofs']))
  .option('--runs <count>', 'each with a new server; the figures are medians', parseCount, 5)
  .option('--pairs <file...>', 'for the proofs: files with @src and @tgt, in place of the peepholes that it writes')
  .parse();
const [chosen] = program.args;
const options = program.opts<{ runs: number; pairs?: string[] }>();

const work = mkdtempSync(join(tmpdir(), 'irlens-bench-'));
const table: Record<string, Record<string, string>> = {};
for (const { id, name, make } of INPUTS.filter(({ id }) => !chosen || id === chosen)) {
  try {
    const [file, text] = [join(work, `${id}.ll`), make()];
    writeFileSync(file, text);
    const runs: Run[] = [];
    while (runs.length < options.runs) runs.push(await measureRun(file, text));
    table[`${name}, ${(text.length / 1000).toFixed(0)} kB`] = summary(runs);
  } catch (error) {
    console.error(`Left out ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
if (Object.keys(table).length) console.table(table);
if (!chosen || chosen === 'proofs') {
  const peepholes = join(work, 'peepholes.ll');
  writeFileSync(peepholes, peepholePairs());
  const runs = Array.from({ length: options.runs }, () => measureProofs(options.pairs ?? [peepholes]));
  console.log(`Proofs: ${runs[0].verdicts} in ${median(runs.map(({ seconds }) => seconds)).toFixed(1)} CPU seconds`);
}
rmSync(work, { recursive: true });
