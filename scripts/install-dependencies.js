// Plain JavaScript, as it runs before there is anything to run TypeScript with.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

if (Object.keys(devDependencies).some((name) => !existsSync(`node_modules/${name}`))) {
  // `npm install --global git+URL` and `npm pack --dry-run` leak their flags into this step, which would then install nothing.
  const flags = '--global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
