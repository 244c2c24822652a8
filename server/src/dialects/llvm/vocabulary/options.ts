import { atLeast, oneOf, type Options, type OptionSpecs } from '../../../rewrite/options';
import { OLDEST_RELEASE } from './releases';

export const SIMD_WIDTHS = [8, 16, 32] as const;

interface OwnOptions {
  readonly simd: (typeof SIMD_WIDTHS)[number];
  /** `auto` accepts what any release accepts. */
  readonly llvmVersion: number | 'auto';
}

export type LlvmOptions = Options & OwnOptions;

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
};
