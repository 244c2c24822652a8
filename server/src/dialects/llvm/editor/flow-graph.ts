import { shifted } from '../../../text/span';
import { abridged } from '../../../text/wording';
import type { BlockGraph } from '../../editor-support';
import type { Block, Instruction } from '../model/code';
import { terminatorOf } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { bareName } from '../syntax/names';
import { bodyTextOf, terminatorTextOf } from './block-text';
import type { Cursor } from './cursor';
import { symbolOf } from './outline';
import { startOf } from './referent';
import { testedOnEdge } from './tested-values';

const LONGEST_LABEL = 32;

export function flowGraphAt({ unit }: Cursor): BlockGraph | undefined {
  const fn = unit.function;
  if (!fn) return undefined;
  // A label that is written twice still gets a node of its own.
  const nameOf = (block: Block): string =>
    block.name.slice(1) + (fn.locals.get(block.name) === block ? '' : ` (${block.index})`);
  const blocks = fn.blocks.map((block) => ({
    name: nameOf(block),
    span: shifted(
      { start: startOf(fn, block), end: block.instructions.at(-1)?.end ?? block.nameAt!.end + 1 },
      unit.start,
    ),
    body: bodyTextOf(fn, block),
    terminator: terminatorTextOf(fn, block),
  }));
  const edges = fn.blocks.flatMap((block) =>
    Array.from(labelsByTarget(fn, block), ([target, labels]) => ({
      from: nameOf(block),
      to: nameOf(target),
      label: abridged(labels.join(', '), LONGEST_LABEL) || undefined,
      tested: testedOnEdge(fn, block, target),
    })),
  );
  const name = fn.header?.name ?? '@';
  return { name: bareName(name), symbol: symbolOf(name), blocks, edges };
}

/** Several cases that go to one block share an edge. */
function labelsByTarget(fn: LlvmFunction, block: Block): Map<Block, string[]> {
  const labels = new Map<Block, string[]>();
  const terminator = terminatorOf(block);
  terminator?.operands.forEach((operand, index) => {
    if (operand.kind !== 'local' || operand.definition?.kind !== 'block') return;
    if (!labels.has(operand.definition)) labels.set(operand.definition, []);
    const label = labelOf(fn, terminator, index);
    if (label) labels.get(operand.definition)!.push(label);
  });
  return labels;
}

function labelOf(fn: LlvmFunction, { opcode, operands }: Instruction, index: number): string | undefined {
  if (opcode === 'br') return [undefined, 'true', 'false'][index];
  if (opcode === 'switch') return index === 1 ? 'default' : fn.textOf(operands[index - 1]);
  const { typeAt } = operands[index];
  const keyword = typeAt?.tokens.textOf(typeAt.firstToken - 1);
  if (keyword === 'unwind') return 'unwind';
  return keyword === 'to' && opcode !== 'catchret' ? 'normal' : undefined;
}
