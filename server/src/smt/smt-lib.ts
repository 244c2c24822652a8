/** Formulas as SMT-LIB text, and the solver's answer as a model. */
import { Model } from './model';
import { quietNanOf } from './soft-float';
import { WITH_FUNCTIONS } from './solver';
import { partsOf, ROUNDINGS, type Operator, type Term } from './term';

const SPELLINGS: Partial<Record<Operator, string>> = {
  ...{ not: 'not', and: 'and', or: 'or', ite: 'ite', eq: '=', concat: 'concat' },
  ...{ bitAnd: 'bvand', bitOr: 'bvor', bitXor: 'bvxor' },
  ...{ fadd: 'fp.add RNE', fmul: 'fp.mul RNE', fdiv: 'fp.div RNE', fma: 'fp.fma RNE', fsqrt: 'fp.sqrt RNE' },
};

const sortOf = ({ bits }: Term): string => (bits ? `(_ BitVec ${bits})` : 'Bool');
const literal = (bits: number, value: bigint): string => (bits ? `(_ bv${value} ${bits})` : String(value === 1n));
const nameOf = (term: Term): string => (term.operator === 'constant' ? literal(term.bits, term.value!) : `t${term.id}`);

function floatExpression({ operator, bits, operands, value, exponents }: Term): string {
  const [exponentBits, operandExponentBits = exponentBits] = exponents!;
  const format = `${exponentBits} ${bits - exponentBits}`;
  const floats = operands
    .map((each) => `((_ to_fp ${operandExponentBits} ${each.bits - operandExponentBits}) ${nameOf(each)})`)
    .join(' ');
  const special: Partial<Record<Operator, string>> = {
    fromSigned: `(_ to_fp ${format}) RNE ${nameOf(operands[0])}`,
    fromUnsigned: `(_ to_fp_unsigned ${format}) RNE ${nameOf(operands[0])}`,
    fconvert: `(_ to_fp ${format}) RNE ${floats}`,
    fround: `fp.roundToIntegral ${ROUNDINGS[Number(value)]} ${floats}`,
  };
  const result = special[operator] ?? `${SPELLINGS[operator]} ${floats}`;
  const nan = literal(bits, quietNanOf({ bits, exponentBits }));
  return `(let ((r (${result}))) (ite (fp.isNaN r) ${nan} (fp.to_ieee_bv r)))`;
}

function expressionOf(term: Term, functions: ReadonlyMap<string, string>): string {
  const { operator, bits, operands, value, name } = term;
  if (term.exponents) return floatExpression(term);
  let head = SPELLINGS[operator] ?? `bv${operator}`;
  if (operator === 'apply') head = functions.get(name!)!;
  if (operator === 'extract') head = `(_ extract ${Number(value) + bits - 1} ${value})`;
  if (operator === 'sext') head = `(_ sign_extend ${bits - operands[0].bits})`;
  return `(${head} ${operands.map(nameOf).join(' ')})`;
}

export interface Query {
  readonly text: string;
  /** `values` has the solver's value for each constant that the text declares. */
  modelOf(values: Readonly<Record<string, string>>): Model;
}

/** Asks for values of the other variables that make the formula true whatever the `universal` ones are. */
export function queryFor(formula: Term, universal: ReadonlySet<Term> = new Set()): Query {
  const functions = new Map<string, string>();
  const bound = new Set(universal);
  const [lines, lets, unknowns]: [string[], string[], Term[]] = [[], [], []];
  const parts = partsOf([formula]);
  for (const term of parts) {
    const { operator, operands, name } = term;
    if (operator === 'constant' || universal.has(term)) continue;
    if (operator === 'apply' && !functions.has(name!)) {
      functions.set(name!, `f${functions.size}`);
      lines.push(`(declare-fun ${functions.get(name!)} (${operands.map(sortOf).join(' ')}) ${sortOf(term)})`);
    }
    if (operands.some((operand) => bound.has(operand))) {
      bound.add(term);
      lets.push(`(let ((${nameOf(term)} ${expressionOf(term, functions)}))`);
    } else if (name === undefined) {
      lines.push(`(define-fun ${nameOf(term)} () ${sortOf(term)} ${expressionOf(term, functions)})`);
    } else {
      // Each result of an unknown function gets a name, so that the answer lists it.
      unknowns.push(term);
      lines.push(`(declare-const ${nameOf(term)} ${sortOf(term)})`);
      if (operator === 'apply') lines.push(`(assert (= ${nameOf(term)} ${expressionOf(term, functions)}))`);
    }
  }
  const body = `${lets.join('\n')} ${nameOf(formula)}${')'.repeat(lets.length)}`;
  const binders = [...universal].map((each) => `(${nameOf(each)} ${sortOf(each)})`).join(' ');
  lines.push(universal.size ? `(assert (forall (${binders}) ${body}))` : `(assert ${body})`);

  if (functions.size && !universal.size && !parts.some(({ exponents }) => exponents)) lines.unshift(WITH_FUNCTIONS);

  const modelOf = (values: Readonly<Record<string, string>>): Model => {
    const model = new Model();
    const evaluate = model.evaluator((term) => readValue(values[nameOf(term)] ?? 'false'));
    unknowns.forEach(evaluate);
    return model;
  };
  return { text: lines.join('\n'), modelOf };
}

const readValue = (text: string): bigint =>
  text.startsWith('#') ? BigInt(`0${text.slice(1)}`) : BigInt(text === 'true');
