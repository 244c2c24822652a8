import type { OpenDocument } from './open-document';
import { Refusal } from './programs/process';
import { findToolchain, type Toolchain } from './programs/toolchain';
import type { Workspace } from './workspace';

/** An editor with no notion of trust sends no `trusted`, and its user's command is the consent. */
export function requireTrust({ settings: { trusted } }: Workspace, programs: string): void {
  if (!(trusted === undefined || trusted === true))
    throw new Refusal(`irlens starts programs only in a trusted workspace. Trust this one to run ${programs}`);
}

/** The one way to LLVM's programs. */
export function toolchainFor(workspace: Workspace, document?: OpenDocument): Promise<Toolchain> {
  const { settings } = workspace;
  requireTrust(workspace, "LLVM's tools");
  return findToolchain({
    llvmPath: typeof settings.llvmPath === 'string' ? settings.llvmPath.trim() : '',
    release: (document?.source.options.llvmVersion as number | 'auto') ?? (Number(settings.llvmVersion) || 'auto'),
    searchPath: process.env.PATH ?? '',
  });
}

/** What to tell the user of a `Refusal`. Any other error goes on. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}
