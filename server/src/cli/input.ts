import { NO_CONFIGURATION } from '../ide/configuration';
import { under } from '../ide/project';
import { Source } from '../ide/source';
import type { Options } from '../rewrite/options';
import { FileError } from './failure';
import { readBytes } from './files';
import { projectOf } from './projects';
import { SavedText } from './saved-text';

export type Reading = [text: string, complaint: string | undefined];

/** What every command is told about its input. */
export interface InputOptions {
  readonly flags: Partial<Options>;
  readonly dialect: string | undefined;
  /** Of the one bitcode file that is being read. */
  readonly disassembly?: Reading;
}

function sourceOf(text: string, complaint: string | undefined, path: string, { flags, dialect }: InputOptions): Source {
  const source = new Source(text, { id: dialect, path }, under(projectOf(path), { ...NO_CONFIGURATION, flags }));
  const refusal = source.refusal ?? complaint;
  if (refusal) throw new FileError(refusal);
  return source;
}

function readText(path: string): Reading {
  const saved = new SavedText(readBytes(path));
  return [saved.text, saved.complaintAboutNames()];
}

/** Lets go of the file's bytes before it is parsed. */
export const openFile = (path: string, inputOptions: InputOptions): Source =>
  sourceOf(...(inputOptions.disassembly ?? readText(path)), path, inputOptions);

export function openToRewrite(path: string, inputOptions: InputOptions): { source: Source; saved: SavedText } {
  if (projectOf(path)?.complaints.length) throw new FileError('It is not rewritten while its project file has a fault');
  const saved = new SavedText(readBytes(path));
  return { source: sourceOf(saved.text, saved.complaintAboutNames(), path, inputOptions), saved };
}
