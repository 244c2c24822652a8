/** The questions whose answers make a verdict. In each, the source's choices are universal. */
import { groupBy } from '../../../collections/groups';
import { add, all, and, any, constant, eq, FALSE, is, ne, not, or, substitute, TRUE, ule } from '../../../smt/build';
import type { Question } from '../../../smt/search';
import { variablesOf, type Term } from '../../../smt/term';
import type { Side } from '../../proof';
import type { Observations } from './observations';
import { isOnStack } from './pointers';
import type { Claim, Gap, GapKind, Sighting } from './record';
import type { Run } from './run';
import { SIDES, type BothSides } from './world';

export type PlacedGap = Gap & { readonly side: Side };

/** Past so many, no two addresses are known to differ. */
const MOST_SIGHTINGS = 32;

const overlap = (a: Sighting, b: Sighting): Term =>
  not(or(is(a.size, 0), is(b.size, 0), ule(add(a.base, a.size), b.base), ule(add(b.base, b.size), a.base)));

export class Refinement {
  readonly gaps: PlacedGap[];
  /** The inputs are possible, and the source is defined on them. */
  readonly isDefined: Term;
  private readonly facts: Term[] = [];
  /** The ways in which the target can be wrong, the simplest first. */
  private readonly breaches: readonly Term[];

  constructor(
    readonly runs: BothSides<Run>,
    readonly observations: Observations,
  ) {
    const { uncertain, differences } = this.observations;
    this.gaps = [
      ...SIDES.flatMap((side) => runs[side].gaps.map((gap) => ({ ...gap, side }))),
      ...uncertain.flatMap((gap) =>
        (['unproved', 'doubt'] as const).map((kind): PlacedGap => ({ ...gap, kind, side: 'target' })),
      ),
    ];
    this.matchClaims();
    this.matchSlots();
    this.keepBlocksApart();
    const facts = [...this.facts, ...runs.source.blocks.facts, ...runs.target.blocks.facts];
    this.isDefined = and(all(facts), not(runs.source.isUndefined));
    // Where both sides need the same thing, that is seen without the solver.
    const excluded = new Set(runs.source.steps.flatMap(({ faults }) => faults.map(({ when }) => when)));
    const faults = [
      runs.target.isUndefined,
      ...[...groupBy(differences, ({ kind }) => kind).values()].map((each) => any(each.map(({ when }) => when))),
    ];
    this.breaches = substitute(faults, (term) => (excluded.has(term) ? FALSE : undefined));
  }

  /** A difference that rests on nothing unmodelled. */
  get isWrong(): Term {
    return and(this.isWrongForSomeCallee, not(this.meets('callee')));
  }

  get isWrongForSomeCallee(): Term {
    const isShaky = or(this.meets('doubt'), this.meets('unmodelled', 'source'), this.meets('loop', 'source'));
    return and(this.isDefined, any(this.breaches), not(isShaky));
  }

  /** Anything that stands in the way of a proof, loops aside. */
  get isUnproved(): Term {
    const isOpen = or(any(this.breaches), this.meets('unproved'), this.meets('unmodelled'));
    return and(this.isDefined, isOpen, not(this.meets('loop', 'source')));
  }

  get isUnprovedOrCut(): Term {
    return or(this.isUnproved, and(this.isDefined, this.meets('loop')));
  }

  meets(kind: GapKind, side?: Side): Term {
    return any(this.gaps.filter((gap) => gap.kind === kind && (side ?? gap.side) === gap.side).map(({ when }) => when));
  }

  ask(formula: Term): Question {
    const { source, target } = this.runs;
    const received = target.steps
      .filter(({ subject }) => subject?.kind === 'parameter')
      .flatMap(({ result }) => result);
    const hints = [...this.observations.shown, ...target.choices.kinOf.keys(), ...received.map(({ bits }) => bits)];
    return {
      formula,
      universal: new Set(source.choices.kinOf.keys()),
      hints: [...new Set(hints)],
      cases: this.breaches,
    };
  }

  /** With each early choice of the source made as the target makes the like one. */
  withEarlyChoicesMade(formula: Term): Term {
    const { source, target } = this.runs;
    const kinOf = (run: Run, choice: Term): string =>
      `${run.choices.kinOf.get(choice)} ${choice.bits} ${choice.isUnstable}`;
    const theirs = variablesOf([formula]).filter((each) => target.choices.kinOf.has(each));
    const [byKin, made] = [groupBy(theirs, (each) => kinOf(target, each)), new Map<Term, Term>()];
    for (const [kin, choices] of groupBy(this.observations.earlyChoices, (each) => kinOf(source, each)))
      choices.forEach((each, at) =>
        made.set(each, byKin.get(kin)?.[at] ?? byKin.get(kin)?.[0] ?? constant(each.bits, 0)),
      );
    return substitute([formula], (term) => made.get(term))[0];
  }

  /** Other code may rely on the alignment of a slot that it is given. */
  private matchSlots(): void {
    const { source, target } = this.runs;
    for (const { number, name, alignment } of target.blocks.sharedSlots) {
      if (alignment >= (source.blocks.slots.get(number)?.alignment ?? 1n)) continue;
      const { at } = target.steps.find(({ subject }) => subject?.name === name)!;
      this.gaps.push({ kind: 'unproved', side: 'target', when: TRUE, what: `the lower alignment of \`${name}\``, at });
    }
  }

  private matchClaims(): void {
    const keyOf = ({ key, operands }: Claim): string => `${key} ${operands.map(({ bits }) => bits).join()}`;
    const made = groupBy(this.runs.source.claims, keyOf);
    for (const claim of this.runs.target.claims) {
      const rivals = made.get(keyOf(claim)) ?? [];
      const twins = rivals.filter(({ operands }) => operands.every((each, at) => each === claim.operands[at]));
      if (twins.some(({ when }) => when === claim.when)) continue;
      const isCovered = any(
        rivals.map(({ when, operands }) => and(when, all(operands.map((each, at) => eq(each, claim.operands[at]))))),
      );
      this.gaps.push({ ...claim, kind: 'unproved', side: 'target', when: and(claim.when, not(isCovered)) });
    }
  }

  /** Two objects that are alive at one time do not overlap, unless they are constants that were merged. */
  private keepBlocksApart(): void {
    const sightings = SIDES.flatMap((side) => this.runs[side].sightings.map((each) => ({ ...each, side })));
    const doubt = (when: Term, { step, side }: (typeof sightings)[number]): void =>
      void this.gaps.push({ kind: 'doubt', when, what: 'where objects lie in memory', at: step.at, side });
    for (const each of sightings.slice(MOST_SIGHTINGS)) doubt(each.when, each);
    sightings.slice(0, MOST_SIGHTINGS).forEach((a, at) => {
      for (const b of sightings.slice(0, at)) {
        const areTwo = a.addressSpace === b.addressSpace ? ne(a.block, b.block) : FALSE;
        if (areTwo === FALSE) continue;
        const clash = all([areTwo, a.when, b.when, a.isAlive, b.isAlive, overlap(a, b)]);
        const areConstants = and(...[a, b].map(({ side, block }) => this.runs[side].blocks.isReadOnly(block)));
        const mayShareStack = a.step === b.step ? FALSE : and(isOnStack(a.block), isOnStack(b.block));
        this.facts.push(not(and(clash, eq(a.calls, b.calls), not(areConstants), not(mayShareStack))));
        doubt(clash, a);
      }
    });
  }
}
