import { alwaysPoison } from './always-poison';
import { alwaysUndefined } from './always-undefined';
import { deprecatedIntrinsic } from './deprecated-intrinsic';
import { dropFreeze } from './drop-freeze';
import { foldIdentityShuffle } from './fold-identity-shuffle';
import { inferFlags } from './infer-flags';
import { narrowImul } from './narrow-imul';
import { RANGE_RULES } from './range-rules';
import type { LlvmRule } from './rule';
import { sveExtendGatherIndex } from './sve-extend-gather-index';
import { unknownIntrinsic } from './unknown-intrinsic';
import { unsupportedIntrinsic } from './unsupported-intrinsic';
import { unusedValue } from './unused-value';
import { upgradeNvvmRotate } from './upgrade-nvvm-rotate';
import { xeDropNoaliasScopeDecl } from './xe-drop-noalias-scope-decl';
import { xeReplaceAbs } from './xe-replace-abs';
import { xeReplaceTrap } from './xe-replace-trap';

/** Those that replace a value by a simpler one, and so can expose more work for each other. */
export const FOLDING_RULES: readonly LlvmRule[] = [foldIdentityShuffle, dropFreeze, ...RANGE_RULES];

/** Those that remove an instruction come first, as nothing is gained by narrowing it then. */
export const RULES: readonly LlvmRule[] = [
  foldIdentityShuffle,
  dropFreeze,
  upgradeNvvmRotate,
  deprecatedIntrinsic,
  xeReplaceTrap,
  xeReplaceAbs,
  xeDropNoaliasScopeDecl,
  ...RANGE_RULES,
  narrowImul,
  sveExtendGatherIndex,
  inferFlags,
  alwaysPoison,
  alwaysUndefined,
  unsupportedIntrinsic,
  unknownIntrinsic,
  unusedValue,
];
