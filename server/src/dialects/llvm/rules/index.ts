import type { LlvmRule } from '../edits/change';
import { dropFreeze } from './drop-freeze';
import { foldIdentityShuffle } from './fold-identity-shuffle';
import { narrowImul } from './narrow-imul';
import { RANGE_RULES } from './range-rules';
import { sveExtendGatherIndex } from './sve-extend-gather-index';
import { unknownIntrinsic } from './unknown-intrinsic';
import { unsupportedIntrinsic } from './unsupported-intrinsic';
import { unusedValue } from './unused-value';
import { upgradeNvvmRotate } from './upgrade-nvvm-rotate';
import { xeDropNoaliasScopeDecl } from './xe-drop-noalias-scope-decl';
import { xeReplaceAbs } from './xe-replace-abs';
import { xeReplaceTrap } from './xe-replace-trap';

/** Those that remove an instruction come first, as nothing is gained by narrowing it then. */
export const RULES: readonly LlvmRule[] = [
  foldIdentityShuffle,
  dropFreeze,
  upgradeNvvmRotate,
  xeReplaceTrap,
  xeReplaceAbs,
  xeDropNoaliasScopeDecl,
  ...RANGE_RULES,
  narrowImul,
  sveExtendGatherIndex,
  unsupportedIntrinsic,
  unknownIntrinsic,
  unusedValue,
];
