/**
 * Finds values that make a formula true whatever its universal variables are. Solvers are weak at this, so it guesses
 * terms for the universal ones, and learns a better guess from each candidate that fails.
 */
import { groupBy } from '../collections/groups';
import { all, and, any, constant, eq, FALSE, isConstant, substitute, TooLarge, TRUE, not, withinTerms } from './build';
import type { Model } from './model';
import { queryFor } from './smt-lib';
import type { Solver } from './solver';
import { partsOf, type Term } from './term';
import { bitsIn, tryValues, valuesAt } from './trial';

/** The search ended without an answer. With no message, its time ran out. */
export class Undecided extends Error {}

export interface Question {
  readonly formula: Term;
  readonly universal: ReadonlySet<Term>;
  /** Terms without universal variables that one of those may well have to equal. */
  readonly hints: readonly Term[];
  /** Parts of the formula that are worth asking about one by one, if it is large. */
  readonly cases: readonly Term[];
}

/** Up to so many bits of universal variables, every value is put in. */
const FEW_BITS = 4;
const LARGE = 1500;
const MOST_TERMS = 80_000;
const ROUNDS_BEFORE_QUANTIFIER = 6;
const MOST_CANDIDATES = 24;

type Guess = ReadonlyMap<Term, Term>;

export class Search {
  constructor(
    private readonly solver: Solver,
    /** As `Date.now` counts. */
    private readonly deadline: number,
    private readonly signal?: AbortSignal,
  ) {}

  get millisecondsLeft(): number {
    return this.deadline - Date.now();
  }

  /** A search that ends sooner. */
  within(milliseconds: number): Search {
    return new Search(this.solver, Math.min(this.deadline, Date.now() + milliseconds), this.signal);
  }

  checkTime(): void {
    if (this.signal?.aborted) throw new Undecided('it was cancelled');
    if (this.millisecondsLeft <= 0) throw new Undecided();
  }

  /** The evaluator has confirmed any model that this gives. Throws `Undecided`. */
  async satisfy(formula: Term): Promise<Model | undefined> {
    const tried = tryValues(formula);
    if (tried) return tried === 'none' ? undefined : tried;
    const model = await this.ask(formula);
    if (model && !model.evaluator()(formula)) throw new Undecided("the solver's answer did not hold when replayed");
    return model;
  }

  /** Throws `Undecided` or `TooLarge`. */
  async find({ formula, universal, hints, cases }: Question): Promise<Model | undefined> {
    const parts = partsOf([formula]);
    if (parts.length > MOST_TERMS) throw new TooLarge();
    const variables = parts.filter(({ operator }) => operator === 'variable');
    const open = variables.filter((each) => universal.has(each));
    if (!open.length) return this.satisfyByCases(formula, parts.length > LARGE ? cases : []);
    const instanceOf = (guess: Guess): Term =>
      withinTerms(MOST_TERMS, () => substitute([formula], (term) => guess.get(term))[0]);
    const others = variables.filter((each) => !universal.has(each));
    const guesser = new Guesser(open, others, hints);
    let instances = instanceOf(guesser.likeForLike());
    for (let round = 0; ; round++) {
      let candidate = await this.satisfy(instances);
      if (candidate && round === ROUNDS_BEFORE_QUANTIFIER) {
        const quantified = this.within(this.millisecondsLeft / 2).ask(and(instances, formula), new Set(open));
        candidate = await unlessOutOfTime(quantified, candidate);
      }
      if (!candidate) return undefined;
      const escape = not(candidate.fix(formula, universal));
      const anyEscape = await this.satisfy(escape);
      if (!anyEscape) return candidate;
      this.checkTime();
      const valueOf = candidate.evaluator();
      const likely = and(escape, guesser.amongCandidates(valueOf));
      const guesses =
        bitsIn(open) <= FEW_BITS
          ? guesser.everyValue()
          : [guesser.generalised(likely === escape ? anyEscape : ((await this.satisfy(likely)) ?? anyEscape), valueOf)];
      instances = all([instances, ...guesses.map(instanceOf)]);
    }
  }

