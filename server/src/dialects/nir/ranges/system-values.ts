import { lowMask } from '../../../range/bits';
import { indexOf, type Instruction } from '../model/function';
import { NIR_OPTIONS } from '../options';
import type { Limits } from './limits';

/** One component of what an intrinsic reads from the hardware or the driver. */
export interface Bound {
  readonly least?: bigint;
  readonly most: bigint;
  readonly why: string;
}

/** Mesa's bound for a patch whose size is not in the header. */
const MOST_PATCH_VERTICES = 512n;
const FLOAT_ONE = 0x3f800000n;

export function systemValue(instruction: Instruction, limits: Limits, bits: number, axis: number): Bound | undefined {
  const { stage, workgroupSize, invocations, workgroups, smallestSubgroup, largestSubgroup, patchVertices } = limits;
  const workgroup = workgroupSize ? `a workgroup of ${workgroupSize.join(' × ')}` : "the driver's largest workgroup";
  const side = workgroupSize?.[axis];
  const subgroups = (invocations + smallestSubgroup - 1n) / smallestSubgroup;
  // The default count is only the most that 32 bits hold, and OpenCL goes beyond that.
  const isGridKnown = bits <= 32 || workgroups !== BigInt(NIR_OPTIONS.nirMaxWorkgroupCount.default);
  const inGrid = (most: bigint): Bound | undefined =>
    isGridKnown ? { most, why: "the driver's most workgroups along an axis" } : undefined;

  switch (instruction.opcode.text) {
    case 'load_local_invocation_index':
      return { most: invocations - 1n, why: `index in ${workgroup}` };
    case 'load_local_invocation_id':
      return { most: (side ?? invocations) - 1n, why: `position in ${workgroup}` };
    case 'load_workgroup_size':
      return { least: side, most: side ?? invocations, why: `side of ${workgroup}` };
    case 'load_workgroup_id':
    case 'load_workgroup_id_zero_base':
    case 'load_work_group_id':
      return inGrid(workgroups - 1n);
    case 'load_num_workgroups':
    case 'load_num_work_groups':
      return inGrid(workgroups);
    case 'load_global_invocation_id':
      // OpenCL adds an offset.
      return stage === 'KERNEL' ? undefined : inGrid((side ?? invocations) * workgroups - 1n);
    case 'load_subgroup_invocation':
    case 'first_invocation':
    case 'last_invocation':
      return { most: largestSubgroup - 1n, why: `lane in a subgroup of at most ${largestSubgroup}` };
    case 'load_subgroup_size':
      return { least: 1n, most: limits.reportedSubgroup, why: 'subgroup size' };
    case 'load_num_subgroups':
      return { most: subgroups, why: `subgroups in ${workgroup}` };
    case 'load_subgroup_id':
      return { most: subgroups - 1n, why: `subgroup in ${workgroup}` };
    case 'load_invocation_id':
      if (stage !== 'TESS_CTRL') return undefined;
      return { most: (patchVertices ?? MOST_PATCH_VERTICES) - 1n, why: 'vertex of the output patch' };
    case 'load_tess_rel_patch_id_amd':
    case 'load_tcs_num_patches_amd':
      return { most: invocations / (patchVertices ?? 1n), why: `patches in ${workgroup}` };
    case 'load_scalar_arg_amd':
    case 'load_vector_arg_amd':
    case 'load_ttmp_register_amd':
    case 'load_ttmp_register_wg_div_amd':
      return argumentBound(indexOf(instruction, 'arg_upper_bound_u32_amd'));
    case 'load_typed_buffer_amd':
      return bits === 32 ? formatBound(indexOf(instruction, 'format')?.toLowerCase()) : undefined;
  }
  return undefined;
}

/** The index is printed as a signed number, and 0 stands for no bound. */
function argumentBound(index = ''): Bound | undefined {
  const most = /^-?\d+$/.test(index) ? BigInt.asUintN(32, BigInt(index)) : 0n;
  return most ? { most, why: "the driver's bound for this argument" } : undefined;
}

function formatBound(format = ''): Bound | undefined {
  const [, channels, type] = /^(?:pipe_format_)?((?:[rgbax]\d\d?)+)_(uint|unorm)$/.exec(format) ?? [];
  if (!channels) return undefined;
  const widest = Math.max(...channels.split(/\D/).map(Number));
  return { most: type === 'uint' ? lowMask(widest) : FLOAT_ONE, why: `channel of ${format}` };
}
