// What each ALU operation computes for one component. `.nuw` and `.nsw` are not trusted, as Mesa's bounds do not trust them.
import type { Transfer } from '../../../analysis/transfer';
import * as common from '../../../analysis/transfers';
import { DIFFERENCE, SUM, add, multiply, negate } from '../../../range/arithmetic';
import { max, min } from '../../../range/bits';
import type { Extremum, Predicate } from '../../../range/comparison';
import { remainderUnsigned } from '../../../range/division';
import { type Range, constant, full, isConstant, signed, union, unsigned } from '../../../range/range';
import { funnelShift } from '../../../range/shifts';
import * as fields from './fields';
import * as floats from './floats';

export const EXTREMA: ReadonlyMap<string, Extremum> = new Map([
  ['umin', 'umin'],
  ['umax', 'umax'],
  ['imin', 'smin'],
  ['imax', 'smax'],
]);

const PREDICATES = { ieq: 'eq', ine: 'ne', ult: 'ult', uge: 'uge', ilt: 'slt', ige: 'sge' } as const;

/** With `32` after the name, true is all ones. */
export const COMPARISONS: ReadonlyMap<string, Predicate> = new Map(
  Object.entries(PREDICATES).flatMap(([name, predicate]) =>
    [name, `${name}32`].map((each) => [each, predicate] as const),
  ),
);

const MASKED = { masked: true };
const TOTAL = { zeroOnFault: true };

/** Has the sign of the divisor. */
function modulo([a, b]: readonly Range[], bits: number): Range {
  if (isConstant(a) && isConstant(b) && b.smin) return constant(bits, ((a.smin % b.smin) + b.smin) % b.smin);
  if (a.smin < 0n || b.smin < 0n) return signed(bits, min(b.smin + 1n, 0n), max(b.smax - 1n, 0n));
  return union(remainderUnsigned(a, b), b.umin ? undefined : constant(bits, 0n)) ?? full(bits);
}

const rotate = (direction: 'left' | 'right'): Transfer => ({
  name: 'rotation',
  apply: ([a, amount], bits) => funnelShift(direction, a, a, fields.resize('unsigned', amount, bits)),
});

const between = (name: string, low: bigint, high: bigint): Transfer => ({
  name,
  apply: (_, bits) => (bits > 1 ? signed(bits, low, high) : full(bits)),
});

const sized = (name: string, operation: Transfer): [string, Transfer][] =>
  [8, 16, 32, 64].map((bits) => [name + bits, operation]);

const table = (): Record<string, Transfer> => ({
  iadd: common.add(),
  isub: common.subtract(),
  imul: common.multiply(),
  ineg: { name: 'negation', apply: ([a]) => negate(a) },
  iabs: common.absolute,
  isign: between('sign', -1n, 1n),
  iadd3: { name: 'sum', apply: (operands) => operands.reduce(add) },
  imad: { name: 'product and sum', apply: ([a, b, c]) => add(multiply(a, b), c) },
  uadd_sat: common.saturating(SUM, 'unsigned'),
  iadd_sat: common.saturating(SUM, 'signed'),
  usub_sat: common.saturating(DIFFERENCE, 'unsigned'),
  isub_sat: common.saturating(DIFFERENCE, 'signed'),
  uadd_carry: between('carry', 0n, 1n),
  usub_borrow: between('borrow', 0n, 1n),
  msad_4x8: { name: 'sum of differences', apply: ([, , sum], bits) => add(sum, unsigned(bits, 0n, 4n * 255n)) },

  umul_high: common.multiplyHigh('unsigned'),
  imul_high: common.multiplyHigh('signed'),
  umul_16x16: fields.narrowProduct('unsigned', 16, 16),
  umul24: fields.narrowProduct('unsigned', 24, 24),
  umad24: fields.narrowProduct('unsigned', 24, 24),
  imul24: fields.narrowProduct('signed', 24, 24),
  imad24_ir3: fields.narrowProduct('signed', 24, 24),
  umul_32x16: fields.narrowProduct('unsigned', 32, 16),
  imul_32x16: fields.narrowProduct('signed', 32, 16),
  umul_2x32_64: fields.narrowProduct('unsigned', 32, 32),
  imul_2x32_64: fields.narrowProduct('signed', 32, 32),
  umul24_relaxed: fields.relaxedProduct('unsigned'),
  imul24_relaxed: fields.relaxedProduct('signed'),
  amul: fields.relaxedProduct('signed'),

  udiv: common.divide('unsigned', TOTAL),
  idiv: common.divide('signed', TOTAL),
  umod: common.remainder('unsigned', TOTAL),
  irem: common.remainder('signed', TOTAL),
  imod: { name: 'remainder', apply: modulo },

  iand: common.and,
  ior: common.or,
  ixor: common.xor,
  ishl: common.shiftLeft(MASKED),
  ushr: common.shiftRight('unsigned', MASKED),
  ishr: common.shiftRight('signed', MASKED),
  urol: rotate('left'),
  uror: rotate('right'),

  ubfe: fields.maskedField('unsigned'),
  ibfe: fields.maskedField('signed'),
  ubitfield_extract: fields.checkedField('unsigned'),
  ibitfield_extract: fields.checkedField('signed'),
  extract_u8: fields.numberedField('unsigned', 8),
  extract_i8: fields.numberedField('signed', 8),
  extract_u16: fields.numberedField('unsigned', 16),
  extract_i16: fields.numberedField('signed', 16),
  bfm: fields.bitMask,
  bfi: fields.insertUnderMask,
  bitfield_insert: fields.insertField,
  bitfield_select: fields.bitSelect,
  bitfield_reverse: common.reverseBits,
  bit_count: fields.bitCount,
  uclz: common.countLeadingZeros,
  ufind_msb: fields.highestBit,
  ifind_msb: between(fields.highestBit.name, -1n, 30n),
  find_lsb: fields.lowestBit,
  unpack_32_2x16_split_x: fields.unpack(0),
  unpack_32_2x16_split_y: fields.unpack(1),
  unpack_64_2x32_split_x: fields.unpack(0),
  unpack_64_2x32_split_y: fields.unpack(1),
  pack_32_2x16_split: fields.pack,
  pack_32_4x8_split: fields.pack,
  pack_64_2x32_split: fields.pack,

  u2f32: floats.integerToFloat(false),
  i2f32: floats.integerToFloat(true),
  b2f32: floats.booleanToFloat,
  fsat: floats.saturate,
  fadd: floats.floatSum,
  fmul: floats.floatProduct,
  fmulz: floats.floatProduct,
  fmul_rtz: floats.floatProduct,
  ffloor: floats.floatRounding,
  fceil: floats.floatRounding,
  ftrunc: floats.floatRounding,
  fround_even: floats.floatRounding,

  ...Object.fromEntries([
    ...sized('f2u', floats.floatToInteger(false)),
    ...sized('f2i', floats.floatToInteger(true)),
    ...[...EXTREMA].map(([name, kind]): [string, Transfer] => [name, common.extremum(kind)]),
  ]),
});

let operations: ReadonlyMap<string, Transfer> | undefined;

export const operationOf = (opcode: string): Transfer | undefined =>
  (operations ??= new Map(Object.entries(table()))).get(opcode);
