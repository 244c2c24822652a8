/** Ranges from the leaves up. Locals are mutable and a tree does not show their stores, so a local can be anything. */
import { memoised } from '../../collections/memoised';
import { add, multiply, negate, subtract, type Signedness } from '../../range/arithmetic';
import { signedMax } from '../../range/bits';
import { and, not, or, xor } from '../../range/bitwise';
import { signExtend, truncate, zeroExtend } from '../../range/casts';
import { divideSigned, divideUnsigned, remainderSigned, remainderUnsigned } from '../../range/division';
import { constant, full, union, unsigned, type Range } from '../../range/range';
import { amountModulo, shiftLeft, shiftRight, shiftRightBy } from '../../range/shifts';
import { bottomUp, operandsOf, type Drawing, type Node } from './model/drawing';
import { hasFlag } from './model/flags';
import { INT_BITS, integerType, type ScalarType } from './model/types';

export type Ranges = ReadonlyMap<Node, Range>;

type Binary = (a: Range, b: Range) => Range | undefined;

/** An operation that checks for overflow gives some of the results of one that wraps. */
const BINARY = new Map<string, Binary>([
  ['ADD', add],
  ['ADD_ovfl', add],
  ['SUB', subtract],
  ['SUB_ovfl', subtract],
  ['MUL', multiply],
  ['MUL_ovfl', multiply],
  ['DIV', divideSigned],
  ['UDIV', divideUnsigned],
  ['MOD', remainderSigned],
  ['UMOD', remainderUnsigned],
  ['AND', and],
  ['OR', or],
  ['XOR', xor],
  ['COLON', union],
]);
const UNARY = new Map([
  ['NEG', negate],
  ['NOT', not],
]);
const SHIFTS = new Map<string, Signedness | 'left'>([
  ['LSH', 'left'],
  ['RSH', 'signed'],
  ['RSZ', 'unsigned'],
]);
const COMPARISONS = new Set(['EQ', 'NE', 'LT', 'LE', 'GE', 'GT', 'TEST_EQ', 'TEST_NE']);
/** These widen what they load. `LCL_VAR` is not among them: a small local may wait for a cast to do that. */
const LOADS = new Set(['IND', 'LCL_FLD', 'FIELD', 'INDEX', 'CLS_VAR']);
/** These print the type of what they store or check, and give no value. */
const WITHOUT_VALUE = /^(?:ASG|STORE|RETURN|NULLCHECK|PUTARG_STK|st\.|storeIndir|=|return)/;

/** Of every node that gives an integer. */
export const rangesIn = memoised((drawing: Drawing): Ranges => {
  const ranges = new Map<Node, Range>();
  for (const node of bottomUp(drawing)) {
    const type = integerType(node.type ?? typeOfLiteral(node));
    if (!type || WITHOUT_VALUE.test(node.oper)) continue;
    const bits = Math.max(type.bits, INT_BITS);
    ranges.set(node, evaluate(node, type, bits, ranges) ?? full(bits));
  }
  return ranges;
});

const typeOfLiteral = ({ value }: Node): string | undefined =>
  value === undefined ? undefined : BigInt.asIntN(INT_BITS, value) === value ? 'int' : 'long';

/** A literal without a type takes its user's. Any other operand of the wrong width says nothing. */
function rangeAs(operand: Node, bits: number, ranges: Ranges): Range {
  if (!operand.type && operand.value !== undefined) return constant(bits, operand.value);
  const range = ranges.get(operand);
  return range?.bits === bits ? range : full(bits);
}

function evaluate(node: Node, type: ScalarType, bits: number, ranges: Ranges): Range | undefined {
  const { oper, value } = node;
  if (value !== undefined) return constant(bits, value);
  if (node.conversions) return converted(node, node.conversions, ranges);
  if (LOADS.has(oper)) return resized(full(type.bits), type, bits);
  if (COMPARISONS.has(oper)) return unsigned(bits, 0n, 1n);
  if (oper === 'ARR_LENGTH') return unsigned(bits, 0n, signedMax(INT_BITS));
  if (!node.isWhole) return undefined;

  const operands = node.children.map((operand) => rangeAs(operand, bits, ranges));
  const [a, b, c] = operands;
  if (operands.length === 2 && (oper === 'COMMA' || oper === 'QMARK')) return b;
  // Lowering gives an operation a small type when its user ignores the upper bits.
  if (type.bits < bits) return undefined;
  if (operands.length === 1) return UNARY.get(oper)?.(a);
  if (operands.length === 3 && oper === 'SELECT') return union(b, c);
  if (operands.length !== 2) return undefined;
  const direction = SHIFTS.get(oper);
  return direction ? shifted(direction, a, ranges.get(node.children[1]) ?? full(INT_BITS)) : BINARY.get(oper)?.(a, b);
}

/** A dump does not name its target. Most mask a count that is too large, but 32-bit Arm shifts everything out. */
function shifted(direction: Signedness | 'left', a: Range, count: Range): Range | undefined {
  const masked = amountModulo(count, a.bits);
  const result = direction === 'left' ? shiftLeft(a, masked) : shiftRight(direction, a, masked);
  if (count.umax < a.bits) return result;
  return union(result, direction === 'signed' ? shiftRightBy('signed', a, a.bits - 1) : constant(a.bits, 0n));
}

function resized(range: Range, { reading }: Pick<ScalarType, 'reading'>, bits: number): Range {
  if (bits < range.bits) return truncate(range, bits);
  return reading === 'signed' ? signExtend(range, bits) : zeroExtend(range, bits);
}

function converted(cast: Node, conversions: readonly string[], ranges: Ranges): Range | undefined {
  const [source, ...targets] = conversions.map(integerType);
  const [operand] = operandsOf(cast, 1) ?? [];
  let range: Range | undefined;
  let from: Pick<ScalarType, 'reading'> = { reading: 'signed' };
  if (source && source.bits < INT_BITS) {
    // The JIT never prints a small source. A sketch that has one means the type narrowed to.
    range = operand && ranges.get(operand);
    targets.unshift(source);
  } else if (source && targets.length) {
    range = operand ? rangeAs(operand, source.bits, ranges) : full(source.bits);
    from = hasFlag(cast, 'unsigned') ? { reading: 'unsigned' } : source;
  }
  for (const target of targets) {
    range = target && (range ? resized(range, from, target.bits) : full(target.bits));
    from = target ?? from;
  }
  return range && resized(range, from, Math.max(range.bits, INT_BITS));
}
