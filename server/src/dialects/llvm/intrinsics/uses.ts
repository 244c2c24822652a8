import type { Call, Instruction } from '../model/code';
import { functionFact, type Body } from '../model/function';
import { bareName } from '../syntax/names';

export interface IntrinsicUse {
  readonly instruction: Instruction;
  readonly call: Call;
  /** Mangled, without `@`. */
  readonly name: string;
}

/** The direct calls of anything named `llvm.*`. */
export const intrinsicUsesIn = functionFact(({ intrinsicCalls }: Body): readonly IntrinsicUse[] =>
  intrinsicCalls.map((instruction) => ({ instruction, call: instruction.call!, name: bareName(instruction.callee!) })),
);

/** Judges each name once, however often the function calls it. */
export function* verdictsOn<Verdict>(
  fn: Body,
  judge: (name: string) => Verdict | undefined,
): Iterable<readonly [IntrinsicUse, Verdict]> {
  const verdicts = new Map<string, Verdict | undefined>();
  for (const use of intrinsicUsesIn(fn)) {
    if (!verdicts.has(use.name)) verdicts.set(use.name, judge(use.name));
    const verdict = verdicts.get(use.name);
    if (verdict !== undefined) yield [use, verdict];
  }
}
