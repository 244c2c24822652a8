import { spawnSync } from 'node:child_process';

/** The last instruction of each side gives the result. A few of them are wrong. */
const PEEPHOLES: readonly (readonly [source: string, target: string])[] = [
  ['a = and x, y; b = or x, y; r = add a, b', 'r = add x, y'],
  ['a = or x, y; b = and x, y; r = sub a, b', 'r = xor x, y'],
  ['a = xor x, -1; r = add a, 1', 'r = sub 0, x'],
  ['a = xor x, -1; b = xor y, -1; r = and a, b', 'a = or x, y; r = xor a, -1'],
  ['a = shl x, 3; r = lshr a, 3', 'a = lshr -1, 3; r = and x, a'],
  ['a = shl nuw x, y; r = lshr a, y', 'r = add x, 0'],
  ['a = shl x, 3; r = add a, x', 'r = mul x, 9'],
  ['r = urem x, 16', 'r = and x, 15'],
  ['r = sdiv exact x, 4', 'r = ashr exact x, 2'],
  ['a = add nsw x, 1; r = add nsw a, 2', 'r = add nsw x, 3'],
  ['a = freeze x; r = xor a, a', 'r = and x, 0'],
  ['r = sdiv x, 4', 'r = ashr x, 2'],
  ['a = add nsw x, y; r = sub nsw a, 1', 'a = sub nsw x, 1; r = add nsw a, y'],
  ['r = shl x, 1', 'r = add x, x'],
];

function define(name: string, type: string, body: string): string {
  const lines = body.replace(/\b[abrxy]\b/g, '%$&').replace(/= \w+(?: nuw| nsw| exact)?/g, `$& ${type}`);
  return `define ${type} @${name}(${type} %x, ${type} %y) {\n  ${lines.replaceAll('; ', '\n  ')}\n  ret ${type} %r\n}\n`;
}

export const peepholePairs = (): string =>
  ['i8', 'i16', 'i32', 'i64']
    .flatMap((type) =>
      PEEPHOLES.map(
        ([source, target], at) => define(`src_${type}_${at}`, type, source) + define(`tgt_${type}_${at}`, type, target),
      ),
    )
    .join('');

/** The time is that of the command and of its solver together, start-up included. */
export function measureProofs(files: readonly string[]): { verdicts: string; seconds: number } {
  const command = [process.execPath, 'dist/irlens.cjs', 'prove', '--format', 'json', ...files];
  const { stdout, stderr } = spawnSync('time', ['-f', '%U %S', ...command], { encoding: 'utf8' });
  const counts = new Map<string, number>();
  for (const { verdict } of JSON.parse(stdout) as { verdict: string }[])
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const [user, system] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number);
  return { verdicts: [...counts].map(([verdict, count]) => `${count} ${verdict}`).join(', '), seconds: user + system };
}
