import { isConstant } from '../../../range/range';
import { safe } from '../../../rewrite/rule';
import type { DumpRule } from '../edits/change';
import type { Node } from '../model/drawing';
import { hasFlag } from '../model/flags';
import { integerType } from '../model/types';
import { rangesIn } from '../ranges';

/** The x86 intrinsics up to AVX2 that have no form with the immediate in a register, by their number of operands. */
const ALWAYS_CALLS: Readonly<Record<number, readonly string[]>> = {
  2: [
    'Extract',
    'ExtractVector128',
    'KeygenAssist',
    'Permute',
    'Permute4x64',
    'ShiftLeftLogical128BitLane',
    'ShiftRightLogical128BitLane',
    'Shuffle',
    'ShuffleHigh',
    'ShuffleLow',
  ],
  3: [
    'AlignRight',
    'Blend',
    'CarrylessMultiply',
    'Compare',
    'CompareScalar',
    'DotProduct',
    'GatherVector128',
    'GatherVector256',
    'Insert',
    'InsertVector128',
    'MultipleSumAbsoluteDifferences',
    'Permute2x128',
    'Shuffle',
  ],
  5: ['GatherMaskVector128', 'GatherMaskVector256'],
};

/** Another intrinsic of the same name ends in a vector. */
const OVERLOADED = ['Shuffle', 'DotProduct'];

/** Families in AVX-512, GFNI and Arm64 that end in an immediate. Only the node's flags say that one becomes a call. */
const MAY_CALL = [
  /^(?:AlignRight|CompareMask|Fixup|GaloisFieldAffine|GetMantissa|Range|Reduce|RoundScale|Shuffle\dx|TernaryLogic)/,
  /^(?:Extract|Insert)Vector\d|^SumAbsoluteDifferencesInBlock/,
  /^Shift.*(?:Narrowing|Widening|AndInsert)|SelectedScalar/,
];

/** What the importer leaves on a node that it may have to turn back into a call. */
const isMarked = (node: Node): boolean =>
  hasFlag(node, 'call') && hasFlag(node, 'exception') && !node.children.some((operand) => hasFlag(operand, 'call'));

function immediateOf(node: Node, name: string): Node | undefined {
  const operands = node.children;
  const last = operands.at(-1);
  if (!last || !node.isWhole) return undefined;
  if (last.type ? !integerType(last.type) : OVERLOADED.includes(name) || last.oper === 'CNS_VEC') return undefined;
  if (!ALWAYS_CALLS[operands.length]?.includes(name))
    return isMarked(node) && MAY_CALL.some((family) => family.test(name)) ? last : undefined;
  // Arm64's Insert has its index in the middle, and the value last.
  return name === 'Insert' && operands[1].oper === 'CNS_INT' && !isMarked(node) ? undefined : last;
}

/** A sketch may have `4` or `imm` for an operand. */
const isVariable = ({ oper }: Node): boolean => /^(?!CNS|CONST|IMM)[A-Z]{2}/.test(oper);

/** An instruction needs its immediate when it is encoded, so rationalization calls the managed method instead. */
export const intrinsicToUserCall: DumpRule = {
  id: 'intrinsic-to-user-call',
  summary: 'Turn an intrinsic whose immediate is not constant into a call',
  explanation:
    'Fires on a `HWINTRINSIC` that needs an immediate and has an operand that is not constant in its place. If it ' +
    'is still so at rationalization, the JIT calls the managed method instead. The `CALL` is a simplified form: a ' +
    'dump names neither the class nor the calling convention, so it has no signature and no return buffer.',
  severity: 'information',
  example: {
    before: `[000002] --CX-------  *  HWINTRINSIC simd16 16 ubyte ShiftRightLogical128BitLane
[000000] -----------  +--*  LCL_VAR   simd16 V00 arg0
[000001] -----------  \\--*  LCL_VAR   int    V01 arg1`,
    after: `[000002] --CX-------  *  CALL      simd16 ShiftRightLogical128BitLane
[000000] -----------  +--*  LCL_VAR   simd16 V00 arg0
[000001] -----------  \\--*  LCL_VAR   int    V01 arg1`,
  },
  *find(tree) {
    for (const node of tree.nodes) {
      const { intrinsic } = node;
      const immediate = intrinsic && immediateOf(node, intrinsic.name);
      if (!immediate || !isVariable(immediate)) continue;
      // Morph folds such an operand long before rationalization.
      const range = rangesIn(tree).get(immediate);
      if (range && isConstant(range)) continue;
      yield {
        at: { start: node.operAt.start, end: intrinsic.nameAt.end },
        within: node.line,
        message:
          `${intrinsic.name} needs an immediate, but ${immediate.id?.text ?? 'its last operand'} is not constant, so ` +
          'rationalization makes it a call. The CALL shown is a simplified form: a dump names neither the class nor ' +
          'the calling convention',
        fix: safe(`Replace ${intrinsic.name} by a simplified CALL`, () => ({ kind: 'call', tree, node })),
      };
    }
  },
};
