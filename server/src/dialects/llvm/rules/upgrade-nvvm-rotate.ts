import { safe } from '../../../rewrite/rule';
import { outdatedCallsIn, replacementOf } from '../edits/upgrades';
import { isNvvmRotate } from '../intrinsics/upgrades';
import { NEWEST_RELEASE } from '../vocabulary/releases';
import { deprecationOf } from './deprecated-intrinsic';
import type { LlvmRule } from './rule';

/** Every release has funnel shifts, so unlike `deprecated-intrinsic` this fires whichever one is chosen. */
export const upgradeNvvmRotate: LlvmRule = {
  id: 'upgrade-nvvm-rotate',
  summary: 'Replace the deprecated NVVM rotates by funnel shifts',
  explanation:
    '`llvm.nvvm.rotate.*` and `llvm.nvvm.swap.lo.hi.b64` are deprecated. The fix is the upgrade that current ' +
    'LLVM does silently: one funnel shift of the full width, so amounts of 32 and more stay right.',
  severity: 'warning',
  tag: 'deprecated',
  example: {
    before: `define i64 @f(i64 %x, i32 %n) {
  %r = call i64 @llvm.nvvm.rotate.b64(i64 %x, i32 %n)
  ret i64 %r
}

declare i64 @llvm.nvvm.rotate.b64(i64, i32)`,
    after: `define i64 @f(i64 %x, i32 %n) {
  %r.amount = zext i32 %n to i64
  %r = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 %r.amount)
  ret i64 %r
}

declare i64 @llvm.fshl.i64(i64, i64, i64)`,
  },
  *find({ fn }) {
    for (const outdated of outdatedCallsIn(fn, NEWEST_RELEASE)) {
      const replacement = isNvvmRotate(outdated.name) && replacementOf(outdated, fn, NEWEST_RELEASE);
      if (!replacement) continue;
      yield {
        at: outdated.call.callee,
        within: outdated.instruction,
        message: deprecationOf(outdated),
        fix: safe(`Replace with ${outdated.upgrade.use}`, () => replacement.change),
      };
    }
  },
};
