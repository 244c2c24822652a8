/**
 * Writes the tables of NIR's operations: `tsx scripts/nir-tables.ts RELEASE ALU.jsonl INTRINSICS.jsonl`.
 * Each line of the inputs is one entry of that Mesa release's `nir_op_infos` or `nir_intrinsic_infos`.
 */
import { readFileSync, writeFileSync } from 'node:fs';

interface AluOperation {
  readonly name: string;
  readonly outType: string;
  readonly outComponents: number;
  readonly inTypes: readonly string[];
  readonly inComponents: readonly number[];
}

interface Intrinsic {
  readonly name: string;
  readonly srcs: number;
  readonly hasDest: boolean;
}

const [release, aluPath, intrinsicsPath] = process.argv.slice(2);
if (!intrinsicsPath) throw new Error('Usage: nir-tables.ts RELEASE ALU.jsonl INTRINSICS.jsonl');

function table<Entry extends { readonly name: string }>(path: string, columns: (entry: Entry) => unknown[]): string {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const entries = lines.map((line) => JSON.parse(line) as Entry);
  return entries.map((entry) => [entry.name, ...columns(entry)].join(' ')).join('\n');
}

const slot = (type: string, components: number): string => (components ? `${type}x${components}` : type);

const alu = table<AluOperation>(aluPath, ({ outType, outComponents, inTypes, inComponents }) => [
  slot(outType, outComponents),
  ...inTypes.map((type, index) => slot(type, inComponents[index])),
]);
const intrinsics = table<Intrinsic>(intrinsicsPath, ({ srcs, hasDest }) => [srcs, Number(hasDest)]);

writeFileSync(
  'server/src/dialects/nir/operations/tables.generated.ts',
  `// Written by scripts/nir-tables.ts.

export const RELEASE = '${release}';

/** The name, the result and the operands. */
export const ALU_OPERATIONS = \`${alu}\`;

/** The name, the number of sources and the number of results. */
export const INTRINSICS = \`${intrinsics}\`;
`,
);
