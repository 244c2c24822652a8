export const TARGETS = ['generic', 'xe', 'nvptx', 'amdgpu', 'sve'] as const;
export type Target = (typeof TARGETS)[number];

/** How titles and messages name each target. */
export const TARGET_NAMES: Readonly<Record<Target, string>> = {
  generic: 'a generic target',
  xe: 'Xe',
  nvptx: 'NVPTX',
  amdgpu: 'AMDGPU',
  sve: 'SVE',
};

export const SIMD_WIDTHS = [8, 16, 32] as const;
export const NIR_MULTIPLIES = ['umul_16x16', 'umul24', 'imul24', 'mul24_relaxed'] as const;
export type NirMultiply = (typeof NIR_MULTIPLIES)[number];

/** What the user chooses about a document, by a flag, a comment or a setting. */
export interface Options {
  readonly target: Target | 'auto';
  readonly simd: (typeof SIMD_WIDTHS)[number];
  /** `auto` accepts what any release accepts. */
  readonly llvmVersion: number | 'auto';
  readonly nirMultiplies: readonly NirMultiply[];
  /** Driver limits that a NIR dump does not print. The defaults hold for every driver. */
  readonly nirMaxSubgroupSize: number;
  readonly nirMaxWorkgroupInvocations: number;
  readonly nirMaxWorkgroupCount: number;
}

/** The options that one document is read under. */
export interface DocumentOptions extends Options {
  /** `target` was not chosen with this document in mind, so it gives way to a triple that names another back end. */
  readonly targetYields?: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  target: 'auto',
  simd: 16,
  llvmVersion: 'auto',
  nirMultiplies: ['umul24', 'imul24'],
  nirMaxSubgroupSize: 128,
  nirMaxWorkgroupInvocations: 65535,
  nirMaxWorkgroupCount: 2 ** 32 - 1,
};
