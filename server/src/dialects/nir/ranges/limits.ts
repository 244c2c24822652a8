import { max, min } from '../../../range/bits';
import { NIR_OPTIONS, type NirOptions } from '../options';
import type { Header } from '../read/header';

/** What a shader's header and the settings say about how it is launched. */
export interface Limits {
  /** `COMPUTE`, `FRAGMENT`; '' without a header. */
  readonly stage: string;
  /** Absent when the size is variable, or the stage has no workgroups. */
  readonly workgroupSize: readonly bigint[] | undefined;
  /** The most in one workgroup. */
  readonly invocations: bigint;
  /** The most along one axis. */
  readonly workgroups: bigint;
  readonly smallestSubgroup: bigint;
  readonly largestSubgroup: bigint;
  /** The most that the shader is told, which may exceed the hardware's. */
  readonly reportedSubgroup: bigint;
  readonly patchVertices: bigint | undefined;
}

const WORKGROUP_STAGES = ['COMPUTE', 'KERNEL', 'TASK', 'MESH'];

/** Mesa prints 0, or leaves the key out, for what it does not know. */
const countOf = (text = ''): bigint | undefined => (/^\d{1,10}$/.test(text.trim()) && BigInt(text)) || undefined;

export function limitsOf(header: Header | undefined, options: NirOptions): Limits {
  const property = (key: string): string | undefined => header?.properties.get(key)?.text;
  const stage = property('shader')?.replace('MESA_SHADER_', '') ?? '';
  // A variable size has ` (variable)` after its last number, which then is no count.
  const axes = (property('workgroup_size') ?? property('local_size'))?.split(',').map(countOf);
  const isFixed =
    WORKGROUP_STAGES.includes(stage) && axes?.length === 3 && property('workgroup_size_variable') !== 'true';
  const workgroupSize = isFixed && axes.every((axis) => axis !== undefined) ? axes : undefined;

  // The `subgroup_size` of Mesa 24 is an enumeration, not a size.
  const smallestSubgroup = countOf(property('min_subgroup_size')) ?? 1n;
  const setting = max(BigInt(options.nirMaxSubgroupSize), smallestSubgroup);
  const printed = countOf(property('max_subgroup_size')) ?? setting;
  const largestSubgroup =
    options.nirMaxSubgroupSize === NIR_OPTIONS.nirMaxSubgroupSize.default ? printed : min(printed, setting);
  return {
    stage,
    workgroupSize,
    invocations: workgroupSize?.reduce((a, b) => a * b) ?? BigInt(options.nirMaxWorkgroupInvocations),
    workgroups: BigInt(options.nirMaxWorkgroupCount),
    smallestSubgroup,
    largestSubgroup,
    reportedSubgroup: countOf(property('api_subgroup_size')) ?? largestSubgroup,
    patchVertices: countOf(property('tcs_vertices_out')),
  };
}
