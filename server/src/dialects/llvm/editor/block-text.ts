/** A block's instructions as the flow graph quotes them: each on one line, without comments, debug info and attributes. */
import type { Span } from '../../../text/span';
import { plural } from '../../../text/wording';
import type { Block, Instruction } from '../model/code';
import { terminatorOf } from '../model/function';
import type { LlvmFunction } from '../module/module';

/** More than any box has room for. */
const MOST_CHARACTERS = 120;
const MOST_ARGUMENTS = 16;

export const bodyTextOf = (fn: LlvmFunction, { instructions }: Block): string[] =>
  instructions
    .filter((instruction) => !instruction.isTerminator && !instruction.callee?.startsWith('@llvm.dbg.'))
    .map((instruction) => textBetween(fn, instruction, instruction.start, endOf(fn, instruction)));

/** Each destination starts a piece. The cases of a `switch` are only counted, as its edges name them. */
export function terminatorTextOf(fn: LlvmFunction, block: Block): string[] {
  const terminator = terminatorOf(block);
  if (!terminator) return [];
  const { opcode, operands, start } = terminator;
  if (opcode === 'switch')
    return [textBetween(fn, terminator, start, operands[1].end), `[${plural(operands.length / 2 - 1, 'case')}]`];

  const { tokens } = fn.chunk;
  const starts = operands.flatMap(({ type, typeAt }) => {
    if (type.kind !== 'label' || !typeAt) return [];
    const hasOpener = ['to', 'unwind', '['].includes(tokens.textOf(typeAt.firstToken - 1));
    return tokens.starts[typeAt.firstToken - Number(hasOpener)];
  });
  return [start, ...starts].map((from, index) =>
    textBetween(fn, terminator, from, starts[index] ?? endOf(fn, terminator)),
  );
}

/** Before the comma of the first attachment. */
function endOf({ chunk: { tokens } }: LlvmFunction, { attachments: [first], end }: Instruction): number {
  return first ? tokens.starts[tokens.indexBefore(first.start) - 1] : end;
}

/** They would push the callee and its arguments out of the box. */
function attributesOf({ call }: Instruction): Span[] {
  if (!call) return [];
  const ofArguments = call.arguments.slice(0, MOST_ARGUMENTS).flatMap(({ attributes }) => attributes);
  return [...call.returnAttributes, ...ofArguments, ...call.attributes];
}

function textBetween(
  { chunk: { tokens } }: LlvmFunction,
  instruction: Instruction,
  start: number,
  end: number,
): string {
  const hidden = attributesOf(instruction);
  const last = tokens.indexBefore(end - 1);
  let text = '';
  for (let token = tokens.indexBefore(start); token <= last && text.length < MOST_CHARACTERS; token++) {
    const at = tokens.starts[token];
    if (hidden.some((span) => span.start <= at && at < span.end)) continue;
    text += (text && at > tokens.ends[token - 1] ? ' ' : '') + tokens.textOf(token);
  }
  return text;
}
