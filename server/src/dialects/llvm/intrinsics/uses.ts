import { memoised } from '../../../collections/memoised';
import type { Call, Instruction } from '../model/code';
import type { Body } from '../model/function';
import { bareName } from '../syntax/names';
import { isIntrinsic } from './table';

export interface IntrinsicUse {
  readonly instruction: Instruction;
  readonly call: Call;
  /** Mangled, without `@`. */
  readonly name: string;
}

/** The direct calls of anything named `llvm.*`. */
export const intrinsicUsesIn = memoised(({ instructions }: Body): readonly IntrinsicUse[] => {
  const uses: IntrinsicUse[] = [];
  for (const instruction of instructions) {
    const callee = instruction.callee;
    if (callee && isIntrinsic(callee)) uses.push({ instruction, call: instruction.call!, name: bareName(callee) });
  }
  return uses;
});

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
