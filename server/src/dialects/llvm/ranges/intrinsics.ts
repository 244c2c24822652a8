import { POISON_OR_UNDEF, WELL_DEFINED } from '../../../analysis/node';
import type { Transfer } from '../../../analysis/transfer';
import * as transfers from '../../../analysis/transfers';
import { add, DIFFERENCE, multiply, SUM, type Signedness } from '../../../range/arithmetic';
import { lowMask } from '../../../range/bits';
import { signExtend, truncate, zeroExtend } from '../../../range/casts';
import { decide, EXTREMA } from '../../../range/comparison';
import { signed, unsigned, wrapped, type Range } from '../../../range/range';
import type { Instruction, Value } from '../model/code';
import { integerType, sameType, scalarOf, shapedLike } from '../model/types';
import { inputsOf } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { lowerHardwareValue, vscaleOf } from './hardware';
import { rangedBitsOf, type Lanes } from './lanes';
import type { Lowering } from './lowering';
import { reduce } from './vectors';

interface Site {
  readonly instruction: Instruction;
  readonly args: readonly Value[];
  readonly bits: number;
  readonly lowering: Lowering;
}
type Lower = (site: Site) => Lanes | undefined;

/** Stands for an operand of the result's width, and for one of any width. */
const SAME = 0;
const ANY = -1;

/** A lane-by-lane intrinsic whose first operands have these widths. */
const laneWise =
  (transfer: Transfer, ...widths: number[]): Lower =>
  ({ instruction, args, bits, lowering }) => {
    const operands = args.slice(0, widths.length);
    const fits = ({ type }: Value, at: number): boolean => {
      const width = widths[at] === ANY ? rangedBitsOf(args[0].type) : widths[at] || bits;
      return !!width && sameType(type, shapedLike(instruction.type, integerType(width)));
    };
    if (operands.length < widths.length || !operands.every(fits)) return undefined;
    return lowering.apply(
      transfer,
      bits,
      operands.map((operand) => lowering.lanesOf(operand)),
      instruction,
    );
  };
const unary = (transfer: Transfer): Lower => laneWise(transfer, SAME);
const binary = (transfer: Transfer): Lower => laneWise(transfer, SAME, SAME);

/** The second operand says whether one input gives poison. */
const withPoisonFlag =
  (lenient: Transfer, strict: Transfer): Lower =>
  (site) => {
    const flag = site.args.at(1);
    if (flag?.kind === 'zeroinitializer' || (flag?.kind === 'integer' && !flag.value)) return unary(lenient)(site);
    return flag?.kind === 'integer' ? unary(strict)(site) : undefined;
  };

const copy: Lower = ({ instruction, args: [value], lowering }) =>
  value && sameType(value.type, instruction.type) ? lowering.lanesOf(value) : undefined;

/** Each lane of the result is some lane of one of the first `count` operands. */
const someLane =
  (count: number): Lower =>
  ({ instruction, args, lowering }) => {
    const sources = args.slice(0, count);
    const fits =
      sources.length === count && sources.every(({ type }) => sameType(scalarOf(type), scalarOf(instruction.type)));
    return fits ? [lowering.view.either(sources.flatMap((source) => lowering.lanesOf(source)))] : undefined;
  };

const reduction =
  (transfer: Transfer, otherwise?: Lower): Lower =>
  (site) => {
    const { instruction, args, lowering } = site;
    if (args.length !== 1 || !sameType(scalarOf(args[0].type), instruction.type)) return undefined;
    return reduce(transfer, instruction, args[0], lowering) ?? otherwise?.(site);
  };

function rotate(direction: 'left' | 'right'): Lower {
  const { apply } = transfers.funnelShift(direction);
  return laneWise({ name: 'rotate', apply: ([value, amount], bits) => apply([value, value, amount], bits) }, SAME, 32);
}

/** The product of the operands' low bits, each extended as `signedness` says. */
function narrowProduct(signedness: Signedness, kept = Infinity): Lower {
  const extend = signedness === 'signed' ? signExtend : zeroExtend;
  const low = (operand: Range, bits: number): Range =>
    extend(truncate(operand, Math.min(kept, operand.bits, bits)), bits);
  return laneWise({ name: 'product', apply: ([a, b], bits) => multiply(low(a, bits), low(b, bits)) }, ANY, ANY);
}

function threeWay(order: 'u' | 's'): Lower {
  const apply: Transfer['apply'] = ([a, b], bits) => {
    const [less, greater] = [decide(`${order}lt`, a, b), decide(`${order}gt`, a, b)];
    return signed(bits, greater ? 1n : less === false ? 0n : -1n, less ? -1n : greater === false ? 0n : 1n);
  };
  return laneWise({ name: 'three-way comparison', apply }, ANY, ANY);
}

/** Adds to the second operand the set bits of the first that belong to lower lanes. */
const countOfLowerLanes = (most: bigint): Lower =>
  binary({ name: 'count of lanes', apply: ([, base], bits) => add(base, unsigned(bits, 0n, most)) });

