import { safe } from '../../../rewrite/rule';
import type { DumpRule } from '../edits/change';
import { bottomUp, operandsOf, type Node } from '../model/drawing';
import { isIdentity, isShuffle, lanesOf } from '../model/lanes';

/** A dump does not say whether `Shuffle` is the portable one or pshufb, but lane i = i is the identity for both. */
export const foldIdentityShuffle: DumpRule = {
  id: 'fold-identity-shuffle',
  summary: 'Replace a shuffle that changes nothing by its operand',
  explanation:
    'Fires on a `Shuffle` or `ShuffleNative` whose `CNS_VEC`, cut into lanes of the base type of the shuffle, reads ' +
    '0, 1, 2 and so on. The tree is redrawn in its own style. A shuffle whose operands are cut off or left out is ' +
    'left alone.',
  severity: 'hint',
  example: {
    before: `[000002] -----------  *  HWINTRINSIC simd16 16 int Shuffle
[000000] -----------  +--*  LCL_VAR   simd16 V00 arg0
[000001] -----------  \\--*  CNS_VEC   simd16<0x00000000, 0x00000001, 0x00000002, 0x00000003>`,
    after: `[000000] -----------  *  LCL_VAR   simd16 V00 arg0`,
  },
  *find(tree) {
    // Looking through the folds below finds what they expose at once, so a chain takes one round.
    const survivors = new Map<Node, Node>();
    for (const node of bottomUp(tree)) {
      const { intrinsic } = node;
      const operands = intrinsic && isShuffle(intrinsic) && operandsOf(node, 2);
      if (!operands) continue;
      const [vector, indices] = operands.map((operand) => survivors.get(operand) ?? operand);
      const lanes = indices.children.length ? undefined : lanesOf(indices, intrinsic);
      if (!lanes || !isIdentity(lanes)) continue;
      survivors.set(node, vector);
      const name = operands[0].id?.text ?? 'its first operand';
      yield {
        at: { start: node.operAt.start, end: intrinsic.nameAt.end },
        within: node.line,
        message: `This shuffle returns ${name} unchanged`,
        fix: safe(`Replace the shuffle by ${name}`, () => ({ kind: 'fold', tree, node })),
      };
    }
  },
};
