import js from '@eslint/js';
import typescript from 'typescript-eslint';

/** The layers of the server, lowest first. A layer imports only from those before it. */
const LAYERS = [
  ['text', 'range', 'collections'],
  ['syntax', 'analysis', 'rewrite', 'smt'],
  ['range-rules'],
  ['dialects'],
  ['ide'],
  ['disk', 'solver'],
  ['lsp', 'cli'],
];
const DIALECTS = ['llvm', 'nir', 'ryujit'];

/** The same inside the LLVM dialect. Its files at the top, which wire these together, come last. */
const LLVM_LAYERS = [
  ['syntax', 'vocabulary'],
  ['model'],
  ['read', 'intrinsics', 'targets'],
  ['module'],
  ['semantics'],
  ['verify', 'ranges', 'edits'],
  ['editor', 'rules', 'port', 'prove'],
];

const forbid = (regex, message) => ({ regex, message });
const folders = (names) => `^(\\.\\./)+(${names.join('|')})/`;

function forbiddenIn(folder) {
  const level = LAYERS.findIndex((layer) => layer.includes(folder));
  const above = LAYERS.slice(level + 1).flat();
  const patterns = above.length ? [forbid(folders(above), 'Imports point down the layers.')] : [];
  if (above.includes('disk')) patterns.push(forbid('^node:', 'Only the adapters and disk/ use Node.'));
  if (folder !== 'lsp') patterns.push(forbid('^vscode', 'Protocol types stay in lsp/.'));
  if (folder !== 'syntax') patterns.push(forbid('^ohm-js', 'Ohm stays in syntax/.'));
  if (folder === 'dialects') patterns.push(forbid(folders(DIALECTS), 'No dialect imports another.'));
  if (folder === 'ide') patterns.push(forbid(`dialects/(${DIALECTS.join('|')})/`, 'Features see only dialect.ts.'));
  return patterns;
}

const restricted = (folder, patterns) => ({
  files: [`server/src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function llvmImportsOf(folder, level) {
  const above = [...LLVM_LAYERS.slice(level + 1).flat(), 'document', 'unit'];
  const upward = forbid(`^(\\.\\./)+(${above.join('|')})(/|$)`, "Imports point down the dialect's layers.");
  return restricted(`dialects/llvm/${folder}`, [...forbiddenIn('dialects'), upward]);
}

const ARROW_IN_FIELD = {
  selector: 'PropertyDefinition > ArrowFunctionExpression',
  message: 'V8 puts this in the old generation, where it keeps all that it can reach alive. Bind a method.',
};

export default typescript.config(
  { ignores: ['dist', '.vscode-test', '**/*.generated.*'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{server,client,scripts}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['client/**/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [forbid('server/src/(?!lsp/protocol$)', 'The client knows only the protocol.')] },
      ],
    },
  },
  LAYERS.flat().map((folder) => restricted(folder, forbiddenIn(folder))),
  LLVM_LAYERS.flatMap((layer, level) => layer.map((folder) => llvmImportsOf(folder, level))),
  { files: ['server/src/{analysis,dialects}/**'], rules: { 'no-restricted-syntax': ['error', ARROW_IN_FIELD] } },
  {
    files: ['server/src/dialects/llvm/{ranges,rules}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ARROW_IN_FIELD,
        {
          selector: ':matches(MemberExpression > .property, ObjectPattern > Property > .key)[name=/^(opcode|flags)$/]',
          message: 'Ranges and rules read a Meaning, not opcodes or flags.',
        },
      ],
    },
  },
);
