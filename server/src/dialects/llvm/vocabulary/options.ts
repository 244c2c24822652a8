import { atLeast, oneOf, type Options, type OptionSpecs } from '../../../rewrite/options';
import { OLDEST_RELEASE } from './releases';

export const SIMD_WIDTHS = [8, 16, 32] as const;

interface OwnOptions {
  readonly simd: (typeof SIMD_WIDTHS)[number];
  /** `auto` accepts what any release accepts. */
  readonly llvmVersion: number | 'auto';
  /** As `llc`'s `-mcpu` and `-mattr`, for the functions that name none. Empty when not given. */
  readonly cpu: string;
  readonly features: string;
}

export type LlvmOptions = Options &
  OwnOptions & {
    /** The user is trying `cpu` on this document, so it replaces whatever the text names. */
    readonly cpuIsTried?: boolean;
  };

export const LLVM_OPTIONS: OptionSpecs<OwnOptions> = {
  simd: { flag: '--simd', comment: 'simd', description: "Xe's vector width", default: 16, ...oneOf(SIMD_WIDTHS) },
  llvmVersion: {
    flag: '--llvm-version',
    comment: 'llvm',
    description: 'the LLVM release that must accept the file',
    takes: `auto or a major version from ${OLDEST_RELEASE}`,
    default: 'auto',
    parse: (text) => (text === 'auto' ? text : atLeast(OLDEST_RELEASE, text)),
  },
  cpu: {
    flag: '--cpu',
    comment: 'cpu',
    description: 'the processor of the functions that name none',
    takes: "a name as for llc's -mcpu, such as sm_80",
    default: '',
    parse: (text) => (/^(\w[\w.-]*)?$/.test(text) ? text : undefined),
  },
  features: {
    flag: '--features',
    comment: 'features',
    description: 'the features of the functions that name none',
    takes: "a list as for llc's -mattr, such as +avx2,-fma",
    default: '',
    parse: (text) => (text === '' || text.split(',').every((each) => /^[+-]?\w[\w.-]*$/.test(each)) ? text : undefined),
  },
};
