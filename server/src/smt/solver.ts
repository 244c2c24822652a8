export type Answer =
  | { readonly kind: 'satisfiable'; readonly values: Readonly<Record<string, string>> }
  | { readonly kind: 'unsatisfiable' }
  /** It ran out of time, or gave up. */
  | { readonly kind: 'undecided' }
  /** It crashed, ran out of memory, could not start, or was cancelled. Asking again is no use. */
  | { readonly kind: 'failed'; readonly reason: string };

/** Starts a query about bit-vectors and unknown functions, without floats or quantifiers. */
export const WITH_FUNCTIONS = '(set-logic QF_UFBV)';

/** Decides SMT-LIB text. It never rejects. */
export type Solver = (text: string, milliseconds: number) => Promise<Answer>;
