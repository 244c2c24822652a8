import { decodeFloat, type DecodedFloat } from '../text/floats';
import { encodeFloat, fromInteger, product, quotient, roundedToInteger, squareRoot, sum } from './soft-float';
import { allOnes, ROUNDINGS, type Recipe } from './term';

function exactResult({ operator, operands, exponents, value }: Recipe, patterns: readonly bigint[]): DecodedFloat {
  const [{ bits }] = operands;
  if (operator === 'fromUnsigned') return fromInteger(patterns[0]);
  if (operator === 'fromSigned') return fromInteger(BigInt.asIntN(bits, patterns[0]));
  const [a, b, c] = patterns.map((pattern) => decodeFloat(pattern, { bits, exponentBits: exponents!.at(-1)! }));
  switch (operator) {
    case 'fadd':
      return sum(a, b);
    case 'fmul':
      return product(a, b);
    case 'fdiv':
      return quotient(a, b);
    case 'fma':
      return sum(product(a, b), c);
    case 'fsqrt':
      return squareRoot(a);
    case 'fround':
      return roundedToInteger(a, ROUNDINGS[Number(value)]);
    default:
      return a;
  }
}

/** The result of an operator, as SMT-LIB defines it, division by zero included. Truth values are 0 and 1. */
export function compute(recipe: Recipe, values: readonly bigint[]): bigint {
  const { operator, bits, operands } = recipe;
  const [a, b] = values;
  const width = operands[0].bits;
  switch (operator) {
    case 'not':
      return a ^ 1n;
    case 'and':
    case 'bitAnd':
      return a & b;
    case 'or':
    case 'bitOr':
      return a | b;
    case 'bitXor':
      return a ^ b;
    case 'ite':
      return a ? b : values[2];
    case 'eq':
      return a === b ? 1n : 0n;
    case 'ult':
      return a < b ? 1n : 0n;
    case 'slt':
      return BigInt.asIntN(width, a) < BigInt.asIntN(width, b) ? 1n : 0n;
    case 'add':
      return BigInt.asUintN(bits, a + b);
    case 'sub':
      return BigInt.asUintN(bits, a - b);
    case 'mul':
      return BigInt.asUintN(bits, a * b);
    case 'udiv':
      return b ? a / b : allOnes(bits);
    case 'urem':
      return b ? a % b : a;
    case 'sdiv': {
      const dividend = BigInt.asIntN(bits, a);
      return BigInt.asUintN(bits, b ? dividend / BigInt.asIntN(bits, b) : dividend < 0n ? 1n : -1n);
    }
    case 'srem':
      return b ? BigInt.asUintN(bits, BigInt.asIntN(bits, a) % BigInt.asIntN(bits, b)) : a;
    case 'shl':
      return b < bits ? BigInt.asUintN(bits, a << b) : 0n;
    case 'lshr':
      return b < bits ? a >> b : 0n;
    case 'ashr':
      return BigInt.asUintN(bits, BigInt.asIntN(bits, a) >> (b < bits ? b : BigInt(bits)));
    case 'concat':
      return (a << BigInt(operands[1].bits)) | b;
    case 'extract':
      return BigInt.asUintN(bits, a >> recipe.value!);
    case 'sext':
      return BigInt.asUintN(bits, BigInt.asIntN(width, a));
    default:
      return encodeFloat(exactResult(recipe, values), { bits, exponentBits: recipe.exponents![0] });
  }
}
