/** Decides whether one function refines another. `docs/proofs.md` says what each verdict claims. */
import { TooLarge, usingTerms } from '../../../smt/build';
import { Search, Undecided } from '../../../smt/search';
import { shifted } from '../../../text/span';
import { plural } from '../../../text/wording';
import type { Proof, ProofSettings, Side, TraceLine } from '../../proof';
import type { LlvmFunction } from '../module/module';
import { isLocal } from '../semantics/linkage';
import { Attempt, type Finding } from './attempt';
import { mayBeUndef } from './boundary';
import { areSameFunctions } from './fingerprint';
import { spelledOut } from './shapes';
import { changesLayout, onBothSides, World, type BothSides } from './world';

/** Short runs are tried first, as they give short counter-examples, and sooner. */
function depthsUpTo(unroll: number): number[] {
  const depths = [];
  for (let depth = 2; depth < unroll; depth *= 2) depths.push(depth);
  return [...depths, unroll];
}

/** `plain` is proved or bounded for arguments without undef. */
function joined(plain: Finding, withUndef: Finding): Finding {
  if (withUndef.verdict === 'refuted') return withUndef;
  if (withUndef.verdict === 'proved') return plain;
  if (plain.verdict === 'proved') {
    const reason = `it holds if no argument is undef, as \`noundef\` would say; otherwise ${withUndef.reason}`;
    return { ...withUndef, reason };
  }
  return withUndef.reason === plain.reason ? plain : { ...plain, reason: `${plain.reason}, and no argument is undef` };
}

class Prover {
  readonly warnings: string[] = [];
  private readonly world: World;
  private readonly search: Search;

  constructor(
    functions: BothSides<LlvmFunction>,
    private readonly settings: ProofSettings,
  ) {
    this.world = new World(functions);
    this.search = new Search(settings.solver, Date.now() + settings.milliseconds, settings.signal);
  }

  async decide(): Promise<Finding> {
    const { world, settings } = this;
    const takesUndef = world.contracts.source.parameters.some(mayBeUndef);
    const [plain, depth] = await this.deepen(false, settings.unroll, takesUndef ? 0.6 : 1);
    if (!takesUndef || plain.verdict === 'refuted' || (plain.verdict === 'unknown' && plain.place)) return plain;
    if (plain.verdict === 'unknown') {
      const [other] = await this.deepen(true, Math.min(2, settings.unroll), 1);
      return other.verdict === 'refuted' ? other : plain;
    }
    const [withUndef] = await this.deepen(true, depth, 1, plain);
    return joined(plain, withUndef);
  }

  /** `share` is the part of the time that loops may take. `plain` is what was found without undef. */
  private async deepen(
    withUndef: boolean,
    most: number,
    share: number,
    plain?: Finding,
  ): Promise<[Finding, depth: number]> {
    const forLoops = this.search.within(this.search.millisecondsLeft * share);
    const atFirst = this.search.within(this.search.millisecondsLeft * (share < 1 ? 0.9 : 1));
    let best: [Finding, number] | undefined;
    try {
      for (const unroll of plain?.verdict === 'proved' ? [most] : depthsUpTo(most)) {
        const attempt = await Attempt.start(this.world, { unroll, withUndef }, best ? forLoops : atFirst);
        const isImplied = plain && attempt.addsNothingToPlainArguments;
        if (isImplied && unroll < most) continue;
        best = [isImplied ? plain : await attempt.verdict(), unroll];
        if (best[0].verdict === 'proved' && !withUndef && (await attempt.isSourceAlwaysUndefined()))
          this.warnings.push('The source has undefined behaviour on every input, so anything refines it.');
        if (best[0].verdict !== 'bounded') break;
      }
    } catch (error) {
      if (this.settings.signal?.aborted) return [{ verdict: 'unknown', reason: 'it was cancelled' }, 0];
      const reason = this.reasonFor(error);
      return best ?? [{ verdict: 'unknown', reason }, 0];
    }
    return best!;
  }

  private reasonFor(error: unknown): string {
    // Memory is read by recursion, as deep as paths have met.
    if (error instanceof TooLarge || error instanceof RangeError) return 'the formula is too large';
    if (!(error instanceof Undecided)) throw error;
    return error.message || `the solver found no answer in ${plural(this.settings.milliseconds / 1000, 'second')}`;
  }
}

/** Between two versions of a module, a change may rest on what the rest of it does with something internal. */
function withinModule(finding: Finding, { source: { scope, header }, target }: BothSides<LlvmFunction>): Finding {
  if (finding.verdict !== 'refuted' || header!.name !== target.header!.name) return finding;
  const internal = [...scope.unit.outline.mentions.keys()].find((name) => {
    const global = scope.global(name);
    return name === header!.name
      ? isLocal(header!)
      : global?.kind === 'variable' && !global.isConstant && isLocal(global);
  });
  const reason = `${finding.reason}; but \`${internal}\` is internal, so the rest of the module may rule this out`;
  return internal ? { ...finding, verdict: 'unknown', reason } : finding;
}

function placed(finding: Finding, functions: BothSides<LlvmFunction>): Finding {
  const { place, counterExample } = finding;
  const startOf = (side: Side): number => functions[side].scope.unit.start;
  const traceOf = (side: Side): TraceLine[] =>
    counterExample![side].map((line) => ({ ...line, at: shifted(line.at, startOf(side)) }));
  return {
    ...finding,
    place: place && { ...place, at: shifted(place.at, startOf(place.side)) },
    counterExample: counterExample && { ...counterExample, ...onBothSides(traceOf) },
  };
}

export async function prove(functions: BothSides<LlvmFunction>, settings: ProofSettings): Promise<Proof> {
  const { source, target } = functions;
  if (spelledOut(source.header!.valueType, source.scope) !== spelledOut(target.header!.valueType, target.scope))
    return { verdict: 'unknown', reason: 'the two functions have different types', warnings: [] };
  if (!changesLayout(functions) && areSameFunctions(source, target)) return { verdict: 'proved', warnings: [] };
  const [finding, warnings] = await usingTerms(async () => {
    const prover = new Prover(functions, settings);
    return [await prover.decide(), prover.warnings] as const;
  });
  return { ...placed(withinModule(finding, functions), functions), warnings };
}
