import { safe, unsafe } from '../../../rewrite/rule';
import { abridged } from '../../../text/wording';
import { replaceValue, type LlvmChange } from '../edits/change';
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { laneOf } from '../model/values';
import type { LlvmFunction } from '../module/module';
import { withMeaning } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import type { LlvmRule } from './rule';

/** A shuffle that returns one operand lane for lane is that operand. */
export const foldIdentityShuffle: LlvmRule = {
  id: 'fold-identity-shuffle',
  summary: 'Replace a shuffle that changes nothing by its operand',
  explanation:
    'Fires on a `shufflevector` whose result is, lane for lane, one of its operands. A `poison` lane in the mask ' +
    'matches anything. An `undef` lane makes the fix unsafe: in older releases it means undef, and the ' +
    "operand's lane may be poison.",
  severity: 'hint',
  example: {
    before: `define <2 x i32> @f(<2 x i32> %v) {
  %same = shufflevector <2 x i32> %v, <2 x i32> poison, <2 x i32> <i32 0, i32 1>
  ret <2 x i32> %same
}`,
    after: `define <2 x i32> @f(<2 x i32> %v) {
  ret <2 x i32> %v
}`,
  },
  *find({ fn, instructions }) {
    // Looking through earlier folds finds what they expose at once, so a chain takes one round.
    const folded = new Map<Instruction | undefined, Value>();
    const source = (operand: Value): Value => folded.get(instructionOf(operand)) ?? operand;
    const position = ({ block }: Instruction): number => fn.flow.positionOf(block.index);
    const shuffles = withMeaning(instructions, 'shuffle').sort(([a], [b]) => position(a) - position(b));
    for (const [shuffle, meaning] of shuffles) {
      const identity = identityOf(meaning, isSameValue(fn, source(meaning.left), source(meaning.right)));
      if (!identity) continue;
      const { operand } = identity;
      if (instructionOf(source(operand)) === shuffle) continue;
      if (!identity.hasUndefLane) folded.set(shuffle, source(operand));
      const name = abridged(fn.textOf(operand), 30);
      const change = (): LlvmChange => replaceValue(shuffle, operand);
      yield {
        at: shuffle.opcodeAt,
        within: shuffle,
        message: `This shuffle returns ${name} unchanged`,
        fix: identity.hasUndefLane
          ? unsafe(`Replace the shuffle by ${name} (an undef lane may be poison afterwards)`, change)
          : safe(`Replace the shuffle by ${name}`, change),
      };
    }
  },
};

const isSameValue = (fn: LlvmFunction, a: Value, b: Value): boolean =>
  a.kind === 'local' && b.kind === 'local' ? a.name === b.name : fn.textOf(a) === fn.textOf(b);

function identityOf(
  shuffle: Meaning<'shuffle'>,
  areSame: boolean,
): { operand: Value; hasUndefLane: boolean } | undefined {
  const { left, right, mask } = shuffle;
  const { type } = left;
  if (type.kind !== 'vector' || type.isScalable || shuffle.type.key !== type.key) return undefined;
  let [fromFirst, fromSecond, hasUndefLane] = [true, true, false];
  // Only a mask that lists its lanes can pick more than one, so a huge splat costs nothing.
  for (let lane = 0; lane < (mask.kind === 'vector' ? type.length : Math.min(type.length, 2)); lane++) {
    const picked = laneOf(mask, lane);
    hasUndefLane ||= picked?.kind === 'undef';
    if (picked?.kind === 'undef' || picked?.kind === 'poison') continue;
    const index = picked?.kind === 'integer' ? Number(picked.value) : picked?.kind === 'zeroinitializer' ? 0 : NaN;
    fromFirst &&= index === lane || (areSame && index === lane + type.length);
    fromSecond &&= index === lane + type.length;
    if (!fromFirst && !fromSecond) return undefined;
  }
  // A mask that picks no lane at all is no identity in any useful sense.
  return fromFirst && fromSecond && !areSame ? undefined : { operand: fromFirst ? left : right, hasUndefLane };
}
