import { copyFileSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { licensesOf } from './licenses';
import { projectSchema } from './project-schema';

const common = { bundle: true, metafile: true, logLevel: 'warning' } satisfies BuildOptions;
const forNode = { ...common, platform: 'node', target: 'node20', format: 'cjs' } satisfies BuildOptions;

/** Z3's loader starts threads from its own file, so it does not survive bundling. */
const z3BesideBundle: Plugin = {
  name: 'z3-beside-bundle',
  setup: (bundler) => bundler.onResolve({ filter: /z3-built$/ }, () => ({ path: './z3-built.cjs', external: true })),
};

const bundles = await Promise.all([
  // Not minified, so that a stack trace in a bug report can be read.
  build({ ...forNode, entryPoints: ['server/src/main.ts'], outfile: 'dist/irlens.cjs' }),
  build({
    ...forNode,
    entryPoints: ['server/src/solver/main.ts'],
    outfile: 'dist/solver.cjs',
    plugins: [z3BesideBundle],
  }),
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

copyFileSync('node_modules/z3-solver/build/z3-built.js', 'dist/z3-built.cjs');
copyFileSync('node_modules/z3-solver/build/z3-built.wasm', 'dist/z3-built.wasm');
writeFileSync('dist/irlens.schema.json', `${JSON.stringify(projectSchema(), null, 2)}\n`);
writeFileSync(
  'dist/third-party-licenses.txt',
  licensesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
