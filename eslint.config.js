import js from '@eslint/js';
import typescript from 'typescript-eslint';

/** The layers of the server, lowest first. A layer imports only from those before it. */
const LAYERS = [
  ['text', 'range', 'collections'],
  ['syntax', 'analysis', 'rewrite'],
  ['range-rules'],
  ['dialects'],
  ['ide'],
  ['lsp', 'cli'],
];
const DIALECTS = ['llvm', 'nir', 'ryujit'];

const forbid = (regex, message) => ({ regex, message });
const folders = (names) => `^(\\.\\./)+(${names.join('|')})/`;

function importsOf(folder, level) {
  const above = LAYERS.slice(level + 1).flat();
  const patterns = above.length ? [forbid(folders(above), 'Imports point down the layers.')] : [];
  if (above.length) patterns.push(forbid('^node:(fs|child_process|os|process)', 'Only the adapters do I/O.'));
  if (folder !== 'lsp') patterns.push(forbid('^vscode', 'Protocol types stay in lsp/.'));
  if (folder !== 'syntax') patterns.push(forbid('^ohm-js', 'Ohm stays in syntax/.'));
  if (folder === 'dialects') patterns.push(forbid(folders(DIALECTS), 'No dialect imports another.'));
  if (folder === 'ide') patterns.push(forbid(`dialects/(${DIALECTS.join('|')})/`, 'Features see only dialect.ts.'));
  return { files: [`server/src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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
  LAYERS.flatMap((layer, level) => layer.map((folder) => importsOf(folder, level))),
);
