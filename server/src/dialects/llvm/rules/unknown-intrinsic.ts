import { didYouMean } from '../../../text/spelling';
import { abridged } from '../../../text/wording';
import { findIntrinsic, nearestIntrinsic } from '../intrinsics/table';
import { isUpgradedName } from '../intrinsics/upgrades';
import { verdictsOn } from '../intrinsics/uses';
import type { Scope } from '../module/module';
import { spellName } from '../syntax/names';
import type { LlvmOptions } from '../vocabulary/options';
import { ALL_RELEASES, includes, lastOf, NEWEST_RELEASE, only } from '../vocabulary/releases';
import type { LlvmRule } from './rule';

/** Intel's graphics compiler defines these itself, outside the library whose names are in the table. */
const UNLISTED = /^llvm\.(genx\.GenISA|vc\.internal)\./;

interface Complaint {
  readonly message: string;
  readonly nearest?: string;
}

/** What became of a name that `release` lacks and the others in `having` have. */
function fateIn(release: number, having: readonly number[]): string {
  const [before, after] = [having.findLast((other) => other < release), having.find((other) => other > release)];
  if (before === undefined) return `added in LLVM ${after}`;
  return `removed in LLVM ${before + 1}${after === undefined ? '' : `, and came back in LLVM ${after}`}`;
}

function complaintAbout(name: string, version: LlvmOptions['llvmVersion']): Complaint | undefined {
  const release = lastOf(only(version === 'auto' ? NEWEST_RELEASE : version));
  if (findIntrinsic(name, only(release)) || UNLISTED.test(name)) return undefined;
  const known = findIntrinsic(name);
  const having = known ? ALL_RELEASES.filter((other) => findIntrinsic(name, only(other))) : [];
  if (known && includes(known.releases, release) && having[0] > release)
    return { message: `${known.name} takes no suffix before LLVM ${having[0]}`, nearest: known.name };
  if (isUpgradedName(name)) return undefined;
  if (known && having.length) return { message: `${known.name} was ${fateIn(release, having)}` };
  const nearest = nearestIntrinsic(name);
  return { message: `Unknown intrinsic '${abridged(name)}'${didYouMean(nearest)}`, nearest };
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
  *find({ fn }) {
    const { scope } = fn;
    const complaints = verdictsOn(fn, (name) => complaintAbout(name, scope.options.llvmVersion));
    for (const [{ call, name }, { message, nearest }] of complaints)
      yield { at: call.callee, message, suggestion: suggestionFor(name, nearest, scope) };
  },
};