  /** Whether a model makes the formula true, whatever its universal variables are. */
  async confirms({ formula, universal }: Question, model: Model): Promise<boolean> {
    return (
      !!model.evaluator()(formula) && !(universal.size && (await this.satisfy(not(model.fix(formula, universal)))))
    );
  }

  private async satisfyByCases(formula: Term, cases: readonly Term[]): Promise<Model | undefined> {
    let rest = formula;
    for (const each of cases) {
      const assuming = (truth: Term): Term => substitute([rest], (term) => (term === each ? truth : undefined))[0];
      const otherwise = isConstant(each) ? rest : assuming(FALSE);
      if (otherwise === rest) continue;
      const model = await this.satisfy(and(assuming(TRUE), each));
      if (model) return model;
      rest = and(otherwise, not(each));
    }
    return this.satisfy(rest);
  }

  private async ask(formula: Term, universal?: ReadonlySet<Term>): Promise<Model | undefined> {
    this.checkTime();
    const query = queryFor(formula, universal);
    const answer = await this.solver(query.text, this.millisecondsLeft);
    if (answer.kind === 'failed') throw new Undecided(answer.reason);
    if (answer.kind === 'undecided') throw new Undecided();
    return answer.kind === 'satisfiable' ? query.modelOf(answer.values) : undefined;
  }
}

export async function unlessOutOfTime<T>(work: Promise<T>, otherwise: T): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Undecided && !error.message) return otherwise;
    throw error;
  }
}

class Guesser {
  private readonly kin: ReadonlyMap<number, readonly Term[]>;
  private readonly terms: ReadonlyMap<number, readonly Term[]>;

  constructor(
    private readonly open: readonly Term[],
    others: readonly Term[],
    private readonly hints: readonly Term[],
  ) {
    this.kin = groupBy(others, ({ shape }) => shape);
    this.terms = groupBy(partsOf([...hints, ...others]).reverse(), ({ bits }) => bits);
  }

  /** Each variable as the one of its kin that has the same place in their order. */
  likeForLike(): Guess {
    const seen = new Map<number, number>();
    return new Map(
      this.open.map((each) => {
        const place = seen.get(each.shape) ?? 0;
        seen.set(each.shape, place + 1);
        const kin = this.candidatesFor(each);
        return [each, this.kin.get(each.shape)?.at(place) ?? kin.at(0) ?? constant(each.bits, 0)];
      }),
    );
  }

  everyValue(): Guess[] {
    return Array.from({ length: 2 ** bitsIn(this.open) }, (_, index) => {
      const values = valuesAt(index, this.open);
      return new Map(this.open.map((each, at) => [each, constant(each.bits, values[at])]));
    });
  }

  amongCandidates(valueOf: (term: Term) => bigint): Term {
    return all(
      this.open.map((each) => {
        const candidates = each.bits > FEW_BITS ? this.candidatesFor(each) : [];
        return candidates.length ? any(candidates.map((term) => eq(each, constant(each.bits, valueOf(term))))) : TRUE;
      }),
    );
  }

  /** Terms that have these values here, in the hope that they serve elsewhere too. */
  generalised(values: Model, valueOf: (term: Term) => bigint): Guess {
    return new Map(
      this.open.map((each) => {
        const value = values.get(each) ?? 0n;
        const wider = each.bits > FEW_BITS && value > 1n ? (this.terms.get(each.bits) ?? []) : [];
        const term = [...this.candidatesFor(each), ...wider].find((candidate) => valueOf(candidate) === value);
        return [each, term ?? constant(each.bits, value)];
      }),
    );
  }

  private candidatesFor({ shape, bits }: Term): Term[] {
    return [...(this.kin.get(shape) ?? []), ...this.hints.filter((hint) => hint.bits === bits)].slice(
      0,
      MOST_CANDIDATES,
    );
  }
}
