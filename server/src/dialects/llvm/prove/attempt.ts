/** One try at a verdict, under one set of limits. */
import { and, any, constant, FALSE, not, termsMade, TooLarge, withinTerms } from '../../../smt/build';
import type { Model } from '../../../smt/model';
import { Undecided, unlessOutOfTime, type Search } from '../../../smt/search';
import type { Term } from '../../../smt/term';
import { plural } from '../../../text/wording';
import type { Proof, Side } from '../../proof';
import { inputsReceivedBy } from './boundary';
import { replaced } from './choices';
import { execute, type Limits } from './execution';
import { explain } from './explain';
import { Observations } from './observations';
import type { GapKind } from './record';
import { Refinement } from './refinement';
import type { Run } from './run';
import { shrunk } from './shrink';
import type { World } from './world';

export type Finding = Omit<Proof, 'warnings'>;

const MOST_TERMS = 250_000;
const MILLISECONDS_BETWEEN_PAUSES = 15;
const MILLISECONDS_FOR_A_WARNING = 1000;

/** Lets other work in now and then, so that a server goes on answering. */
async function paced<T>(work: Generator<void, T>, search: Search): Promise<T> {
  let [termsLeft, pause] = [MOST_TERMS, Date.now() + MILLISECONDS_BETWEEN_PAUSES];
  for (;;) {
    const before = termsMade();
    const next = withinTerms(termsLeft, () => work.next());
    if (next.done) return next.value;
    termsLeft -= termsMade() - before;
    if (Date.now() < pause) continue;
    await new Promise((resume) => setTimeout(resume));
    search.checkTime();
    pause = Date.now() + MILLISECONDS_BETWEEN_PAUSES;
  }
}

/** Most uses of an undef argument make the source undefined, which one fixed reading shows sooner than a search. */
function takesUndefSafely(source: Run): Term {
  const hasUndef = any(inputsReceivedBy(source, true).map(({ isUndef }) => isUndef));
  const [isUndefined] = replaced([source.isUndefined], ({ bits }) => constant(bits, -1));
  return and(hasUndef, not(isUndefined));
}

export class Attempt {
  private takesUndef: Term | undefined;

  private constructor(
    private readonly refinement: Refinement,
    private readonly limits: Limits,
    private readonly search: Search,
  ) {}

  /** Like the methods, it throws `Undecided` or `TooLarge`. */
  static async start(world: World, limits: Limits, search: Search): Promise<Attempt> {
    const runOf = (side: Side): Promise<Run> => paced(execute(world, side, limits), search);
    const runs = { source: await runOf('source'), target: await runOf('target') };
    const observations = new Observations(runs);
    await paced(observations.compare(), search);
    return new Attempt(
      withinTerms(MOST_TERMS, () => new Refinement(runs, observations)),
      limits,
      search,
    );
  }

  /** If the target reads each undef once, that is like some other argument, which the source can then take it for. */
  get addsNothingToPlainArguments(): boolean {
    const { source, target } = this.refinement.runs;
    return target.choices.readsUndefOnce && !source.choices.frozenOnes.size;
  }

  async isSourceAlwaysUndefined(): Promise<boolean> {
    const { refinement, search } = this;
    if (refinement.runs.source.isUndefined === FALSE) return false;
    const defined = search.within(MILLISECONDS_FOR_A_WARNING).find(refinement.ask(refinement.isDefined));
    return !(await defined.catch(
      (error: unknown) => error instanceof Undecided || error instanceof TooLarge || Promise.reject(error),
    ));
  }

