import { constant, FALSE, freshVariable, ite, ne, or, substitute } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { defined, lanesFrom, mayVary, termsOf, type Lane, type Lanes } from './lanes';

const isUnstable = (term: Term): boolean => term.isUnstable;

/** What one function leaves open: each reading of an undef, what a `freeze` gives, the bits of a NaN. */
export class Choices {
  /** Each variable with its kin, which tells the search what it may well have to equal on the other side. */
  readonly kinOf = new Map<Term, string>();

  /** Those that a `freeze` makes. */
  readonly frozenOnes = new Set<Term>();
  /** No undef is read twice, so each acts like a value that was chosen once. */
  readsUndefOnce = true;

  undef(kin: string, bits: number): Term {
    return this.add(kin, bits, true);
  }

  /** A choice of an operation. Each reading of an undef operand makes it anew. */
  madeOn(operands: readonly Term[], kin: string, bits: number): Term {
    const choice = this.add(kin, bits, false);
    if (!operands.some(isUnstable)) return choice;
    const isOtherReading = or(...operands.map((operand) => ne(operand, firstReadingOf(operand))));
    return ite(isOtherReading, this.undef(`${kin} again`, bits), choice);
  }

  /** Another use of the same value. */
  reread(lanes: Lanes): Lanes {
    if (!lanes.some(mayVary)) return lanes;
    this.readsUndefOnce = false;
    return lanesFrom(replaced(termsOf(lanes), (undef) => this.undef(this.kinOf.get(undef)!, undef.bits)));
  }

  frozen(lane: Lane): Lane {
    const [bits, poison] = replaced(termsOf([lane]), (undef) => this.freezing(this.kinOf.get(undef)!, undef.bits));
    if (poison === FALSE) return defined(bits);
    return defined(ite(poison, this.freezing(`frozen ${lane.poison.shape}`, bits.bits), bits));
  }

  /** One reading of a term, which stands for all of them if they agree. */
  settled(term: Term): Term {
    if (!term.isUnstable) return term;
    this.readsUndefOnce = false;
    return firstReadingOf(term);
  }

  /** Holds, for some choice, if the lane is poison or its readings differ. */
  isIllDefined({ bits, poison }: Lane): Term {
    return or(poison, ne(bits, this.settled(bits)));
  }

  private freezing(kin: string, bits: number): Term {
    const variable = this.add(kin, bits, false);
    this.frozenOnes.add(variable);
    return variable;
  }

  private add(kin: string, bits: number, isUndef: boolean): Term {
    const variable = freshVariable(kin, bits, isUndef);
    this.kinOf.set(variable, kin);
    return variable;
  }
}

const firstReadingOf = (term: Term): Term => replaced([term], ({ bits }) => constant(bits, 0))[0];

export const replaced = (terms: readonly Term[], replacement: (undef: Term) => Term): Term[] =>
  substitute(
    terms,
    (term) => (term.operator === 'variable' && term.isUnstable ? replacement(term) : undefined),
    isUnstable,
  );
