import type { Target } from '../../../rewrite/options';
import { abridged, alternatives } from '../../../text/wording';
import { backEndFor, compiles, ownerOf } from '../intrinsics/families';
import { REFUSED_BY_SPIRV } from '../intrinsics/spirv.generated';
import { familyOf, findIntrinsic, GENERIC } from '../intrinsics/table';
import { isUpgradedToGenericIr } from '../intrinsics/upgrades';
import { verdictsOn } from '../intrinsics/uses';
import { shortfallsIn, type Shortfall } from '../semantics/availability';
import { TABLE_RELEASE } from '../targets/table';
import { needsInWords, processorInWords } from '../targets/wording';
import type { LlvmRule } from './rule';

function refusalOnXe(name: string): string | undefined {
  const intrinsic = findIntrinsic(name);
  if (!intrinsic || !REFUSED_BY_SPIRV.includes(`\n${intrinsic.name.slice('llvm.'.length)}\n`)) return undefined;
  return `Xe cannot compile ${intrinsic.name}: llvm-spirv 15 does not translate it`;
}

function complaintAbout(name: string, target: Target, architecture: string | undefined): string | undefined {
  const family = familyOf(name);
  if (family === GENERIC) return target === 'xe' ? refusalOnXe(name) : undefined;
  const backEnd = backEndFor(target, architecture);
  if (!backEnd || compiles(backEnd, family) || isUpgradedToGenericIr(name)) return undefined;
  return `${abridged(name)} is an intrinsic for ${ownerOf(family)?.name ?? family}, but the target is ${backEnd.name}`;
}

function describe(name: string, { table, requirement, processors, wantsApproximation }: Shortfall): string {
  if (wantsApproximation) return `${table.name} has only an approximation of ${name}, so the call needs the afn flag`;
  if (!requirement.length)
    return `${table.name} cannot compile ${name}: it has no such instruction, and no maths library`;
  const has = new Set(processors.map((processor) => processorInWords(processor, requirement, table)));
  return `${abridged(name, 100)} needs ${needsInWords(requirement, processors[0], table)}; this function is for ${alternatives([...has])}`;
}

/** LLVM's reader takes any target's intrinsics, so the mistake otherwise shows only as a crash in the back end. */
export const unsupportedIntrinsic: LlvmRule = {
  id: 'unsupported-intrinsic',
  summary: 'Flag an intrinsic that the target cannot compile',
  explanation:
    "Fires on a call to another back end's intrinsic, judged by the chosen target or else the triple. On NVPTX, " +
    "AMDGPU, x86 and AArch64 it also fires on what the function's processor lacks, as `llc` 22 judges it, and on Xe " +
    'on the generic intrinsics that `llvm-spirv` 15 refuses. There is no rewrite, but an editor offers quick fixes.',
  severity: 'warning',
  example: {
    before: `target triple = "amdgcn-amd-amdhsa"

define i32 @lane() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %id
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()`,
  },
  *find({ fn }, target) {
    for (const [{ call }, message] of verdictsOn(fn, (name) => complaintAbout(name, target, fn.scope.architecture)))
      yield { at: call.callee, message };
    if (target !== fn.scope.target) return;
    for (const [{ call, name }, shortfall] of shortfallsIn(fn))
      yield { at: call.callee, message: `${describe(name, shortfall)} (LLVM ${TABLE_RELEASE})` };
  },
};
