import { shifted, touches } from '../../../text/span';
import { abridged, plural } from '../../../text/wording';
import type { Description, Paragraph } from '../../editor-support';
import type { Instruction, NirFunction } from '../model/function';
import { intrinsicSignatures, signatureOf, type Signature } from '../operations/signatures';
import type { NirUnit } from '../unit';
import { instructionAt, mentionAt } from './places';

const LONGEST_QUOTED_LINE = 200;

/** What is easy to get wrong about an operation. */
const CATCHES: readonly [RegExp, string][] = [
  [/^(?:ishl|[iu]shr)$/, 'The count is taken modulo the width of the shifted value.'],
  [/^(?:udiv|umod)$/, 'Gives 0 when the divisor is 0.'],
  [/^(?:idiv|irem|imod)$/, 'Gives 0 when the divisor is 0, and for the most negative value over -1.'],
  [/^umul24$/, 'Multiplies the low 24 bits of each operand, zero-extended.'],
  [/^imul24$/, 'Multiplies the low 24 bits of each operand, sign-extended.'],
  [/^[iu]mul24_relaxed$/, 'May give any result unless both operands fit 24 bits.'],
  [/^umul_16x16$/, 'Multiplies the low 16 bits of each operand, zero-extended.'],
  [/^[iu]bfe$/, 'The offset and the count are taken modulo 32, so a count of 32 gives 0.'],
  [/^[iu]bitfield_extract$/, 'May give any result if the field reaches past the end of the value.'],
  [/^(?:ufind_msb|find_lsb)$/, 'Gives -1 for 0.'],
];

export const signatureText = ({ result, operands }: Signature): string =>
  `(${operands.map(({ text }) => text).join(', ')}) → ${result.text}`;

/** At a use, the line that defines the value; at an opcode, what the operation takes. */
export function describeAt({ function: fn, start }: NirUnit, offset: number): Description | undefined {
  if (!fn) return undefined;
  const { at, use } = mentionAt(fn, offset - start) ?? {};
  if (at && use?.value) return { at: shifted(at, start), paragraphs: [quoted(fn, use.value.instruction)] };
  const instruction = instructionAt(fn, offset - start);
  const paragraphs = instruction && touches(instruction.opcode, offset - start) ? describeOperation(instruction) : [];
  return instruction && paragraphs.length ? { at: shifted(instruction.opcode, start), paragraphs } : undefined;
}

const quoted = ({ text }: NirFunction, { start, end }: Instruction): Paragraph => ({
  code: abridged(text.slice(start, end), LONGEST_QUOTED_LINE),
});

function describeOperation({ kind, opcode }: Instruction): Paragraph[] {
  const intrinsic = kind === 'intrinsic' && intrinsicSignatures().get(opcode.text);
  if (intrinsic) {
    const does = ` takes ${plural(intrinsic.sources, 'source')} and gives ${intrinsic.hasResult ? 'a' : 'no'} value.`;
    return [{ line: [{ code: `@${opcode.text}` }, does] }];
  }
  const signature = kind === 'alu' && signatureOf(opcode.text);
  if (!signature) return [];
  const catches = CATCHES.filter(([opcodes]) => opcodes.test(opcode.text)).map(([, sentence]) => ({
    line: [sentence],
  }));
  return [{ line: [{ code: `${opcode.text} ${signatureText(signature)}` }] }, ...catches];
}
