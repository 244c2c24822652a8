import { allLanes, type RangedOperand } from '../../../range-rules/ranged-instruction';
import type { Signedness } from '../../../range/arithmetic';
import { bitLength } from '../../../range/bits';
import { describeSigned, describeUnsigned } from '../../../range/describe';
import { safe } from '../../../rewrite/rule';
import { alternatives } from '../../../text/wording';
import type { CheckedFunction } from '../checked-function';
import { replaceOpcode, type NirRule } from '../edits/change';
import type { Instruction } from '../model/function';
import type { NirMultiply } from '../options';
import { fitsIn } from '../ranges/fields';
import { example, indexAnd } from './example';
import { rangedOperands } from './range-rules';

interface Multiply {
  readonly opcode: string;
  readonly needs: NirMultiply;
  readonly signedness: Signedness;
  readonly bits: number;
}

/** The best first. Like Mesa, a driver that has both forms gets the relaxed one, which leaves it more choice. */
const MULTIPLIES: readonly Multiply[] = [
  { opcode: 'umul_16x16', needs: 'umul_16x16', signedness: 'unsigned', bits: 16 },
  { opcode: 'umul24_relaxed', needs: 'mul24_relaxed', signedness: 'unsigned', bits: 24 },
  { opcode: 'umul24', needs: 'umul24', signedness: 'unsigned', bits: 24 },
  { opcode: 'imul24_relaxed', needs: 'mul24_relaxed', signedness: 'signed', bits: 24 },
  { opcode: 'imul24', needs: 'imul24', signedness: 'signed', bits: 24 },
];

export const narrowImul: NirRule = {
  id: 'narrow-imul',
  summary: 'Use a narrower multiply where the ranges of the operands allow it',
  explanation:
    'A 32-bit `imul` becomes `umul_16x16`, `umul24` or `imul24`, or a relaxed form of the last two: the first of ' +
    'those in `--nir-multiplies` that both operands fit. Hover on a product says which operand is too wide.',
  severity: 'hint',
  example: example(
    indexAnd('0x00000044 = 68'),
    ['32    %2 = imul %0, %1 (0x44)', '%2'],
    ['32    %2 = umul24 %0, %1 (0x44)', '%2'],
  ),
  *find(checked) {
    for (const imul of checked.rewritable) {
      const factors = factorsOf(imul, checked);
      const multiply = factors && available(checked).find((each) => factors.every((factor) => fits(factor, each)));
      if (!multiply) continue;
      const { opcode, signedness, bits } = multiply;
      const describe = signedness === 'signed' ? describeSigned : describeUnsigned;
      const facts = factors
        .filter(({ isConstant }) => !isConstant)
        .map((factor) => `${factor.text} is ${describe(allLanes(factor))}`);
      yield {
        at: imul.opcode,
        within: { start: imul.start, end: imul.end },
        message: `Both operands fit ${bits} bits: ${[...new Set(facts)].join(' and ')}`,
        fix: safe(`Replace with ${opcode}`, () => replaceOpcode(imul, opcode)),
      };
    }
  },
};

const available = ({ multiplies }: CheckedFunction): Multiply[] =>
  MULTIPLIES.filter(({ needs }) => multiplies.includes(needs));

const fits = ({ lanes }: RangedOperand, { signedness, bits }: Multiply): boolean =>
  lanes.every((lane) => fitsIn(signedness, bits, lane));

/** A product of two constants is for Mesa's constant folder. */
function factorsOf(imul: Instruction, checked: CheckedFunction): RangedOperand[] | undefined {
  if (imul.opcode.text !== 'imul' || imul.result?.shape?.bits !== 32) return undefined;
  const factors = rangedOperands(imul, checked);
  return factors.every(({ isConstant }) => isConstant) ? undefined : factors;
}

/** For hover: what keeps a multiply as wide as it is. */
export function whyNotNarrowed(imul: Instruction, checked: CheckedFunction): string | undefined {
  const factors = checked.rewritable.includes(imul) ? factorsOf(imul, checked) : undefined;
  const multiplies = available(checked);
  if (!factors || !multiplies.length || multiplies.some((each) => factors.every((factor) => fits(factor, each))))
    return undefined;
  const tooWide = factors.filter((factor) => !multiplies.some((each) => fits(factor, each)));
  const needs = (tooWide.length ? tooWide : factors).map(
    (factor) => `${factor.text} needs ${bitLength(allLanes(factor).umax)} bits`,
  );
  return `Cannot be narrowed to ${alternatives(multiplies.map(({ opcode }) => opcode))}: ${[...new Set(needs)].join(' and ')}.`;
}
