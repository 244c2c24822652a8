export type FloatOperator =
  'fadd' | 'fmul' | 'fdiv' | 'fma' | 'fsqrt' | 'fround' | 'fconvert' | 'fromSigned' | 'fromUnsigned';

export type Operator =
  | ('constant' | 'variable' | 'apply')
  | ('not' | 'and' | 'or' | 'ite' | 'eq' | 'ult' | 'slt')
  | ('add' | 'sub' | 'mul' | 'udiv' | 'urem' | 'sdiv' | 'srem' | 'shl' | 'lshr' | 'ashr')
  | ('bitAnd' | 'bitOr' | 'bitXor' | 'concat' | 'extract' | 'sext')
  | FloatOperator;

/** Towards the nearest even, the nearest away from zero, up, down and zero, as SMT-LIB names them. */
export const ROUNDINGS = ['RNE', 'RNA', 'RTP', 'RTN', 'RTZ'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

/** What a term is made from. */
export interface Recipe {
  readonly operator: Operator;
  /** 0 for a truth value. A float is its bit pattern, and a float operator gives every NaN as the same one. */
  readonly bits: number;
  readonly operands: readonly Term[];
  /** A constant's value, unsigned; the lowest bit of an `extract`; the index in `ROUNDINGS` of an `fround`. */
  readonly value?: bigint;
  /** Of a variable, or of the unknown function that `apply` calls. */
  readonly name?: string;
  /** The width of the exponent in a float result, and in the operand of an `fconvert`. */
  readonly exponents?: readonly number[];
  /** Of an unknown whose other values are odd cases. Trials mostly leave it at 0. */
  readonly isUsuallyZero?: boolean;
}

/** A node in a formula over bit-vectors. Equal recipes give the same object, so `===` finds shared parts. */
export interface Term extends Recipe {
  readonly id: number;
  /** A hash that ignores which of the variables of one kin stands where. It guides guesses, and proves nothing. */
  readonly shape: number;
  /** It holds a variable that stands for a new value each time that the term is used. */
  readonly isUnstable: boolean;
}

/** Each term once, after its operands. It does not go into, or list, a term that `enters` turns down. */
export function partsOf(roots: readonly Term[], enters: (term: Term) => boolean = () => true): Term[] {
  const seen = new Set<Term>();
  const waiting = [...roots];
  for (let term; (term = waiting.pop());) {
    if (seen.has(term) || !enters(term)) continue;
    seen.add(term);
    waiting.push(...term.operands);
  }
  return [...seen].sort((a, b) => a.id - b.id);
}

export const variablesOf = (roots: readonly Term[]): Term[] =>
  partsOf(roots).filter(({ operator }) => operator === 'variable');

export const constantOf = ({ operator, value }: Term): bigint | undefined =>
  operator === 'constant' ? value : undefined;

export const allOnes = (bits: number): bigint => (1n << BigInt(bits)) - 1n;
