/** Makes terms, and simplifies them as it goes, so that much of a proof needs no solver. */
import { compute } from './compute';
import { allOnes, constantOf, partsOf, type Operator, type Recipe, type Term } from './term';

export class TooLarge extends Error {}

const made = new Map<string, Term>();
let count = 0;
let limit = Infinity;

let users = 0;

/** Terms are freed only when all such work is over, as a variable that is made again would be another one. */
export async function usingTerms<T>(work: () => Promise<T>): Promise<T> {
  users++;
  try {
    return await work();
  } finally {
    if (!--users) made.clear();
  }
}

export const termsMade = (): number => count;

/** Throws `TooLarge` if `build` makes more terms than this. */
export function withinTerms<T>(most: number, build: () => T): T {
  const outer = limit;
  limit = Math.min(limit, count + most);
  try {
    return build();
  } finally {
    limit = outer;
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function create(recipe: Recipe, kin = recipe.name, isUnstable = false): Term {
  if (++count > limit) throw new TooLarge();
  const { operator, bits, operands, value, name, exponents, isUsuallyZero } = recipe;
  let shape = hashOf(`${operator} ${bits} ${kin ?? value}`);
  for (const [at, operand] of operands.entries()) {
    shape = (shape + Math.imul(operand.shape ^ (operand.shape >>> 15), COMMUTES.has(operator) ? 31 : 33 + 2 * at)) | 0;
    isUnstable ||= operand.isUnstable;
  }
  return { id: count, operator, bits, operands, value, name, exponents, isUsuallyZero, shape, isUnstable };
}

const COMMUTES = new Set<Operator>(['and', 'or', 'eq', 'add', 'mul', 'bitAnd', 'bitOr', 'bitXor', 'fadd', 'fmul']);

export const FALSE = create({ operator: 'constant', bits: 0, operands: [], value: 0n });
export const TRUE = create({ operator: 'constant', bits: 0, operands: [], value: 1n });

export const isConstant = ({ operator }: Term): boolean => operator === 'constant';

export function make(recipe: Recipe): Term {
  const { operator, bits, value, name, exponents, isUsuallyZero } = recipe;
  let { operands } = recipe;
  if (operands.length && operator !== 'apply' && operands.every(isConstant))
    return constant(
      bits,
      compute(
        recipe,
        operands.map((operand) => operand.value!),
      ),
    );
  const [a, b] = operands;
  if (COMMUTES.has(operator) && (isConstant(a) || (!isConstant(b) && a.id > b.id))) operands = [b, a];
  const key = `${operator} ${bits} ${name ?? value} ${exponents?.join()} ${operands.map(({ id }) => id).join()}`;
  let term = made.get(key);
  if (!term) {
    const ordered = { operator, bits, operands, value, name, exponents, isUsuallyZero };
    made.set(key, (term = simplified(ordered) ?? create(ordered)));
  }
  return term;
}

export function constant(bits: number, value: bigint | number): Term {
  if (!bits) return value ? TRUE : FALSE;
  return make({ operator: 'constant', bits, operands: [], value: BigInt.asUintN(bits, BigInt(value)) });
}

export const variable = (name: string, bits: number): Term => make({ operator: 'variable', bits, operands: [], name });

/** A variable that no other call gives. Those of one `kin` have one shape. */
export const freshVariable = (kin: string, bits: number, isUnstable: boolean): Term =>
  create({ operator: 'variable', bits, operands: [], name: `fresh ${count}` }, kin, isUnstable);

const unknown = (name: string, bits: number, operands: readonly Term[]): Recipe => ({
  operator: operands.length ? 'apply' : 'variable',
  bits,
  operands,
  name: `${name} ${operands.map((each) => each.bits).join()} ${bits}`,
});

/** The result of a function of which nothing is known. */
export const apply = (name: string, bits: number, ...operands: Term[]): Term => make(unknown(name, bits, operands));

/** The same, for one that gives `usual` unless a formula needs otherwise. */
export function usually(usual: Term, name: string, ...operands: Term[]): Term {
  const departure = make({ ...unknown(name, usual.bits, operands), isUsuallyZero: true });
  return usual.bits ? bitXor(departure, usual) : ite(departure, not(usual), usual);
}

type Binary = (a: Term, b: Term) => Term;
const test =
  (operator: Operator): Binary =>
  (a, b) =>
    make({ operator, bits: 0, operands: [a, b] });
const arithmetic =
  (operator: Operator): Binary =>
  (a, b) =>
    make({ operator, bits: a.bits, operands: [a, b] });

const [both, either] = [test('and'), test('or')];
export const [eq, ult, slt] = [test('eq'), test('ult'), test('slt')];
export const [add, sub, mul] = [arithmetic('add'), arithmetic('sub'), arithmetic('mul')];
export const [udiv, urem, sdiv, srem] = (['udiv', 'urem', 'sdiv', 'srem'] as const).map(arithmetic);
export const [shl, lshr, ashr] = [arithmetic('shl'), arithmetic('lshr'), arithmetic('ashr')];
export const [bitAnd, bitOr, bitXor] = [arithmetic('bitAnd'), arithmetic('bitOr'), arithmetic('bitXor')];

export const not = (term: Term): Term => make({ operator: 'not', bits: 0, operands: [term] });
export const all = (terms: readonly Term[]): Term => terms.reduce((a, b) => both(a, b), TRUE);
export const any = (terms: readonly Term[]): Term => terms.reduce((a, b) => either(a, b), FALSE);
export const and = (...terms: Term[]): Term => all(terms);
export const or = (...terms: Term[]): Term => any(terms);
export const ne = (a: Term, b: Term): Term => not(eq(a, b));
export const ule = (a: Term, b: Term): Term => not(ult(b, a));
export const is = (term: Term, value: bigint | number): Term => eq(term, constant(term.bits, value));
export const plus = (term: Term, value: bigint | number): Term => add(term, constant(term.bits, value));

export const ite = (condition: Term, ifTrue: Term, ifFalse: Term): Term =>
  make({ operator: 'ite', bits: ifTrue.bits, operands: [condition, ifTrue, ifFalse] });

/** The most significant part comes first. */
export const concat = (parts: readonly Term[]): Term =>
  parts.reduce((high, low) => make({ operator: 'concat', bits: high.bits + low.bits, operands: [high, low] }));

export const extract = (term: Term, lowest: number, bits: number): Term =>
  bits === term.bits ? term : make({ operator: 'extract', bits, operands: [term], value: BigInt(lowest) });

/** These two cut a term that is wider than `bits`. */
export const zext = (term: Term, bits: number): Term =>
  bits > term.bits ? concat([constant(bits - term.bits, 0), term]) : extract(term, 0, bits);
export const sext = (term: Term, bits: number): Term =>
  bits > term.bits ? make({ operator: 'sext', bits, operands: [term] }) : extract(term, 0, bits);

export const bitOf = (truth: Term): Term => ite(truth, constant(1, 1), constant(1, 0));
export const isBitSet = (term: Term, bit: number): Term => is(extract(term, bit, 1), 1);
export const isNegative = (term: Term): Term => isBitSet(term, term.bits - 1);

/** The first value whose condition holds, or else the last. */
export const firstOf = (cases: readonly (readonly [condition: Term, value: Term])[]): Term =>
  cases.slice(0, -1).reduceRight((rest, [condition, value]) => ite(condition, value, rest), cases.at(-1)![1]);

/** `replace` sees each part that `enters` lets through, with its operands already replaced. */
export function substitute(
  roots: readonly Term[],
  replace: (term: Term) => Term | undefined,
  enters?: (term: Term) => boolean,
): Term[] {
  const results = new Map<Term, Term>();
  const resultOf = (term: Term): Term => results.get(term) ?? term;
  for (const term of partsOf(roots, enters)) {
    const hasChanged = term.operands.some((operand) => results.has(operand));
    const rebuilt = hasChanged ? make({ ...term, operands: term.operands.map(resultOf) }) : term;
    const result = replace(rebuilt) ?? rebuilt;
    if (result !== term) results.set(term, result);
  }
  return roots.map(resultOf);
}

function simplified({ operator, bits, operands, value }: Recipe): Term | undefined {
  const [a, b, c] = operands;
  const literal = b && constantOf(b);
  switch (operator) {
    case 'not':
      return a.operator === 'not' ? a.operands[0] : undefined;
    case 'and':
    case 'or':
      return simplerLogic(operator, a, b);
    case 'ite':
      return simplerChoice(a, b, c);
    case 'eq':
      return simplerEquation(a, b);
    case 'ult':
      return a === b || literal === 0n ? FALSE : undefined;
    case 'slt':
      return a === b ? FALSE : literal === 0n ? isNegative(a) : undefined;
    case 'add':
    case 'sub':
      return simplerSum(operator, a, b);
    case 'mul':
      if (literal === undefined || literal & (literal - 1n)) return undefined;
      return literal ? shl(a, constant(bits, literal.toString(2).length - 1)) : b;
    case 'shl':
    case 'lshr': {
      if (literal === undefined) return undefined;
      if (!literal || literal >= bits) return literal ? constant(bits, 0) : a;
      const [distance, kept] = [Number(literal), bits - Number(literal)];
      return operator === 'lshr'
        ? zext(extract(a, distance, kept), bits)
        : concat([extract(a, 0, kept), constant(distance, 0)]);
    }
    case 'bitAnd':
      return a === b || literal === allOnes(bits) ? a : literal === 0n ? b : undefined;
    case 'bitOr':
      return a === b || literal === 0n ? a : literal === allOnes(bits) ? b : undefined;
    case 'bitXor':
      return a === b ? constant(bits, 0) : literal === 0n ? a : undefined;
    case 'concat':
      return simplerJoin(a, b);
    case 'extract':
      return simplerSlice(a, Number(value), bits);
    default:
      return undefined;
  }
}

const areOpposite = (a: Term, b: Term): boolean =>
  (a.operator === 'not' && a.operands[0] === b) || (b.operator === 'not' && b.operands[0] === a);

function simplerLogic(operator: 'and' | 'or', a: Term, b: Term): Term | undefined {
  const [decisive, dual] = operator === 'and' ? [FALSE, 'or'] : [TRUE, 'and'];
  if (b === decisive || areOpposite(a, b)) return decisive;
  if (isConstant(b) || a === b) return a;
  if (b.operator === operator && b.operands.includes(a)) return b;
  if (b.operator === operator && b.operands.some((part) => areOpposite(part, a))) return decisive;
  if (b.operator !== dual) return undefined;
  if (b.operands.includes(a)) return a;
  // Where the two arms of a branch meet, the condition is again that of the branch's own block.
  const common = a.operator === dual ? a.operands.find((part) => b.operands.includes(part)) : undefined;
  const restOf = ({ operands }: Term): Term => operands[operands[0] === common ? 1 : 0];
  return common && areOpposite(restOf(a), restOf(b)) ? common : undefined;
}

const isChoiceOn = (term: Term, condition: Term): boolean => term.operator === 'ite' && term.operands[0] === condition;

function simplerChoice(condition: Term, ifTrue: Term, ifFalse: Term): Term | undefined {
  if (condition === TRUE || ifTrue === ifFalse) return ifTrue;
  if (condition === FALSE) return ifFalse;
  if (condition.operator === 'not') return ite(condition.operands[0], ifFalse, ifTrue);
  if (isChoiceOn(ifTrue, condition)) return ite(condition, ifTrue.operands[1], ifFalse);
  if (isChoiceOn(ifFalse, condition)) return ite(condition, ifTrue, ifFalse.operands[2]);
  if (ifTrue === TRUE) return or(condition, ifFalse);
  if (ifTrue === FALSE) return and(not(condition), ifFalse);
  if (ifFalse === TRUE) return or(not(condition), ifTrue);
  return ifFalse === FALSE ? and(condition, ifTrue) : undefined;
}

/** A term as another one plus a constant. */
const splitOffset = (term: Term): [base: Term, offset: bigint] =>
  term.operator === 'add' && isConstant(term.operands[1]) ? [term.operands[0], term.operands[1].value!] : [term, 0n];

function simplerEquation(a: Term, b: Term): Term | undefined {
  if (a === b) return TRUE;
  if (!a.bits) return isConstant(b) ? (b === TRUE ? a : not(a)) : undefined;
  const [[baseA, offsetA], [baseB, offsetB]] = [splitOffset(a), splitOffset(b)];
  if (baseA === baseB) return constant(0, Number(offsetA === offsetB));
  const [first, second, third] = a.operands;
  if (a.operator === 'ite' && isConstant(b) && (isConstant(second) || isConstant(third)))
    return ite(first, eq(second, b), eq(third, b));
  if (a.operator === 'concat' && (isConstant(b) || (b.operator === 'concat' && b.operands[0].bits === first.bits)))
    return and(eq(first, extract(b, second.bits, first.bits)), eq(second, extract(b, 0, second.bits)));
  return undefined;
}

/** Constants move outwards, so that the distance between two addresses with one base is a constant. */
function simplerSum(operator: 'add' | 'sub', a: Term, b: Term): Term | undefined {
  const [[baseA, offsetA], [baseB, offsetB]] = [splitOffset(a), splitOffset(b)];
  const [combine, sign] = operator === 'add' ? [add, 1n] : [sub, -1n];
  if (b.value === 0n && isConstant(b)) return a;
  if (isConstant(b)) return offsetA || operator === 'sub' ? plus(baseA, offsetA + sign * b.value!) : undefined;
  if (offsetA || offsetB) return plus(combine(baseA, baseB), offsetA + sign * offsetB);
  if (operator === 'add') {
    const undone = [a, b].find((each, at) => each.operator === 'sub' && each.operands[1] === [b, a][at]);
    return undone?.operands[0];
  }
  if (a === b) return constant(a.bits, 0);
  return a.operator === 'add' && a.operands.includes(b) ? a.operands[a.operands[0] === b ? 1 : 0] : undefined;
}

/** Puts together again what a store has cut into bytes. */
function simplerJoin(high: Term, low: Term): Term | undefined {
  const [[whole], [condition]] = [high.operands, low.operands];
  if (high.operator === 'extract' && low.operator === 'extract' && whole === low.operands[0])
    return high.value === low.value! + BigInt(low.bits)
      ? extract(whole, Number(low.value), high.bits + low.bits)
      : undefined;
  if (low.operator === 'ite' && isChoiceOn(high, condition))
    return ite(condition, concat([high.operands[1], low.operands[1]]), concat([high.operands[2], low.operands[2]]));
  if (high.operator !== 'concat') return undefined;
  const joined = concat([high.operands[1], low]);
  return joined.operator === 'concat' ? undefined : concat([whole, joined]);
}

function simplerSlice(term: Term, lowest: number, bits: number): Term | undefined {
  const [a, b, c] = term.operands;
  switch (term.operator) {
    case 'extract':
      return extract(a, Number(term.value) + lowest, bits);
    case 'ite':
      return ite(a, extract(b, lowest, bits), extract(c, lowest, bits));
    case 'bitXor':
      return bitXor(extract(a, lowest, bits), extract(b, lowest, bits));
    case 'sext':
      return lowest + bits <= a.bits ? extract(a, lowest, bits) : undefined;
    case 'concat':
      if (lowest >= b.bits) return extract(a, lowest - b.bits, bits);
      if (lowest + bits <= b.bits) return extract(b, lowest, bits);
      return concat([extract(a, 0, lowest + bits - b.bits), extract(b, lowest, b.bits - lowest)]);
    default:
      return undefined;
  }
}
