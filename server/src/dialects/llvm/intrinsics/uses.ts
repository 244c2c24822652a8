import { memoised } from '../../../collections/memoised';
import { calleeOf, type Call, type Instruction, type LlvmFunction } from '../model/function';
import { hasFlag } from '../model/values';
import { bareName } from '../syntax/names';
import { isIntrinsic } from './table';

export interface IntrinsicUse {
  readonly instruction: Instruction;
  readonly call: Call;
  /** Mangled, without `@`. */
  readonly name: string;
}

/** The direct calls of anything named `llvm.*`. */
export const intrinsicUsesIn = memoised(({ instructions }: LlvmFunction): readonly IntrinsicUse[] => {
  const uses: IntrinsicUse[] = [];
  for (const instruction of instructions) {
    const callee = calleeOf(instruction);
    if (callee && isIntrinsic(callee)) uses.push({ instruction, call: instruction.call!, name: bareName(callee) });
  }
  return uses;
});

/** The plain calls of the intrinsics that match. A `musttail` call cannot change its signature, so it is left out. */
export const callsTo = (fn: LlvmFunction, pattern: RegExp): IntrinsicUse[] =>
  intrinsicUsesIn(fn).filter(
    ({ instruction, name }) => instruction.opcode === 'call' && pattern.test(name) && !hasFlag(instruction, 'musttail'),
  );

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
