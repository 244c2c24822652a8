import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { CancellationToken } from 'vscode-languageserver';
import { LARGEST_FILE, TOO_LARGE } from '../../ide/source';
import { outputOf } from '../programs/complaint';
import { Refusal } from '../programs/process';

const GIT_LIMITS = { seconds: 30, characters: LARGEST_FILE };

function unreadable({ code, message }: NodeJS.ErrnoException): never {
  throw new Refusal(code === 'ENOENT' ? 'The file is not on disk' : `The saved file cannot be read: ${message}`);
}

export async function savedText(path: string): Promise<string> {
  if ((await stat(path).catch(unreadable)).size > LARGEST_FILE) throw new Refusal(TOO_LARGE);
  return legacyHookDecode(await readFile(path).catch(unreadable));
}

/** As it is stored, so that no filter of the repository runs. */
export async function committedText(path: string, token: CancellationToken): Promise<string> {
  const file = await realpath(path).catch(unreadable);
  const args = ['-C', dirname(file), 'cat-file', 'blob', `HEAD:./${basename(file)}`];
  return outputOf({ program: 'git', args, limits: GIT_LIMITS, token });
}
