import { full, type Range } from '../../../range/range';
import type { Instruction, LlvmFunction, Local } from '../model/function';
import { integerBitsOf } from '../model/types';
import type { Value } from '../model/values';

export interface FunctionRanges {
  /** At its definition, over all lanes; nothing for a value that is no integer or is too wide. */
  ofDefinition(local: Local): Range | undefined;
  /** Whether an operand of `user`, of any type, is proved to be neither undef nor poison there. */
  isWellDefined(value: Value, user: Instruction): boolean;
}

const known = new WeakMap<LlvmFunction, FunctionRanges>();

/** Cheap until asked a question, and the same object for as long as its answers hold. */
export function rangesOf(fn: LlvmFunction): FunctionRanges {
  if (!known.has(fn))
    known.set(fn, {
      ofDefinition({ type }) {
        const bits = integerBitsOf(type);
        return bits && bits <= 1024 ? full(bits) : undefined;
      },
      isWellDefined: (value) =>
        value.kind === 'integer' ||
        (value.kind === 'local' &&
          value.definition?.kind === 'parameter' &&
          value.definition.declaration.attributes.some(({ name }) => name === 'noundef')),
    });
  return known.get(fn)!;
}
