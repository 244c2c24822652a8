export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

/** Why the server ended, in a line: the last error that it printed, or else how it exited. */
export function causeOfCrash(stderr: string, { code, signal }: Exit): string {
  if (stderr.includes('heap out of memory')) return 'it ran out of memory';
  if (signal) return `it was ended by ${signal}`;
  return stderr.match(/^\w*Error\b.*/gm)?.at(-1) ?? `it exited with status ${code}`;
}
