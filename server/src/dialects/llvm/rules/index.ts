import type { LlvmRule } from '../edits/change';
import { dropFreeze } from './drop-freeze';
import { foldIdentityShuffle } from './fold-identity-shuffle';
import { INTRINSIC_RULES } from './intrinsic-rules';
import { RANGE_RULES } from './range-rules';
import { unusedValue } from './unused-value';
import { upgradeNvvmRotate } from './upgrade-nvvm-rotate';
import { xeDropNoaliasScopeDecl } from './xe-drop-noalias-scope-decl';
import { xeReplaceAbs } from './xe-replace-abs';
import { xeReplaceTrap } from './xe-replace-trap';

export const RULES: readonly LlvmRule[] = [
  foldIdentityShuffle,
  dropFreeze,
  upgradeNvvmRotate,
  xeReplaceTrap,
  xeReplaceAbs,
  xeDropNoaliasScopeDecl,
  ...RANGE_RULES,
  ...INTRINSIC_RULES,
  unusedValue,
];
