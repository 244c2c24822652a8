import { NO_CONFIGURATION } from '../ide/configuration';
import { Source } from '../ide/source';
import type { Options } from '../rewrite/options';
import { FileError } from './failure';
import { readBytes } from './files';
import { SavedText } from './saved-text';

/** What every command is told about its input. */
export interface Reading {
  readonly flags: Partial<Options>;
  readonly dialect: string | undefined;
}

export function openFile(path: string, { flags, dialect }: Reading): { source: Source; saved: SavedText } {
  const saved = new SavedText(readBytes(path));
  const source = new Source(saved.text, { id: dialect, path }, { ...NO_CONFIGURATION, flags });
  if (source.refusal) throw new FileError(source.refusal);
  saved.refuseLookalikeNames();
  return { source, saved };
}
