// What the scripts that run the built command over a folder have in common.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { COMMAND } from './artifacts';

/** The paths from the folder, in order. Ends the program if there are none. */
export function llvmFilesIn(program: Command, folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) program.error(`${folder} is not a folder`);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ll'));
  if (!names.length) program.error(`${folder} has no .ll files`);
  return names.sort();
}

export function requireBuild(program: Command): void {
  if (!existsSync(COMMAND)) program.error('irlens is not built: run `npm run build`');
}

export function requireInstalled(program: Command, tool: string): void {
  if (spawnSync(tool, ['--version']).error) program.error(`${tool} is not installed`);
}
