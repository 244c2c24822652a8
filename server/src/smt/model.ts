import { all, constant, firstOf, is, substitute, TRUE } from './build';
import { compute } from './compute';
import { partsOf, type Term } from './term';

interface Entry {
  readonly operands: readonly bigint[];
  readonly value: bigint;
}

/** Values for variables, and for unknown functions at some points. All else is 0. */
export class Model {
  private readonly tables = new Map<string, Map<string, Entry>>();

  /** A variable counts as a function without operands. */
  get({ name }: Term, operands: readonly bigint[] = []): bigint | undefined {
    return this.tables.get(name!)?.get(operands.join())?.value;
  }

  set({ name }: Term, value: bigint, operands: readonly bigint[] = []): this {
    if (!this.tables.has(name!)) this.tables.set(name!, new Map());
    this.tables.get(name!)!.set(operands.join(), { operands, value });
    return this;
  }

  copy(): Model {
    const copy = new Model();
    for (const [name, table] of this.tables) copy.tables.set(name, new Map(table));
    return copy;
  }

  /** Gives the value of any term. `invent` supplies what the model lacks, and the model keeps that. */
  evaluator(invent?: (unknown: Term) => bigint): (term: Term) => bigint {
    const values = new Map<Term, bigint>();
    return (root) => {
      for (const term of partsOf([root], (part) => !values.has(part))) {
        const operands = term.operands.map((operand) => values.get(operand)!);
        values.set(term, this.valueOf(term, operands, invent));
      }
      return values.get(root)!;
    };
  }

  valueOf(term: Term, operands: readonly bigint[], invent?: (unknown: Term) => bigint): bigint {
    if (term.operator === 'constant') return term.value!;
    if (term.name === undefined) return compute(term, operands);
    if (invent && this.get(term, operands) === undefined) this.set(term, invent(term), operands);
    return this.get(term, operands) ?? 0n;
  }

  /** The formula with this model's values for all but some variables. */
  fix(formula: Term, open: ReadonlySet<Term>): Term {
    return substitute([formula], (term) => {
      if (term.name === undefined || open.has(term)) return undefined;
      const entries = [...(this.tables.get(term.name)?.values() ?? [])];
      const cases = entries.map(({ operands, value }): [Term, Term] => [
        all(operands.map((each, at) => is(term.operands[at], each))),
        constant(term.bits, value),
      ]);
      return firstOf([...cases, [TRUE, constant(term.bits, 0)]]);
    })[0];
  }
}
