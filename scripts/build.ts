import { build, type BuildOptions } from 'esbuild';

const forNode: BuildOptions = { bundle: true, platform: 'node', target: 'node20', format: 'cjs', logLevel: 'warning' };

await build({ ...forNode, entryPoints: ['server/src/main.ts'], outfile: 'dist/irlens.cjs' });
