// Intrinsics that read their operand in other invocations, where the conditions that hold in this one may not.
import type { Transfer } from '../../../analysis/transfer';
import { anyOf } from '../../../analysis/transfers';
import { add } from '../../../range/arithmetic';
import { lowMask, min, signedMax, signedMin, trailingOnes } from '../../../range/bits';
import { type Range, constant, full, union, unsigned, within } from '../../../range/range';
import { type Instruction, indexOf } from '../model/function';
import type { Limits } from './limits';

export interface SubgroupOperation {
  readonly operation: Transfer;
  /** The operands that it takes. Each has the shape of the result. */
  readonly sources: readonly number[];
}

/** Hardware often gives 0 for a lane that is inactive or out of reach. */
const otherLane: Transfer = {
  name: "another invocation's value",
  readsElsewhere: true,
  apply: (operands, bits) => operands.reduce<Range>(union, constant(bits, 0n)),
};

export function subgroupOperation(
  instruction: Instruction,
  { largestSubgroup }: Limits,
): SubgroupOperation | undefined {
  const opcode = instruction.opcode.text;
  switch (opcode) {
    case 'read_first_invocation':
    case 'as_uniform':
      return { operation: anyOf(otherLane.name), sources: [0] };
    case 'read_invocation':
    case 'shuffle':
    case 'shuffle_xor':
    case 'shuffle_up':
    case 'shuffle_down':
    case 'rotate':
    case 'quad_broadcast':
    case 'quad_swap_horizontal':
    case 'quad_swap_vertical':
    case 'quad_swap_diagonal':
    case 'quad_swizzle_amd':
    case 'masked_swizzle_amd':
      return { operation: otherLane, sources: [0] };
    case 'write_invocation_amd':
    case 'shuffle_up_intel':
    case 'shuffle_down_intel':
      return { operation: otherLane, sources: [0, 1] };
    case 'mbcnt_amd': {
      const apply: Transfer['apply'] = ([base], bits) => add(base, unsigned(bits, 0n, largestSubgroup - 1n));
      return { operation: { name: 'count of lower lanes', apply }, sources: [1] };
    }
    case 'reduce':
    case 'inclusive_scan':
    case 'exclusive_scan': {
      const cluster = indexOf(instruction, 'cluster_size') ?? '';
      const lanes = /^[1-9]\d*$/.test(cluster) ? min(BigInt(cluster), largestSubgroup) : largestSubgroup;
      const operation = reduction(indexOf(instruction, 'reduction_op') ?? '', lanes, opcode === 'exclusive_scan');
      return { operation, sources: [0] };
    }
  }
  return undefined;
}

/** An exclusive scan leaves out its own lane, so the first lane gets the identity. */
const reduction = (opcode: string, lanes: bigint, isExclusive: boolean): Transfer => ({
  name: `${opcode} over at most ${lanes} lanes`,
  readsElsewhere: true,
  apply([a], bits) {
    const combined = combine(opcode, a, isExclusive ? lanes - 1n : lanes) ?? full(bits);
    return isExclusive ? union(combined, constant(bits, identityOf(opcode, bits))) : combined;
  },
});

function combine(opcode: string, a: Range, count: bigint): Range | undefined {
  const { bits, umin, umax, zeros, ones } = a;
  switch (opcode) {
    case 'umin':
    case 'umax':
    case 'imin':
    case 'imax':
      return a;
    case 'iand':
      return within(bits, { umax, zeros, ones });
    case 'ior':
      return within(bits, { umin, zeros, ones });
    case 'ixor':
      return within(bits, { zeros });
    case 'iadd':
      return within(bits, { umax: umax * count, zeros: lowMask(trailingOnes(zeros)) });
  }
  return undefined;
}

function identityOf(opcode: string, bits: number): bigint {
  if (opcode === 'umin' || opcode === 'iand') return lowMask(bits);
  if (opcode === 'imin') return signedMax(bits);
  return opcode === 'imax' ? signedMin(bits) : 0n;
}