const stepVector: Lower = ({ instruction, bits, lowering }) => {
  const { type } = instruction;
  if (type.kind !== 'vector') return undefined;
  const scale = type.isScalable ? vscaleOf(lowering.fn)[1] : 1n;
  const last = BigInt(type.length) * scale - 1n;
  // Releases differ on a lane whose number does not fit.
  const taint = last > lowMask(bits) ? POISON_OR_UNDEF : WELL_DEFINED;
  return [
    lowering.view.source({ range: wrapped(bits, 0n, last), taint, description: 'lane number', origin: instruction }),
  ];
};

/** By name, without `llvm.` and without type suffixes. */
const makeTable = (): Record<string, Lower> => ({
  ...Object.fromEntries(EXTREMA.map((kind) => [kind, binary(transfers.extremum(kind))])),
  ...Object.fromEntries(
    EXTREMA.map((kind) => [`vector.reduce.${kind}`, reduction(transfers.extremum(kind), someLane(1))]),
  ),
  abs: withPoisonFlag(transfers.absolute, transfers.absoluteWithoutWrap),
  ctlz: withPoisonFlag(transfers.countLeadingZeros, transfers.poisonOnZero(transfers.countLeadingZeros)),
  cttz: withPoisonFlag(transfers.countTrailingZeros, transfers.poisonOnZero(transfers.countTrailingZeros)),
  ctpop: unary(transfers.countOnes),
  bswap: unary(transfers.swapBytes),
  bitreverse: unary(transfers.reverseBits),
  fshl: laneWise(transfers.funnelShift('left'), SAME, SAME, SAME),
  fshr: laneWise(transfers.funnelShift('right'), SAME, SAME, SAME),
  'uadd.sat': binary(transfers.saturating(SUM, 'unsigned')),
  'sadd.sat': binary(transfers.saturating(SUM, 'signed')),
  'usub.sat': binary(transfers.saturating(DIFFERENCE, 'unsigned')),
  'ssub.sat': binary(transfers.saturating(DIFFERENCE, 'signed')),
  'ushl.sat': binary(transfers.saturatingShiftLeft('unsigned')),
  'sshl.sat': binary(transfers.saturatingShiftLeft('signed')),
  ucmp: threeWay('u'),
  scmp: threeWay('s'),
  expect: copy,
  'expect.with.probability': copy,
  'ssa.copy': copy,
  stepvector: stepVector,
  'experimental.stepvector': stepVector,
  'vector.reduce.add': reduction(transfers.add()),
  'vector.reduce.mul': reduction(transfers.multiply()),
  'vector.reduce.and': reduction(transfers.and),
  'vector.reduce.or': reduction(transfers.or),
  'vector.reduce.xor': reduction(transfers.xor),
  'vector.reverse': someLane(1),
  'vector.interleave2': someLane(2),
  'amdgcn.mul.u24': narrowProduct('unsigned', 24),
  'amdgcn.mul.i24': narrowProduct('signed', 24),
  'amdgcn.mbcnt.lo': countOfLowerLanes(32n),
  'amdgcn.mbcnt.hi': countOfLowerLanes(31n),
  'nvvm.mul24.ui': narrowProduct('unsigned', 24),
  'nvvm.mul24.i': narrowProduct('signed', 24),
  'nvvm.mulhi.ui': binary(transfers.multiplyHigh('unsigned')),
  'nvvm.mulhi.i': binary(transfers.multiplyHigh('signed')),
  'nvvm.rotate.b32': rotate('left'),
  'nvvm.rotate.b64': rotate('left'),
  'nvvm.rotate.right.b64': rotate('right'),
  'genx.uumul': narrowProduct('unsigned'),
  'genx.ssmul': narrowProduct('signed'),
  'genx.absi': unary(transfers.absolute),
});
let table: Map<string, Lower> | undefined;

const TYPE_SUFFIX = /\.(?:(?:nx)?v\d+)?i\d+$/;

/** Tries the name with one type suffix fewer each time: `mul.i24` ends in something like one. */
function lookUp({ name }: Meaning<'intrinsic'>): [name: string, lower: Lower] | undefined {
  for (table ??= new Map(Object.entries(makeTable())); !table.has(name); name = name.replace(TYPE_SUFFIX, ''))
    if (!TYPE_SUFFIX.test(name)) return undefined;
  return [name, table.get(name)!];
}

/** The name, such as `umin`, of an intrinsic that only computes an integer from its operands. */
export const integerIntrinsicOf = (intrinsic: Meaning<'intrinsic'>): string | undefined => lookUp(intrinsic)?.[0];

export function lowerIntrinsic(
  intrinsic: Meaning<'intrinsic'>,
  instruction: Instruction,
  bits: number,
  lowering: Lowering,
): Lanes | undefined {
  return (
    lowerHardwareValue(intrinsic, instruction, lowering) ??
    lookUp(intrinsic)?.[1]({ instruction, args: inputsOf(intrinsic), bits, lowering })
  );
}
