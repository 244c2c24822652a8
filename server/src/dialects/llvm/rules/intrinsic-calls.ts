import { calleeOf, type Call, type Instruction, type LlvmFunction } from '../model/function';
import { hasFlag } from '../model/values';

export interface IntrinsicCall {
  readonly instruction: Instruction;
  readonly call: Call;
  /** With its `@`. */
  readonly name: string;
}

/** The plain calls whose callee's whole name matches. A `musttail` call cannot change its signature, so it is left out. */
export function* callsTo(fn: LlvmFunction, pattern: RegExp): Iterable<IntrinsicCall> {
  for (const instruction of fn.instructionsOf('call')) {
    const name = calleeOf(instruction);
    if (name && pattern.test(name) && !hasFlag(instruction, 'musttail'))
      yield { instruction, call: instruction.call!, name };
  }
}
