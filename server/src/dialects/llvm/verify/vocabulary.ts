import type { Problem } from '../../../text/problem';
import type { LlvmUnit } from '../module/unit';
import { checkAlignments } from './attributes/alignment';
import { checkAttributes } from './attributes';
import { checkIntrinsics } from './intrinsics/calls';
import { checkAttachments } from './metadata/attachments';
import { checkDebugInfo } from './metadata/debug-info';
import { checkModuleFlags } from './metadata/module-flags';
import { Verdicts } from './verdicts';

/** Checks the open words of the grammar, and intrinsics, against their tables. */
export function verifyVocabulary(unit: LlvmUnit): Problem[] {
  const verdicts = new Verdicts(unit.scope);
  checkAttributes(unit, verdicts);
  checkAlignments(unit.chunk, verdicts);
  checkDebugInfo(unit.chunk, verdicts);
  const fn = unit.function;
  if (fn) {
    checkIntrinsics(fn, verdicts);
    checkAttachments(fn, verdicts);
  } else {
    checkModuleFlags(unit, verdicts);
  }
  return verdicts.problems;
}
