import { getSystemErrorMap } from 'node:util';

export const Exit = { clean: 0, errors: 1, failed: 2, undecided: 3 } as const;

/** A file that cannot be read or written. Its message gives the cause, without the path. */
export class FileError extends Error {}

/** Why a file could not be dealt with, in one line. `IRLENS_DEBUG=1` adds the stack of a fault in irlens itself. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  const detail = error instanceof Error ? (process.env.IRLENS_DEBUG ? error.stack : error.message) : String(error);
  return `A fault in irlens, not in the file: ${detail}`;
}

/** Gives the errors of the operating system in plain words. */
export function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new FileError(cause[0].toUpperCase() + cause.slice(1)) : error;
  }
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException).code ?? '');
