/** What the solver's process is sent. It replies with an `Answer`, and first of all with `READY`. */
export interface Request {
  readonly text: string;
  readonly milliseconds: number;
}

export const READY = 'ready';
export const MOST_MEGABYTES = 1500;
