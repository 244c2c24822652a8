import { possibleRangeOf } from '../../../analysis/function-ranges';
import { isPowerOfTwo } from '../../../range/bits';
import { absolute } from '../../../range/division';
import { isConstant, restrict, type Range } from '../../../range/range';
import { safe } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import { addFlags } from '../edits/flags';
import type { Instruction } from '../model/code';
import { transferOf } from '../ranges/arithmetic';
import { rangedBitsOf } from '../ranges/lanes';
import { inputsOf, meaningOf } from '../semantics/interpret';
import type { Meaning, Promises } from '../semantics/meaning';
import { isShift } from '../semantics/poison';
import { firstReleaseWith, oldestReleaseOf } from '../verify/oldest-release';
import type { LlvmRule, Subject } from './rule';

/** Each promise by itself, in the order in which LLVM prints them. */
const ALONE = (['nuw', 'nsw', 'exact', 'disjoint', 'nneg', 'samesign'] as const).map(
  (flag): [keyof Promises, Promises] => [flag, { [flag]: true }],
);

/** A flag that never fails makes no poison, so adding it changes nothing but what the optimiser knows. */
export const inferFlags: LlvmRule = {
  id: 'infer-flags',
  summary: 'Add the flags that the ranges prove',
  explanation:
    'Adds `nuw`, `nsw`, `exact`, `disjoint`, `nneg` and `samesign` where no operand in its range can break them. Name it ' +
    'in `--passes`, tick it in a preview, or give it a severity in `irlens.rules`. It writes only flags that the chosen ' +
    'release has. With none chosen, it goes by the oldest release that can read the attributes of the file and the ' +
    'flags and debug records of the function.',
  severity: 'hint',
  targets: [],
  example: {
    before: `define i32 @f(i8 %byte) {
  %x = zext i8 %byte to i32
  %y = mul i32 %x, 3
  ret i32 %y
}`,
    after: `define i32 @f(i8 %byte) {
  %x = zext i8 %byte to i32
  %y = mul nuw nsw i32 %x, 3
  ret i32 %y
}`,
  },
  *find(subject) {
    const release = oldestReleaseOf(subject.fn.scope);
    for (const instruction of subject.instructions) {
      const proved = provedFlags(instruction, release, subject);
      if (!proved.length) continue;
      const words = proved.join(' ');
      yield {
        at: instruction.opcodeAt,
        within: instruction,
        message: `The ranges prove '${words}' for ${abridged(instruction.name, 30)}`,
        fix: safe(`Add ${words}`, () => addFlags(instruction, proved)),
      };
    }
  },
};

function provedFlags(instruction: Instruction, release: number, { fn, ranges }: Subject): string[] {
  const possible = ALONE.filter(([flag]) => firstReleaseWith(flag, instruction) <= release);
  if (!possible.length || !fn.flow.isReachable(instruction.block.index)) return [];
  const meaning = meaningOf(instruction);
  const inputs = meaning.kind === 'address' ? [] : inputsOf(meaning);
  if (!inputs.length || !inputs.every(({ type }) => rangedBitsOf(type))) return [];
  const operands = inputs.map((input) => ranges.lanesAt(input, instruction)!.map(possibleRangeOf));
  const count = Math.max(...operands.map(({ length }) => length));
  const lanes = Array.from({ length: count }, (_, lane) => operands.map((all) => all[all.length > 1 ? lane : 0]));
  // A lane that is poison anyway breaks nothing, but code that cannot run proves nothing either.
  const defined = lanes.filter((lane): lane is Range[] => lane.every(Boolean));
  return possible
    .filter(([flag]) => defined.length && !meaning.promises[flag])
    .filter(([, promises]) => defined.every((lane) => holds({ ...meaning, promises }, lane)))
    .map(([flag]) => flag);
}

/** Whether the one promise of a meaning holds for all operands in these ranges. */
function holds(meaning: Meaning, [a, b]: readonly Range[]): boolean {
  if (meaning.kind === 'float') return a.smin >= 0n;
  if (meaning.kind !== 'arithmetic' && meaning.kind !== 'resize' && meaning.kind !== 'compare') return false;
  // An equality is the same in either reading, so the flag would tell nothing.
  if (meaning.kind === 'compare' && (meaning.predicate === 'eq' || meaning.predicate === 'ne')) return false;
  if (meaning.kind === 'arithmetic' && meaning.operator.endsWith('div'))
    return meaning.operator === 'sdiv' ? divides(absolute(b), a, absolute(a)) : divides(b, a, a);
  // A shift that goes too far is poison with or without a flag.
  const second = isShift(meaning) ? restrict(b, { umax: BigInt(a.bits - 1) }) : b;
  if (b && !second) return false;
  return transferOf(meaning).mayCreatePoison?.([a, second!], rangedBitsOf(meaning.type)!) === false;
}

function divides(divisor: Range, dividend: Range, magnitude: Range): boolean {
  if (!isConstant(divisor) || !divisor.umin) return false;
  if (isConstant(magnitude)) return magnitude.umin % divisor.umin === 0n;
  return isPowerOfTwo(divisor.umin) && !((divisor.umin - 1n) & ~dividend.zeros);
}
