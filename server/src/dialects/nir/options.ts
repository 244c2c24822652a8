import { atLeast, type Options, type OptionSpec, type OptionSpecs } from '../../rewrite/options';

export const NIR_MULTIPLIES = ['umul_16x16', 'umul24', 'imul24', 'mul24_relaxed'] as const;
export type NirMultiply = (typeof NIR_MULTIPLIES)[number];

interface OwnOptions {
  readonly nirMultiplies: readonly NirMultiply[];
  /** Driver limits that a dump does not print. The defaults hold for every driver. */
  readonly nirMaxSubgroupSize: number;
  readonly nirMaxWorkgroupInvocations: number;
  readonly nirMaxWorkgroupCount: number;
}

export type NirOptions = Options & OwnOptions;

const limit = (name: string, description: string, most: number): OptionSpec<number> => ({
  flag: `--nir-${name}`,
  comment: name,
  description,
  takes: 'a whole number from 1',
  default: most,
  parse: (text) => atLeast(1, text),
});

export const NIR_OPTIONS: OptionSpecs<OwnOptions> = {
  nirMultiplies: {
    flag: '--nir-multiplies',
    comment: 'multiplies',
    description: "the driver's narrow multiplies",
    takes: `a list from ${NIR_MULTIPLIES.join(', ')}`,
    default: ['umul24', 'imul24'],
    parse(text) {
      const names = text.split(',').map((name) => name.trim());
      const known = NIR_MULTIPLIES.filter((multiply) => names.includes(multiply));
      return names.every((name) => !name || known.some((multiply) => multiply === name)) ? known : undefined;
    },
  },
  nirMaxSubgroupSize: limit('max-subgroup-size', "the driver's largest subgroup", 128),
  nirMaxWorkgroupInvocations: limit('max-workgroup-invocations', "the driver's most invocations in a workgroup", 65535),
  nirMaxWorkgroupCount: limit('max-workgroup-count', "the driver's most workgroups along an axis", 2 ** 32 - 1),
};
