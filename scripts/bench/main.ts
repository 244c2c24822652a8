/** Times the server beside `llvm-as-22`, which reads and verifies the same text in the same run. */
import { spawnSync } from 'node:child_process';
import { INPUTS } from './inputs';
import { Server } from './server';

const ROUNDS = 5;
const EDITS = 5;
/** A type error, which only a full read with verification finds. */
const SLIP = '  %slip.a = add i8 1, 2\n  %slip.b = add i16 %slip.a, 1\n';

type Figure = 'llvm-as' | 'open' | 'edit to diagnostics' | 'edit to hover' | 'preview' | 'llvm-as memory' | 'memory';
type Samples = Map<Figure, number[]>;

const record = (samples: Samples, figure: Figure, value: number): void =>
  void samples.set(figure, [...(samples.get(figure) ?? []), value]);

function measureAssembler(text: string, samples: Samples): void {
  const start = performance.now();
  const { status, stderr } = spawnSync('time', ['-f', '%M', 'llvm-as-22', '-disable-output', '-'], {
    input: text,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`llvm-as-22 under GNU time failed: ${stderr ?? 'not installed'}`);
  record(samples, 'llvm-as', performance.now() - start);
  record(samples, 'llvm-as memory', Number(stderr.trim().split('\n').at(-1)) / 1024);
}

async function measureServer(text: string, samples: Samples): Promise<void> {
  const lines = text.split('\n');
  const returns = lines.flatMap((line, index) => (line.startsWith('  ret ') ? [index] : []));
  const end = lines.length - 1;
  // At the very end, as errors are shown while the first check is still going.
  const slipped = `${text}define void @slipped() {\n${SLIP}  ret void\n}\n`;
  const server = await Server.start();
  const timed = async (figure: Figure, action: () => Promise<unknown>): Promise<void> => {
    const start = performance.now();
    await action();
    record(samples, figure, performance.now() - start);
  };

  await timed('open', () => (server.open(slipped), server.errorsOn(end + 2)));
  server.replaceLines(end, 5, '');
  await server.errorsOn();
  for (let edit = 0; edit < EDITS; edit++) {
    const line = returns[Math.floor((returns.length * edit) / EDITS)];
    await timed('edit to diagnostics', () => (server.replaceLines(line, 0, SLIP), server.errorsOn(line + 1)));
    await timed(
      'edit to hover',
      () => (server.replaceLines(line, 2, '  %bounded = urem i32 1000, 7\n'), server.hover(line, 4)),
    );
    server.replaceLines(line, 1, '');
    await server.errorsOn();
  }
  record(samples, 'memory', server.peakMegabytes);
  await timed('preview', () => server.preview());
  server.stop();
}

function summary(samples: Samples): Record<string, string> {
  const median = (figure: Figure): number =>
    samples.get(figure)!.toSorted((a, b) => a - b)[samples.get(figure)!.length >> 1];
  const beside = (figure: Figure, peer: Figure, unit: string): [string, string] => [
    figure,
    `${median(figure).toFixed(0)} ${unit} (${(median(figure) / median(peer)).toFixed(2)}×)`,
  ];
  return Object.fromEntries([
    ['llvm-as', `${median('llvm-as').toFixed(0)} ms, ${median('llvm-as memory').toFixed(0)} MB`],
    ...(['open', 'edit to diagnostics', 'edit to hover', 'preview'] as const).map((figure) =>
      beside(figure, 'llvm-as', 'ms'),
    ),
    beside('memory', 'llvm-as memory', 'MB'),
  ]);
}

const table: Record<string, Record<string, string>> = {};
for (const { name, make } of INPUTS) {
  try {
    const text = make();
    const samples: Samples = new Map();
    for (let round = 0; round < ROUNDS; round++) {
      measureAssembler(text, samples);
      await measureServer(text, samples);
    }
    table[`${name}, ${(text.length / 1000).toFixed(0)} kB`] = summary(samples);
  } catch (error) {
    console.error(`Left out ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
console.table(table);
