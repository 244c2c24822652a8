/** The seed and the number of runs of a random test. They are fixed, unless SEED and RUNS ask for a wider search. */
export const sampling = (runs, seed = 1) => ({
  seed: Number(process.env.SEED ?? seed),
  numRuns: Number(process.env.RUNS ?? runs),
});
