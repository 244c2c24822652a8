/** Times the reading and rewriting of generated JitDump logs, in CPU time. */
import { readFileSync } from 'node:fs';
import { ryujit } from '../../server/src/dialects/ryujit';
import { DEFAULT_OPTIONS, NO_CONFIGURATION } from '../../server/src/ide/configuration';
import { diagnose } from '../../server/src/ide/diagnostics';
import { runPasses } from '../../server/src/ide/passes';
import { Source } from '../../server/src/ide/source';
import { finish } from '../../server/src/rewrite/work';
import { applyEdits, insert } from '../../server/src/text/edit';

const LOG_SIZE = 20_000_000;
const CHAIN_LENGTHS = [1000, 3000, 10_000];

const open = (text: string): Source => new Source(text, { id: 'ryujit' }, NO_CONFIGURATION);

function timed<T>(action: () => T): [result: T, milliseconds: number] {
  const before = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 1000)];
}

/** Each link is drawn three columns further right, so the text grows with the square of the length. */
function chainOf(length: number): string {
  const rails = '|  '.repeat(length);
  const drawn = (depth: number, arc: string, body: string): string => `${rails.slice(0, depth * 3)}${arc}*  ${body}`;
  const shuffle = 'HWINTRINSIC simd8  8 int Shuffle';
  const depths = Array.from({ length }, (_, depth) => depth);
  return [
    `*  ${shuffle}`,
    ...depths.map((depth) => drawn(depth, '+--', depth < length - 1 ? shuffle : 'LCL_VAR   simd8  V00 arg0')),
    ...depths.reverse().map((depth) => drawn(depth, '\\--', 'CNS_VEC   simd8 <0x00000000, 0x00000001>')),
  ].join('\n');
}

function measureLog(): void {
  const example = readFileSync('examples/shuffle.jitdump', 'utf8');
  const text = example.repeat(Math.ceil(LOG_SIZE / example.length));
  const middle = text.indexOf('RSH ', text.length / 2);
  const [source, read] = timed(() => open(text));
  const { editor } = source.document;
  console.table({
    [`${(text.length / 1e6).toFixed(0)} MB log, ms`]: {
      'open to diagnostics': read + timed(() => finish(diagnose(source)))[1],
      outline: timed(() => editor.outline?.())[1],
      'edit to diagnostics': timed(() => (source.edit([insert(middle, ' ')]), finish(diagnose(source))))[1],
      hover: timed(() => source.document.valueAt(middle + 1))[1],
      rewrite: timed(() => finish(runPasses(source)))[1],
    },
  });
}

/** The longest chain is past the limit on a file's size, so this goes to the dialect's document directly. */
function measureChain(length: number): Record<string, number> {
  const text = chainOf(length);
  const [edits, milliseconds] = timed(() => {
    const document = ryujit.open(text, DEFAULT_OPTIONS);
    const proposals = document.units.flatMap((unit) =>
      unit.findings('fold-identity-shuffle').map(({ fix }) => ({ unit, change: fix!.change() })),
    );
    return document.plan(proposals).edits;
  });
  if (applyEdits(text, edits) !== '*  LCL_VAR   simd8  V00 arg0') throw new Error('The chain did not fold');
  const megabytes = text.length / 1e6;
  return {
    shuffles: length,
    MB: Math.round(megabytes),
    ms: milliseconds,
    'ms a MB': Math.round(milliseconds / megabytes),
  };
}

measureLog();
console.table(CHAIN_LENGTHS.map(measureChain));
