import type { Problem } from '../../../text/problem';
import type { LlvmUnit } from '../module/unit';
import { checkAlignments } from './attributes/alignment';
import { checkAttributes } from './attributes';
import { checkIntrinsics } from './intrinsics/calls';
import { checkAttachments } from './metadata/attachments';
import { checkDebugInfo } from './metadata/debug-info';
import { checkModuleFlags } from './metadata/module-flags';
import { Report } from './report';

/** Checks the open words of the grammar, and intrinsics, against their tables. */
export function verifyVocabulary(unit: LlvmUnit): Problem[] {
  const report = new Report(unit.scope);
  checkAttributes(unit, report);
  checkAlignments(unit.chunk, report);
  checkDebugInfo(unit.chunk, report);
  const fn = unit.function;
  if (fn) {
    checkIntrinsics(fn, report);
    checkAttachments(fn, report);
  } else {
    checkModuleFlags(unit, report);
  }
  return report.problems;
}
