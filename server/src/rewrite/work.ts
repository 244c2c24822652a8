/** A long computation that can be paused. It yields how far it has come, from 0 to 1. */
export type Work<T> = Generator<number, T, void>;

/** Runs work to its end without pausing. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
