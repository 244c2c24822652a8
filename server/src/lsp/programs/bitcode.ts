import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { llvm } from '../../dialects/llvm';
import { LARGEST_FILE } from '../../ide/source';
import { outputOf } from './complaint';
import { withoutSymbolizer } from './opt-run';
import { Refusal } from './process';
import { findToolchain, type Preferences, type Toolchain } from './toolchain';

const LIMITS = { seconds: 60, characters: LARGEST_FILE };
const MAGIC_LENGTH = 4;

async function beginningOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(MAGIC_LENGTH), 0, MAGIC_LENGTH, 0).finally(() => file.close());
  return buffer.toString('latin1');
}

/** The text of a bitcode file. Nothing for any other file, and for one that cannot be read. */
export async function disassemble(
  path: string,
  toolchain: () => Promise<Toolchain>,
  token?: CancellationToken,
): Promise<string | undefined> {
  const refusal = llvm.refusalOf!(await beginningOf(path).catch(() => ''));
  if (!refusal) return undefined;
  const program = await (await toolchain()).find('llvm-dis');
  if (!program) throw new Refusal(refusal);
  const text = await outputOf({
    program,
    args: [resolve(path), '-o', '-'],
    env: withoutSymbolizer(),
    limits: LIMITS,
    token,
  });
  if (!text) throw new Refusal('This bitcode holds no module');
  return text;
}

/** The same for the command line, which has only the PATH, with the reason in place of a failure. */
export async function disassembleFromPath(
  path: string,
  release: Preferences['release'],
): Promise<[text: string, complaint: string | undefined] | undefined> {
  const toolchain = (): Promise<Toolchain> =>
    findToolchain({ llvmPath: '', release, searchPath: process.env.PATH ?? '' });
  try {
    const text = await disassemble(path, toolchain);
    return text === undefined ? undefined : [text, undefined];
  } catch (error) {
    if (error instanceof Refusal) return ['', error.message];
    throw error;
  }
}
