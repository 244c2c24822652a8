import type { Options } from '../../../rewrite/options';
import { abridged, didYouMean } from '../../../text/spelling';
import type { LlvmRule } from '../edits/change';
import { findIntrinsic, nearestIntrinsic } from '../intrinsics/table';
import { isUpgradedName } from '../intrinsics/upgrades';
import { verdictsOn } from '../intrinsics/uses';
import { firstOf, lastOf, NEWEST_RELEASE, only } from '../vocabulary/releases';

/** Intel's graphics compiler defines these itself, outside the library whose names are in the table. */
const UNLISTED = /^llvm\.(genx\.GenISA|vc\.internal)\./;

function complaintAbout(name: string, version: Options['llvmVersion']): string | undefined {
  const release = version === 'auto' ? NEWEST_RELEASE : version;
  if (findIntrinsic(name, only(release)) || isUpgradedName(name) || UNLISTED.test(name)) return undefined;
  const known = findIntrinsic(name);
  if (!known) return `Unknown intrinsic '${abridged(name)}'${didYouMean(nearestIntrinsic(name))}`;
  return release < firstOf(known.releases)
    ? `${known.name} was added in LLVM ${firstOf(known.releases)}`
    : `${known.name} was removed in LLVM ${lastOf(known.releases) + 1}`;
}

/** LLVM reads a misspelt intrinsic as an external function, so the mistake otherwise shows only when linking. */
export const unknownIntrinsic: LlvmRule = {
  id: 'unknown-intrinsic',
  summary: 'Flag a call to an intrinsic that LLVM does not have',
  explanation:
    'Fires on a call to an `llvm.*` name that the chosen release, or else the newest, neither has nor upgrades. ' +
    'The message gives the nearest name, or the release that added or removed it. There is no rewrite.',
  severity: 'warning',
  example: {
    before: `define i32 @bits(i32 %x) {
  %n = call i32 @llvm.ctpopp.i32(i32 %x)
  ret i32 %n
}

declare i32 @llvm.ctpopp.i32(i32)`,
  },
  *find(fn) {
    for (const [{ call }, message] of verdictsOn(fn, (name) => complaintAbout(name, fn.scope.options.llvmVersion)))
      yield { at: call.callee, message };
  },
};
