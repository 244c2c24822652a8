import { committing, safe, type Fix } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import type { LlvmChange } from '../edits/change';
import { outdatedCallsIn, replacementOf, type OutdatedCall } from '../edits/upgrades';
import { findIntrinsic } from '../intrinsics/table';
import { isNvvmRotate } from '../intrinsics/upgrades';
import type { LlvmFunction } from '../module/module';
import { pointerStyleOf } from '../verify/pointer-style';
import { firstOf, NEWEST_RELEASE, OLDEST_RELEASE, only, since, type Releases } from '../vocabulary/releases';
import type { LlvmRule } from './rule';

const FIRST_WITH_OPAQUE_POINTERS = 15;

/** At least all the releases that take the file. Any of them reads an `llvm.*` name that it does not know. */
function possibleReaders({ scope }: LlvmFunction): Releases {
  const { llvmVersion } = scope.options;
  if (llvmVersion !== 'auto') return only(llvmVersion);
  return since(pointerStyleOf(scope) === 'opaque' ? FIRST_WITH_OPAQUE_POINTERS : OLDEST_RELEASE);
}

const subjectOf = ({ name, upgrade }: OutdatedCall): string =>
  upgrade.when ? `This form of ${findIntrinsic(name)?.name ?? abridged(name)}` : abridged(name);

export function deprecationOf(outdated: OutdatedCall): string {
  const { upgrade } = outdated;
  const release = upgrade.deprecatedIn ?? upgrade.since ?? `${OLDEST_RELEASE} or earlier`;
  return `${subjectOf(outdated)} is deprecated since LLVM ${release}: use ${upgrade.use}`;
}

function fixOf(outdated: OutdatedCall, fn: LlvmFunction, release: number): Fix<LlvmChange> | undefined {
  const replacement = replacementOf(outdated, fn, release);
  if (!replacement) return undefined;
  const { releases, redeclares, change } = replacement;
  const { when, use } = outdated.upgrade;
  const scope = redeclares ? ` in every call of ${abridged(outdated.name)}` : '';
  const title =
    change.kind === 'remove' && !change.replacement
      ? 'Remove the call'
      : `${when ? 'Use' : 'Replace with'} ${use}${scope}`;
  const fix =
    possibleReaders(fn) & ~releases
      ? committing(`${title} (needs LLVM ${firstOf(releases)})`, () => change)
      : safe(title, () => change);
  return { ...fix, isJoint: redeclares };
}

/** LLVM's reader replaces these without a word, so the file is not the code that gets compiled. */
export const deprecatedIntrinsic: LlvmRule = {
  id: 'deprecated-intrinsic',
  summary: 'Replace an intrinsic that LLVM upgrades as it reads the file',
  explanation:
    'Fires on a call that the chosen release, or else the newest, replaces. The fix writes what LLVM would. It runs by ' +
    'default only if every release that takes the file compiles the result as well as the call; otherwise its title names the release that it ' +
    'needs, and it runs when you pick it, name this rule or choose such a release.',
  severity: 'warning',
  tag: 'deprecated',
  example: {
    before: `define i32 @f(i64 %x) {
  %n = call i32 @llvm.nvvm.popc.ll(i64 %x)
  ret i32 %n
}

declare i32 @llvm.nvvm.popc.ll(i64)`,
    after: `define i32 @f(i64 %x) {
  %n.ctpop = call i64 @llvm.ctpop.i64(i64 %x)
  %n = trunc i64 %n.ctpop to i32
  ret i32 %n
}

declare i64 @llvm.ctpop.i64(i64)`,
  },
  *find({ fn }) {
    const { llvmVersion } = fn.scope.options;
    const release = llvmVersion === 'auto' ? NEWEST_RELEASE : llvmVersion;
    for (const outdated of outdatedCallsIn(fn, release)) {
      const { instruction, call, name, upgrade } = outdated;
      // Some known release has no other way to write this call, and its compilers write it all the time.
      const isStillWritten = llvmVersion === 'auto' && upgrade.when && upgrade.since;
      if (isStillWritten || isNvvmRotate(name)) continue;
      yield {
        at: call.callee,
        within: instruction,
        message: deprecationOf(outdated),
        fix: fixOf(outdated, fn, release),
      };
    }
  },
};
