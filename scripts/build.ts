import { writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { licensesOf } from './licenses';

const common = { bundle: true, metafile: true, logLevel: 'warning' } satisfies BuildOptions;
const forNode = { ...common, platform: 'node', target: 'node20', format: 'cjs' } satisfies BuildOptions;

const bundles = await Promise.all([
  // Not minified, so that a stack trace in a bug report can be read.
  build({ ...forNode, entryPoints: ['server/src/main.ts'], outfile: 'dist/irlens.cjs' }),
  build({
    ...forNode,
    entryPoints: ['client/src/extension.ts'],
    outfile: 'dist/extension.cjs',
    external: ['vscode'],
    minify: true,
  }),
  build({
    ...common,
    entryPoints: ['client/webview/main.ts'],
    outfile: 'dist/graph.js',
    target: 'es2022',
    minify: true,
  }),
]);

writeFileSync(
  'dist/third-party-licenses.txt',
  licensesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
