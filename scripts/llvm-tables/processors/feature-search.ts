/**
 * Finds the smallest sets of features with which something compiles, on a back end where a feature never takes anything
 * away. The answer is complete once each largest set that holds none of them has been seen to fail.
 */
import type { Features } from '../../../server/src/dialects/llvm/targets/features';
import { firstWhere } from './compiler';

/** With all that its members imply, in the order of the back end's list. */
export type FeatureSet = readonly string[];
type Test = (features: FeatureSet) => Promise<boolean>;

interface Answer {
  readonly enough: readonly FeatureSet[];
  readonly tooFew: readonly FeatureSet[];
}

const holds = (large: FeatureSet, small: FeatureSet): boolean => small.every((name) => large.includes(name));

export class FeatureSearch {
  /** The latest first: an intrinsic mostly needs what the one before it did, and to confirm that is cheap. */
  private answers: Answer[] = [];

  constructor(private readonly features: Features) {}

  /** Each set by the features that no other in it implies. */
  async smallestSets(test: Test): Promise<string[][]> {
    const seen: [FeatureSet, boolean][] = [];
    const noting: Test = async (set) => {
      const passes = await test(set);
      seen.push([set, passes]);
      return passes;
    };
    const isConfirmed = async ({ enough, tooFew }: Answer): Promise<boolean> =>
      seen.every(([set, passes]) => passes === enough.some((each) => holds(set, each))) &&
      !(await firstWhere(tooFew, noting)) &&
      !(await firstWhere(enough, async (set) => !(await noting(set))));
    const answer = (await firstWhere(this.answers, isConfirmed)) ?? (await this.search(test));
    this.answers = [answer, ...this.answers.filter((other) => other !== answer)];
    return answer.enough.map((set) => this.features.generatorsOf(set));
  }

  private async search(test: Test): Promise<Answer> {
    const enough: FeatureSet[] = [];
    let tooFew: FeatureSet[] = [this.features.names];
    for (let passing; (passing = await firstWhere(tooFew, test));) {
      const smallest = await this.shrunk(passing, passing, test);
      enough.push(smallest);
      const next = tooFew.flatMap((set) =>
        holds(set, smallest) ? this.features.generatorsOf(smallest).map((name) => this.without(set, [name])) : [set],
      );
      tooFew = next.filter(
        (set, at) => !next.some((other, place) => holds(other, set) && (other.length > set.length || place < at)),
      );
    }
    return { enough, tooFew };
  }

  /** Takes as many of the `candidates` from a set as it can spare, by halves. */
  private async shrunk(set: FeatureSet, candidates: readonly string[], test: Test): Promise<FeatureSet> {
    const smaller = this.without(set, candidates);
    if (smaller.length === set.length || (await test(smaller))) return smaller;
    if (candidates.length === 1) return set;
    const half = candidates.length >> 1;
    return this.shrunk(await this.shrunk(set, candidates.slice(0, half), test), candidates.slice(half), test);
  }

  private without(set: FeatureSet, removed: readonly string[]): FeatureSet {
    return set.filter((name) => !removed.some((other) => this.features.implies(name, other)));
  }
}
