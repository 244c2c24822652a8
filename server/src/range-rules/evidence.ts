import { possibleOnes } from '../range/bitwise';
import type { Predicate } from '../range/comparison';
import { describe, describeSigned, describeUnsigned, hex, isShorterSigned } from '../range/describe';
import { type Range, isConstant, isFull } from '../range/range';
import { type RangedOperand, allLanes } from './ranged-instruction';

/** The fact that decides a comparison of two operands: "%x is at most 255". */
export function evidenceFor(predicate: Predicate, operands: readonly [RangedOperand, RangedOperand]): string {
  const [a, b] = operands.map(allLanes);
  const wording = wordingFor(predicate, a, b);
  const facts = operands
    .filter((operand) => !operand.isConstant && !isFull(allLanes(operand)))
    .map((operand) => `${operand.text} ${wording(allLanes(operand))}`);
  if (facts.length) return facts.join(' and ');
  return operands.every((operand) => operand.isConstant)
    ? 'both operands are constants'
    : `no ${a.bits}-bit value lies beyond the constant`;
}

/** Which bits of an operand can be set: "%x is at most 255". Nothing for a constant or an operand without a bound. */
export function describeBits(operand: RangedOperand): string | undefined {
  const range = allLanes(operand);
  if (operand.isConstant || isFull(range)) return undefined;
  const bits = possibleOnes(range);
  const hasGaps = bits & (bits + 1n) && !isConstant(range);
  return hasGaps ? `${operand.text} has no bit set outside ${hex(bits)}` : `${operand.text} is ${describe(range)}`;
}

function wordingFor(predicate: Predicate, a: Range, b: Range): (range: Range) => string {
  const asUnsigned = (range: Range): string => `is ${describeUnsigned(range)}`;
  const asSigned = (range: Range): string => `is ${describeSigned(range)}`;
  if (predicate.startsWith('u')) return asUnsigned;
  if (predicate.startsWith('s')) return asSigned;
  const apartSigned = a.smax < b.smin || b.smax < a.smin;
  const apartUnsigned = a.umax < b.umin || b.umax < a.umin;
  if (apartSigned && (!apartUnsigned || isShorterSigned(a))) return asSigned;
  const differing = (a.zeros & b.ones) | (a.ones & b.zeros);
  if (apartUnsigned || !differing) return asUnsigned;
  const bit = differing & -differing;
  return (range) => `has bit ${hex(bit)} ${range.ones & bit ? 'set' : 'clear'}`;
}
