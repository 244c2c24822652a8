import { NO_CONFIGURATION } from '../ide/configuration';
import { Source } from '../ide/source';
import type { Options } from '../rewrite/options';
import type { Decoded } from './encoding';
import { FileError } from './failure';
import { readText } from './files';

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
