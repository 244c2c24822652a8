/** The time for one pair, and how many times a loop may go round. */
export const DEFAULT_SECONDS = 10;
export const MOST_SECONDS = 86_400;
export const DEFAULT_UNROLL = 16;
export const MOST_UNROLL = 4096;

export interface ProofLimits {
  readonly milliseconds: number;
  readonly unroll: number;
}

export const DEFAULT_LIMITS: ProofLimits = { milliseconds: DEFAULT_SECONDS * 1000, unroll: DEFAULT_UNROLL };

/** Those that an editor's settings, or a project's, give. A wrong value is left out and passed to `complain`. */
export function readProofLimits(
  settings: Readonly<Record<string, unknown>>,
  complain?: (message: string) => void,
  prefix: string = 'irlens.',
): Partial<ProofLimits> {
  function read(key: string, takes: string, fits: (value: number) => boolean): number | undefined {
    const value = settings[key] ?? undefined;
    if (value === undefined || (typeof value === 'number' && fits(value))) return value;
    return void complain?.(`${prefix}${key} takes ${takes}, not ${JSON.stringify(value)}`);
  }
  const isTime = (value: number): boolean => value > 0 && value <= MOST_SECONDS;
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= MOST_UNROLL;
  const seconds = read('proofTimeout', `seconds, above 0 and up to ${MOST_SECONDS}`, isTime);
  const unroll = read('proofUnroll', `a whole number from 0 to ${MOST_UNROLL}`, isCount);
  return { ...(seconds !== undefined && { milliseconds: seconds * 1000 }), ...(unroll !== undefined && { unroll }) };
}
