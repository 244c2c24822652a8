import type { Rule } from '../../../rewrite/rule';
import type { LlvmChange } from '../edits/change';
import type { IntrinsicUse } from '../intrinsics/uses';
import type { Instruction } from '../model/code';
import type { LlvmFunction } from '../module/module';
import type { LlvmRanges } from '../ranges/function-ranges';
import { meaningIf } from '../semantics/interpret';

/** What a rule looks at: a function, or a few of its instructions that are worth another look. */
export interface Subject {
  readonly fn: LlvmFunction;
  readonly instructions: readonly Instruction[];
  readonly ranges: LlvmRanges;
}

export type LlvmRule = Rule<Subject, LlvmChange>;

/** The plain calls of the intrinsics that match. A `musttail` call cannot change its signature, so it is left out. */
export function* callsTo({ instructions }: Subject, pattern: RegExp): Iterable<IntrinsicUse> {
  for (const instruction of instructions) {
    const name = instruction.callee?.slice(1);
    const intrinsic = name && pattern.test(name) && meaningIf(instruction, 'intrinsic');
    if (intrinsic && !intrinsic.isMustTail) yield { instruction, call: instruction.call!, name };
  }
}
