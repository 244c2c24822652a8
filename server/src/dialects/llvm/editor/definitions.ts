/** A module's functions and instructions, as needed to find them again in what LLVM's programs print. */
import { applyEdits, replace } from '../../../text/edit';
import { shifted, type Span } from '../../../text/span';
import type { Instruction } from '../model/code';
import type { LlvmFunction, LlvmUnit } from '../module/module';
import { bareName } from '../syntax/names';
import type { Units } from './cursor';

export interface Definition {
  /** Without its sigil and quotes. */
  readonly name: string;
  readonly nameAt: Span;
  readonly span: Span;
  /** Without the calls that only carry debug info. */
  instructions(): ListedInstruction[];
}

export interface ListedInstruction {
  readonly span: Span;
  /** Empty when it has no result. */
  readonly name: string;
  readonly opcode: string;
  readonly block: string;
  /** Its tokens, without attachments and attribute groups, whose numbers come and go. */
  readonly text: string;
}

function textOf({ chunk: { tokens } }: LlvmFunction, { start, end, attachments: [attached] }: Instruction): string {
  const stop = attached ? tokens.indexBefore(attached.start) - 1 : tokens.indexBefore(end - 1) + 1;
  const words: string[] = [];
  for (let token = tokens.indexBefore(start); token < stop; token++) words.push(tokens.textOf(token));
  return words.flatMap((word) => (word[0] === '#' ? [] : /^!\d/.test(word) ? '!' : word)).join(' ');
}

function instructionsOf(unit: LlvmUnit): ListedInstruction[] {
  const fn = unit.borrowFunction()!;
  return fn.instructions
    .filter(({ callee }) => !callee?.startsWith('@llvm.dbg.'))
    .map((instruction) => ({
      span: shifted(instruction, unit.start),
      name: instruction.name,
      opcode: instruction.opcode,
      block: instruction.block.name,
      text: textOf(fn, instruction),
    }));
}

export const definitionsIn = ({ units }: Units): Definition[] =>
  units.flatMap((unit) => {
    const { header, start, chunk } = unit;
    if (!header) return [];
    return {
      name: bareName(header.name),
      nameAt: shifted(header.nameAt, start),
      span: shifted({ start: chunk.tokens.starts[0], end: chunk.tokens.ends.at(-1)! }, start),
      instructions: () => instructionsOf(unit),
    };
  });

/**
 * For each instruction that LLVM printed, the one that it read. Its reader may replace an old intrinsic by several
 * instructions, and what lies between the first and the last such place has no certain partner.
 */
export function pairInstructions(
  written: readonly ListedInstruction[],
  printed: readonly ListedInstruction[],
): (ListedInstruction | undefined)[] {
  const shorter = Math.min(written.length, printed.length);
  let [head, tail] = [0, 0];
  while (head < shorter && written[head].opcode === printed[head].opcode) head++;
  while (head + tail < shorter && written.at(-1 - tail)!.opcode === printed.at(-1 - tail)!.opcode) tail++;
  return printed.map((_, index) =>
    index < head ? written[index] : printed.length - index <= tail ? written.at(index - printed.length) : undefined,
  );
}

/** `optnone` needs `noinline`, so saying that twice in its place leaves no attribute group empty. */
export function withoutOptnone({ text, units }: Units): string {
  const edits = units.flatMap(({ start, chunk: { tokens } }) =>
    [...tokens.text.matchAll(/\boptnone\b/g)].flatMap(({ 0: word, index }) => {
      const token = tokens.indexBefore(index);
      const isAttribute = token >= 0 && tokens.starts[token] === index && tokens.textOf(token) === word;
      return isAttribute ? replace(shifted(tokens.spanOf(token), start), 'noinline') : [];
    }),
  );
  return applyEdits(text, edits);
}
