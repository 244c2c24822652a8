/** A block's instructions as the flow graph quotes them: each on one line, without comments and debug info. */
import { plural } from '../../../text/wording';
import { calleeOf, terminatorOf, type Block, type Instruction, type LlvmFunction } from '../model/function';

/** More than any box has room for. */
const MOST_TOKENS = 64;

export const bodyTextOf = (fn: LlvmFunction, { instructions }: Block): string[] =>
  instructions
    .filter((instruction) => !instruction.isTerminator && !calleeOf(instruction)?.startsWith('@llvm.dbg.'))
    .map((instruction) => textBetween(fn, instruction.start, endOf(fn, instruction)));

/** Each destination starts a piece. The cases of a `switch` are only counted, as its edges name them. */
export function terminatorTextOf(fn: LlvmFunction, block: Block): string[] {
  const terminator = terminatorOf(block);
  if (!terminator) return [];
  const { opcode, operands, start } = terminator;
  if (opcode === 'switch')
    return [textBetween(fn, start, operands[1].end), `[${plural(operands.length / 2 - 1, 'case')}]`];

  const { tokens } = fn.chunk;
  const starts = operands.flatMap(({ type, typeAt }) => {
    if (type.kind !== 'label' || !typeAt) return [];
    const hasOpener = ['to', 'unwind', '['].includes(tokens.textOf(typeAt.firstToken - 1));
    return tokens.starts[typeAt.firstToken - Number(hasOpener)];
  });
  return [start, ...starts].map((from, index) => textBetween(fn, from, starts[index] ?? endOf(fn, terminator)));
}

/** Before the comma of the first attachment. */
function endOf({ chunk: { tokens } }: LlvmFunction, { attachments: [first], end }: Instruction): number {
  return first ? tokens.starts[tokens.indexBefore(first.start) - 1] : end;
}

function textBetween({ chunk: { tokens } }: LlvmFunction, start: number, end: number): string {
  const first = tokens.indexBefore(start);
  const last = Math.min(tokens.indexBefore(end - 1), first + MOST_TOKENS);
  let text = tokens.textOf(first);
  for (let token = first + 1; token <= last; token++)
    text += (tokens.starts[token] > tokens.ends[token - 1] ? ' ' : '') + tokens.textOf(token);
  return text;
}
