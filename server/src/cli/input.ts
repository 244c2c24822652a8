import { NO_CONFIGURATION } from '../ide/configuration';
import { Source } from '../ide/source';
import type { Options } from '../rewrite/options';
import { FileError, readText, type Decoded } from './files';

export const Exit = { clean: 0, errors: 1, failed: 2 } as const;

/** What every command is told about its input. */
export interface Reading {
  readonly flags: Partial<Options>;
  readonly dialect: string | undefined;
}

export function openFile(path: string, { flags, dialect }: Reading): { source: Source; encode: Decoded['encode'] } {
  const { text, encode } = readText(path);
  const source = new Source(text, { id: dialect, path }, { ...NO_CONFIGURATION, flags });
  if (source.refusal) throw new FileError(source.refusal);
  return { source, encode };
}

/** Why a file could not be dealt with, in one line. `IRLENS_DEBUG=1` adds the stack of a fault in irlens itself. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  const detail = error instanceof Error ? (process.env.IRLENS_DEBUG ? error.stack : error.message) : String(error);
  return `A fault in irlens, not in the file: ${detail}`;
}
