import { calleeOf, type Call, type Instruction, type LlvmFunction } from '../model/function';
import { bareName } from '../syntax/names';
import { isIntrinsicName } from './table';

export interface IntrinsicUse {
  readonly instruction: Instruction;
  readonly call: Call;
  /** Mangled, without `@`. */
  readonly name: string;
}

const found = new WeakMap<LlvmFunction, IntrinsicUse[]>();

/** The direct calls of anything named `llvm.*`. */
export function intrinsicUsesIn(fn: LlvmFunction): readonly IntrinsicUse[] {
  let uses = found.get(fn);
  if (uses) return uses;
  found.set(fn, (uses = []));
  for (const instruction of fn.instructions) {
    const callee = calleeOf(instruction);
    const name = callee && bareName(callee);
    if (name && isIntrinsicName(name)) uses.push({ instruction, call: instruction.call!, name });
  }
  return uses;
}

/** Judges each name once, however often the function calls it. */
export function* verdictsOn<Verdict>(
  fn: LlvmFunction,
  judge: (name: string) => Verdict | undefined,
): Iterable<readonly [IntrinsicUse, Verdict]> {
  const verdicts = new Map<string, Verdict | undefined>();
  for (const use of intrinsicUsesIn(fn)) {
    if (!verdicts.has(use.name)) verdicts.set(use.name, judge(use.name));
    const verdict = verdicts.get(use.name);
    if (verdict !== undefined) yield [use, verdict];
  }
}
