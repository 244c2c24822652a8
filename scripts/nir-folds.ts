// Fills in the last column of the tests' table of folds, by compiling the constant folder in a source tree of Mesa and
// running it on each row's operands. Needs a C compiler, and Python 3 with Mako and PyYAML.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { MesaTree, NIR_FOLDER } from './mesa/tree';

const TABLE = 'test/dialects/nir/fixtures/mesa-folds.tsv';
const DRIVER = fileURLToPath(new URL('mesa/fold.c', import.meta.url));
/** What Mesa's own build would find out about a Linux machine. */
const DEFINES = ['_GNU_SOURCE', 'HAVE_ENDIAN_H', 'HAVE_PTHREAD', 'HAVE_STRUCT_TIMESPEC', 'HAVE_SECURE_GETENV'];
/** Runs the script that is its first argument, but writes the code for only the operations that the others name. */
const WITH_ONLY = `
import nir_opcodes, runpy, sys
for name in set(nir_opcodes.opcodes) - set(sys.argv[2:]): del nir_opcodes.opcodes[name]
runpy.run_path(sys.argv[1], run_name='__main__')
`;

/** Leaving out the other operations spares linking Mesa's floating-point helpers. */
function buildFolder(mesa: MesaTree, operations: readonly string[], work: string): string {
  const nir = (file: string): string => mesa.path(`${NIR_FOLDER}/${file}`);
  const save = (file: string, text: string): string => (writeFileSync(join(work, file), text), join(work, file));
  const forOperations = (script: string): string => mesa.python('-c', WITH_ONLY, nir(script), ...operations);

  mkdirSync(join(work, 'util/format'), { recursive: true });
  const formats = ['u_format_table.py', 'u_format.yaml'].map((file) => mesa.path(`src/util/format/${file}`));
  save('util/format/u_format_gen.h', mesa.python(...formats, '--enums'));
  mesa.python(mesa.path('src/compiler/builtin_types_h.py'), join(work, 'builtin_types.h'));
  for (const name of ['nir_intrinsics', 'nir_intrinsics_indices'])
    mesa.python(nir(`${name}_h.py`), '--out', join(work, `${name}.h`));
  save('nir_opcodes.h', mesa.python(nir('nir_opcodes_h.py')));
  const sources = [
    save('opcodes.c', mesa.python(nir('nir_opcodes_c.py'))),
    save('folder.c', forOperations('nir_constant_expressions.py')),
  ];

  const includes = [work, ...['include', 'src', 'src/compiler', NIR_FOLDER].map((folder) => mesa.path(folder))];
  const flags = [...DEFINES.map((name) => `-D${name}`), ...includes.map((folder) => `-I${folder}`)];
  const folder = join(work, 'fold');
  // Optimising drops the unused helpers, which would not link.
  execFileSync('cc', ['-w', '-O1', ...flags, DRIVER, ...sources, '-lm', '-o', folder], { stdio: 'inherit' });
  return folder;
}

const program = new Command('nir-folds')
  .argument('<mesa>', "Mesa's source tree", MesaTree.at)
  .option('--output <file>', 'where to write', TABLE)
  .parse();
const [mesa] = program.processedArgs as [MesaTree];
const [heading, ...rows] = readFileSync(TABLE, 'utf8').trim().split('\n');
const questions = rows.map((row) => row.split('\t').slice(0, 3));

const work = mkdtempSync(join(tmpdir(), 'irlens-folds-'));
try {
  const folder = buildFolder(mesa, [...new Set(questions.map(([operation]) => operation))], work);
  const input = questions.map((question) => `${question.join(' ')}\n`).join('');
  const results = execFileSync(folder, { input, encoding: 'utf8' }).trim().split('\n');
  if (results.length !== rows.length) throw new Error(`Row ${results.length + 1} of ${TABLE} cannot be read`);
  const answered = questions.map((question, at) => [...question, results[at]].join('\t'));
  writeFileSync(program.opts<{ output: string }>().output, `${[heading, ...answered].join('\n')}\n`);
  const changed = answered.filter((row, at) => row !== rows[at]).length;
  console.log(`Mesa ${mesa.release}: ${changed} of ${rows.length} results differ from those that the table had`);
} finally {
  rmSync(work, { recursive: true });
}
