// Shows the main job in the terminal, then in VS Code.
import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import colors from 'picocolors';
import { COMMAND, VSIX } from './artifacts';

const EXAMPLE = join('examples', 'cuda-rotate.ll');

function demonstrate(heading: string, ...args: string[]): void {
  console.log(`\n${colors.bold(heading)}\n${colors.dim(`$ irlens ${args.join(' ')}`)}\n`);
  const { status } = spawnSync(process.execPath, [COMMAND, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function openInVsCode(): boolean {
  // On Windows `code` is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const args = [`--extensionDevelopmentPath=${process.cwd()}`, 'examples', EXAMPLE];
  return spawnSync('code', shell ? args.map((arg) => `"${arg}"`) : args, { shell, stdio: 'ignore' }).status === 0;
}

demonstrate('Findings', 'check', EXAMPLE);
demonstrate('Ranges', 'ranges', EXAMPLE);
demonstrate('After all passes', 'rewrite', '--diff', EXAMPLE);

const vsix = relative('.', VSIX);
console.log(`\n${colors.bold('In the editor')}`);
if (openInVsCode()) {
  console.log(`VS Code is opening ${EXAMPLE} with the extension loaded. To keep it: code --install-extension ${vsix}`);
} else {
  console.log(
    `Could not start \`code\` from the PATH. In VS Code, run "Extensions: Install from VSIX..." and choose ${vsix},`,
  );
  console.log(`or run: code --install-extension ${vsix}\nThen open ${EXAMPLE}.`);
}
