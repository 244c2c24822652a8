import { alternatives } from '../text/wording';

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

/** One option as users write it. Its setting is `irlens.` and its key. */
export interface OptionSpec<T = unknown> {
  readonly flag: string;
  readonly comment: string;
  readonly description: string;
  /** The values that it takes, in words. */
  readonly takes: string;
  readonly default: T;
  parse(text: string): T | undefined;
}

/** The options that a dialect declares, by key. */
export type OptionSpecs<Values = Record<string, unknown>> = { readonly [Key in keyof Values]: OptionSpec<Values[Key]> };

/** What the user chooses about a document, by a flag, a comment or a setting: the target, and each dialect's own options. */
export interface Options {
  readonly target: Target | 'auto';
  /** `target` was not chosen with this document in mind, so it gives way to a triple that names another back end. */
  readonly targetYields?: boolean;
  readonly [key: string]: unknown;
}

export const oneOf = <T extends string | number>(values: readonly T[]): Pick<OptionSpec<T>, 'takes' | 'parse'> => ({
  takes: alternatives(values.map(String)),
  parse: (text) => values.find((value) => String(value) === text),
});

export const atLeast = (least: number, text: string): number | undefined =>
  /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;

export const TARGET_OPTION: OptionSpec<Options['target']> = {
  flag: '--target',
  comment: 'target',
  description: 'the target',
  default: 'auto',
  ...oneOf(['auto', ...TARGETS] as const),
};
