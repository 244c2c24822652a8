import { safe } from '../../../rewrite/rule';
import { type NirRule, forward } from '../edits/change';
import type { Instruction, Value } from '../model/function';
import { componentsRead } from '../model/swizzle';
import { isShuffle } from '../operations/signatures';
import { example } from './example';

export const foldIdentityShuffle: NirRule = {
  id: 'fold-identity-shuffle',
  summary: 'Remove a mov or a vecN that gives back a whole value unchanged',
  explanation: 'Fires when the result has all the components of one value, in their order. Its uses get that value.',
  severity: 'hint',
  tag: 'unnecessary',
  example: example(['32x3  %0 = @load_local_invocation_id'], ['32x3  %1 = vec3 %0.x, %0.y, %0.z', '%1'], ['%0']),
  *find({ rewritable }) {
    for (const shuffle of rewritable) {
      const value = isShuffle(shuffle.opcode.text) && copiedBy(shuffle);
      if (!value) continue;
      const { opcode, start, end } = shuffle;
      yield {
        at: opcode,
        within: { start, end },
        message: `This ${opcode.text} gives back ${value.name.text} unchanged`,
        fix: safe(`Drop the ${opcode.text} and use ${value.name.text}`, () => forward(shuffle, value)),
      };
    }
  },
};

function copiedBy({ operands, result }: Instruction): Value | undefined {
  const value = operands[0]?.value;
  const count = result?.shape?.components;
  if (!count || value?.shape?.components !== count) return undefined;
  const read = operands.flatMap((use) => (use?.value === value ? componentsRead(use, count / operands.length) : -1));
  return read.every((component, index) => component === index) ? value : undefined;
}
