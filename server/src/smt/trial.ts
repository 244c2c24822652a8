/** Decides a formula by trying values, where that is quicker than the solver. */
import { compute } from './compute';
import { Model } from './model';
import { allOnes, partsOf, type Term } from './term';

/** In evaluations of one term. */
const EXHAUSTIVE_WORK = 400_000;
const SAMPLING_WORK = 150_000;
const MOST_SAMPLES = 64;

export const bitsIn = (variables: readonly Term[]): number => variables.reduce((sum, { bits }) => sum + (bits || 1), 0);

/** The values that the number `index` stands for, among all that some variables can have. */
export function valuesAt(index: number, variables: readonly Term[]): bigint[] {
  let rest = BigInt(index);
  return variables.map(({ bits }) => {
    const value = rest & allOnes(bits || 1);
    rest >>= BigInt(bits || 1);
    return value;
  });
}

function tryAll(parts: readonly Term[], variables: readonly Term[]): Model | 'none' {
  const places = new Map(parts.map((part, at) => [part, at]));
  const values = parts.map(({ value }) => value ?? 0n);
  const steps = parts
    .filter(({ operands }) => operands.length)
    .map((term) => ({ term, place: places.get(term)!, from: term.operands.map((each) => places.get(each)!) }));
  for (let index = 0, count = 2 ** bitsIn(variables); index < count; index++) {
    const chosen = valuesAt(index, variables);
    variables.forEach((each, at) => (values[places.get(each)!] = chosen[at]));
    for (const { term, place, from } of steps)
      values[place] = compute(
        term,
        from.map((at) => values[at]),
      );
    if (values.at(-1)) return variables.reduce((model, each, at) => model.set(each, chosen[at]), new Model());
  }
  return 'none';
}

/** The first samples are small, and later ones lie at the edges or anywhere. They are the same in every run. */
function sampler(): (unknown: Term, round: number) => bigint {
  let state = 1;
  const below = (count: number): number => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % count;
  return ({ bits, isUsuallyZero }, round) => {
    if (isUsuallyZero && (round % 4 < 3 || below(4))) return 0n;
    if (!bits) return BigInt(round > MOST_SAMPLES / 2 && below(4) === 0);
    if (round < 12) return BigInt.asUintN(bits, BigInt(below(round + 1)));
    const half = 1n << BigInt(bits - 1);
    const edges = [0n, 1n, -1n, -2n, half, half - 1n, half >> 1n, BigInt(below(bits + 2))];
    let value = edges.at(below(edges.length + 3)) ?? 0n;
    if (!value && below(4))
      for (let filled = 0; filled < bits; filled += 16) value = (value << 16n) | BigInt(below(65536));
    return BigInt.asUintN(bits, value);
  };
}

/** A model, or `none` if there is none, or nothing if the trials do not tell. */
export function tryValues(formula: Term): Model | 'none' | undefined {
  const parts = partsOf([formula]);
  const unknowns = parts.filter(({ name }) => name !== undefined);
  const isFinite = unknowns.every(({ operator }) => operator === 'variable');
  if (isFinite && 2 ** bitsIn(unknowns) * parts.length <= EXHAUSTIVE_WORK) return tryAll(parts, unknowns);
  const sample = sampler();
  for (let round = 0; round < Math.min(MOST_SAMPLES, SAMPLING_WORK / parts.length); round++) {
    const [model, values] = [new Model(), new Map<Term, bigint>()];
    for (const term of parts) {
      const operands = term.operands.map((operand) => values.get(operand)!);
      values.set(
        term,
        model.valueOf(term, operands, (unknown) => sample(unknown, round)),
      );
    }
    if (values.get(formula)) return model;
  }
  return undefined;
}
