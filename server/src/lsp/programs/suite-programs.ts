import { realpath } from 'node:fs/promises';
import { delimiter, dirname } from 'node:path';
import { buildLitFor, litIn } from './checkout';
import { Refusal } from './process';
import type { Toolchain } from './toolchain';

/** The programs for the tests of one suite. */
export interface SuitePrograms {
  readonly lit: string | undefined;
  /** Holds LLVM's programs under their plain names. */
  readonly bin: string | undefined;
  /** It is the user's choice or the checkout's own build, and so comes before the PATH. */
  readonly isPreferred: boolean;
  /** `lit` is that of a build. */
  readonly isBuilt: boolean;
}

export async function programsFor(suite: string | undefined, toolchain: Toolchain): Promise<SuitePrograms> {
  const opt = await toolchain.find('opt');
  const bin = opt && dirname(await realpath(opt));
  const chosenLit = toolchain.isChosen && opt ? litIn(dirname(opt)) : undefined;
  const buildLit = chosenLit ?? (suite && (await buildLitFor(suite)));
  if (buildLit)
    return { lit: buildLit, bin: toolchain.isChosen ? bin : dirname(buildLit), isPreferred: true, isBuilt: true };
  const lit = (await toolchain.find('llvm-lit')) ?? (await toolchain.find('lit'));
  return { lit, bin, isPreferred: toolchain.isChosen, isBuilt: false };
}

export function environmentWith({ bin, isPreferred }: Pick<SuitePrograms, 'bin' | 'isPreferred'>): NodeJS.ProcessEnv {
  const folders = isPreferred ? [bin, process.env.PATH] : [process.env.PATH, bin];
  return { ...process.env, PATH: folders.filter(Boolean).join(delimiter) };
}

export async function pythonOf(toolchain: Toolchain, script: string): Promise<string> {
  const python = (await toolchain.find('python3')) ?? (await toolchain.find('python'));
  if (!python) throw new Refusal(`${script} needs python3, which is not on the PATH`);
  return python;
}