  async verdict(): Promise<Finding> {
    const { refinement, search } = this;
    const { isUnproved, isWrong } = refinement;
    const isExact = isUnproved === isWrong;
    // With no time for the solver, a search only tries a few inputs.
    const tried = isExact ? undefined : await unlessOutOfTime(this.find(isWrong, search.within(0)), undefined);
    const obstacle = tried ?? (await this.find(isUnproved));
    if (!obstacle) return this.confirmed();
    const wrong = isExact || tried ? obstacle : await unlessOutOfTime(this.find(isWrong), undefined);
    if (wrong) return (await this.explained(wrong, isWrong))[0];
    const reason = 'the answer depends on a choice of the source that is not modelled';
    return (
      (await this.suspicion()) ??
      this.gapIn(obstacle, ['unmodelled', 'unproved', 'doubt', 'callee']) ?? { verdict: 'unknown', reason }
    );
  }

  private async explained(found: Model, formula: Term): Promise<[Finding, Model]> {
    const { refinement, search } = this;
    const { withUndef } = this.limits;
    const model = await shrunk(
      found,
      refinement.ask(this.narrowed(formula)),
      refinement.runs.source,
      withUndef,
      search,
    );
    return [explain(refinement, model, withUndef), model];
  }

  /** A counter-example that only the code of a callee could rule out. */
  private async suspicion(): Promise<Finding | undefined> {
    const { isWrong, isWrongForSomeCallee: formula, gaps } = this.refinement;
    const found = formula === isWrong ? undefined : await unlessOutOfTime(this.find(formula), undefined);
    if (!found) return undefined;
    const [finding, model] = await this.explained(found, formula);
    const valueOf = model.evaluator();
    const { what } =
      gaps.find(({ kind, when }) => kind === 'callee' && valueOf(when)) ?? gaps.find(({ kind }) => kind === 'callee')!;
    return {
      ...finding,
      verdict: 'unknown',
      reason: `${finding.reason}; but this may depend on ${what}, which is not modelled`,
    };
  }

  /** No difference was found. That is a proof unless a loop was cut short, or a choice was made too late. */
  private async confirmed(): Promise<Finding> {
    const { refinement, limits } = this;
    const cut = refinement.meets('loop');
    if (cut !== FALSE) {
      const hasChoices = refinement.runs.source.choices.kinOf.size > 0;
      const longer = this.find(
        hasChoices ? refinement.isUnprovedOrCut : and(refinement.isDefined, cut),
        this.search.within(this.search.millisecondsLeft / 4),
      );
      const { side, at } = refinement.gaps.find(({ kind }) => kind === 'loop')!;
      const reason = `no difference while each loop goes round at most ${plural(limits.unroll, 'time')}`;
      if (await unlessOutOfTime<Model | true | undefined>(longer, true))
        return { verdict: 'bounded', reason, place: { side, at } };
    }
    if (
      refinement.observations.earlyChoices.size &&
      (await this.find(refinement.withEarlyChoicesMade(refinement.isUnprovedOrCut)))
    )
      return {
        verdict: 'unknown',
        reason: "the answer depends on when the source's `freeze` or undef takes its value, which is not modelled",
      };
    return { verdict: 'proved' };
  }

  private gapIn(model: Model, kinds: readonly GapKind[]): Finding | undefined {
    const valueOf = model.evaluator();
    // One that rests on an undef may hold for another reading than the model's.
    const [gap = this.refinement.gaps.find(({ when }) => when.isUnstable)] = kinds.flatMap(
      (kind) => this.refinement.gaps.find((each) => each.kind === kind && valueOf(each.when)) ?? [],
    );
    if (!gap) return undefined;
    const reason =
      gap.kind === 'unmodelled'
        ? `${gap.what} is not modelled`
        : `the answer depends on ${gap.what}, which is not modelled`;
    return { verdict: 'unknown', reason, place: { side: gap.side, at: gap.at } };
  }

  /** Arguments without undef have had a try of their own. */
  private narrowed(formula: Term): Term {
    if (!this.limits.withUndef) return formula;
    return and((this.takesUndef ??= takesUndefSafely(this.refinement.runs.source)), formula);
  }

  private find(formula: Term, search: Search = this.search): Promise<Model | undefined> {
    return search.find(this.refinement.ask(this.narrowed(formula)));
  }
}
