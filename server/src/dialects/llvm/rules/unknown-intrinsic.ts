import type { Options } from '../../../rewrite/options';
import { didYouMean } from '../../../text/spelling';
import { abridged } from '../../../text/wording';
import type { LlvmRule } from '../edits/change';
import { findIntrinsic, nearestIntrinsic } from '../intrinsics/table';
import { isUpgradedName } from '../intrinsics/upgrades';
import { verdictsOn } from '../intrinsics/uses';
import type { Scope } from '../module/scope';
import { spellName } from '../syntax/names';
import { firstOf, lastOf, NEWEST_RELEASE, only } from '../vocabulary/releases';

/** Intel's graphics compiler defines these itself, outside the library whose names are in the table. */
const UNLISTED = /^llvm\.(genx\.GenISA|vc\.internal)\./;

interface Complaint {
  readonly message: string;
  readonly nearest?: string;
}

function complaintAbout(name: string, version: Options['llvmVersion']): Complaint | undefined {
  const release = version === 'auto' ? NEWEST_RELEASE : version;
  if (findIntrinsic(name, only(release)) || isUpgradedName(name) || UNLISTED.test(name)) return undefined;
  const known = findIntrinsic(name);
  if (!known) {
    const nearest = nearestIntrinsic(name);
    return { message: `Unknown intrinsic '${abridged(name)}'${didYouMean(nearest)}`, nearest };
  }
  const { releases } = known;
  const fate =
    release < firstOf(releases) ? `added in LLVM ${firstOf(releases)}` : `removed in LLVM ${lastOf(releases) + 1}`;
  return { message: `${known.name} was ${fate}` };
}

/** Respelling a call is a fix only if it does not leave the call without the declaration that it had. */
function suggestionFor(name: string, nearest: string | undefined, scope: Scope): string | undefined {
  const meant = nearest && `@${spellName(nearest)}`;
  return meant && (scope.isDefined(meant) || !scope.isDefined(`@${spellName(name)}`)) ? meant : undefined;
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
    const { scope } = fn;
    const complaints = verdictsOn(fn, (name) => complaintAbout(name, scope.options.llvmVersion));
    for (const [{ call, name }, { message, nearest }] of complaints)
      yield { at: call.callee, message, suggestion: suggestionFor(name, nearest, scope) };
  },
};
