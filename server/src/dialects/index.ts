import type { Dialect } from './dialect';
import { llvm } from './llvm';
import { nir } from './nir';
import { ryujit } from './ryujit';

/** In the order in which they are asked to recognise a text. LLVM IR is last, and takes what no other does. */
export const DIALECTS: readonly Dialect[] = [ryujit, nir, llvm];

export interface DialectClues {
  /** A language id; one that irlens does not know is ignored. */
  readonly id?: string;
  readonly path?: string;
}

export const dialectFor = (text: string, { id, path }: DialectClues): Dialect =>
  DIALECTS.find((dialect) => dialect.id === id) ??
  DIALECTS.find((dialect) => path?.toLowerCase().endsWith(dialect.extension)) ??
  DIALECTS.find((dialect) => dialect.recognises(text)) ??
  llvm;
