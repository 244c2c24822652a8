// Writes the tables of NIR's operations from the definitions in a source tree of Mesa. Needs Python 3.
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { MesaTree } from './mesa/tree';

/** The attributes of Mesa's `Opcode` and `Intrinsic` that the tables need. */
interface Definitions {
  readonly alu: readonly {
    readonly name: string;
    readonly output_type: string;
    readonly output_size: number;
    readonly input_types: readonly string[];
    readonly input_sizes: readonly number[];
  }[];
  readonly intrinsics: readonly { readonly name: string; readonly num_srcs: number; readonly has_dest: boolean }[];
}

const PRINT_DEFINITIONS = `
import json, nir_intrinsics, nir_opcodes
by_name = lambda table: [table[name] for name in sorted(table)]
print(json.dumps({'alu': by_name(nir_opcodes.opcodes), 'intrinsics': by_name(nir_intrinsics.INTR_OPCODES)}, default=vars))
`;

const program = new Command('nir-tables')
  .argument('<mesa>', "Mesa's source tree", MesaTree.at)
  .option('--output <file>', 'where to write', 'server/src/dialects/nir/operations/tables.generated.ts')
  .parse();
const [mesa] = program.processedArgs as [MesaTree];
const definitions = JSON.parse(mesa.python('-c', PRINT_DEFINITIONS)) as Definitions;

const slot = (type: string, components: number): string => (components ? `${type}x${components}` : type);

const alu = definitions.alu.map(({ name, output_type, output_size, input_types, input_sizes }) =>
  [name, slot(output_type, output_size), ...input_types.map((type, at) => slot(type, input_sizes[at]))].join(' '),
);
const intrinsics = definitions.intrinsics.map(
  ({ name, num_srcs, has_dest }) => `${name} ${num_srcs} ${Number(has_dest)}`,
);

writeFileSync(
  program.opts<{ output: string }>().output,
  `// Written by scripts/nir-tables.ts.

export const RELEASE = '${mesa.release}';

/** The name, the result and the operands. */
export const ALU_OPERATIONS = \`${alu.join('\n')}\`;

/** The name, the number of sources and the number of results. */
export const INTRINSICS = \`${intrinsics.join('\n')}\`;
`,
);
console.log(`Mesa ${mesa.release}: ${alu.length} ALU operations, ${intrinsics.length} intrinsics`);
