/** Writes where each intrinsic compiles, for the back ends that are named as arguments, or else for all. */
import { groupedLines, writeTable } from './installs';
import { amdgpu } from './processors/amdgpu';
import { rowsFor, type BackEnd, type Row } from './processors/back-end';
import { stopCompiler } from './processors/compiler';
import { aarch64, x86 } from './processors/cpus';
import { nvptx } from './processors/nvptx';

const BACK_ENDS: Readonly<Record<string, () => BackEnd | Promise<BackEnd>>> = { x86, aarch64, nvptx, amdgpu };

const linesOf = (rows: readonly Row[], prefix: string): string =>
  groupedLines(rows.map(([requirement, name]) => [requirement, name.slice(prefix.length)]));

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(BACK_ENDS)) {
  if (!Object.hasOwn(BACK_ENDS, name)) throw new Error(`'${name}' is none of ${Object.keys(BACK_ENDS).join(', ')}`);
  const backEnd = await BACK_ENDS[name]();
  const { intrinsics, maths } = await rowsFor(backEnd);
  writeTable(
    `targets/${name}.generated.ts`,
    'processors.ts',
    `import type { TableText } from './table';

export const ${name.toUpperCase()}: TableText = {
family: '${backEnd.family}',
features: \`${backEnd.features}\`,
cpus: \`${backEnd.cpus}\`,
intrinsics: \`${linesOf(intrinsics, `llvm.${backEnd.family}.`)}\`,
maths: \`${linesOf(maths, 'llvm.')}\`,
};`,
  );
}
stopCompiler();
