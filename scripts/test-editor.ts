// Tests the packaged extension in VS Code: first through the extension API, then with the keyboard and the mouse.
// The argument `api` or `ui` runs only that part, and a second one, such as `graph`, only that file of it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runTests, runVSCodeCommand } from '@vscode/test-electron';
import { build } from 'esbuild';
import { VSIX } from './artifacts';
import { CODE_SERVER_PREFIX } from './editor/code-server';

const SCRATCH = resolve('.vscode-test', 'suite');
const [part, file = '*'] = process.argv.slice(2);

function makeWorkspace(): string {
  const folder = join(SCRATCH, 'workspace');
  cpSync('examples', folder, { recursive: true });
  cpSync(join('examples', 'cuda-rotate.ll'), join(folder, 'claimed.ll'));
  cpSync(join('test', 'support', 'needs-solver.ll'), join(folder, 'needs-solver.ll'));
  mkdirSync(join(folder, '.vscode'));
  // Which of two extensions gets `.ll` depends on their order, so the workspace decides.
  const settings = { 'files.associations': { '*.ll': 'llvm', 'claimed.ll': 'llvm-ir' } };
  writeFileSync(join(folder, '.vscode', 'settings.json'), JSON.stringify(settings));
  return folder;
}

async function buildSuite(): Promise<string> {
  await build({
    entryPoints: ['test/editor/api/index.ts', `test/editor/api/${file}.test.ts`],
    outdir: SCRATCH,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  return join(SCRATCH, 'index.cjs');
}

async function buildStandIn(): Promise<string> {
  const outfile = join(SCRATCH, 'stand-in.mjs');
  await build({
    entryPoints: ['scripts/editor/stand-in.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  return outfile;
}

async function passesThroughApi(): Promise<boolean> {
  rmSync(SCRATCH, { recursive: true, force: true });
  if (!CODE_SERVER_PREFIX) await runVSCodeCommand(['--install-extension', VSIX, '--force']);
  const run = runTests({
    vscodeExecutablePath: CODE_SERVER_PREFIX && (await buildStandIn()),
    extensionDevelopmentPath: resolve('test', 'editor', 'other-extension'),
    extensionTestsPath: await buildSuite(),
    launchArgs: [makeWorkspace()],
  });
  return run.then(
    () => true,
    (error) => (console.error(error.message), false),
  );
}

function passesThroughBrowser(): boolean {
  if (!CODE_SERVER_PREFIX) {
    console.log('skipped, as CODE_SERVER_PREFIX is not set: the tests that use the keyboard and the mouse');
    return true;
  }
  const args = [
    'node_modules/mocha/bin/mocha.js',
    '--config',
    'test/slow.mocharc.json',
    `test/editor/ui/${file}.test.ts`,
  ];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

const results = [part === 'ui' || (await passesThroughApi()), part === 'api' || passesThroughBrowser()];
process.exitCode = results.every(Boolean) ? 0 : 1;
