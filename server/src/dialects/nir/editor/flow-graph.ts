import { possibleRangeOf } from '../../../analysis/function-ranges';
import type { Range } from '../../../range/range';
import { shifted } from '../../../text/span';
import type { BlockGraph, GraphBlock, TestedValue } from '../../editor-support';
import type { Block, Instruction, NirFunction, Use } from '../model/function';
import type { NirRanges } from '../ranges/ranges';
import type { NirUnit } from '../unit';
import { shaderOf } from './places';

const INTEGER_COMPARISON = /^(?:ieq|ine|[iu]lt|[iu]ge)(?:8|16|32)?$/;

/** In a shader's header, that of its first function. */
export function flowGraphOf(units: readonly NirUnit[], at: NirUnit): BlockGraph | undefined {
  const unit = at.function ? at : shaderOf(units, at).find((each) => each.function);
  if (!unit?.checked?.fn.blocks.length) return undefined;
  const { fn, ranges } = unit.checked;
  const names = uniqueNames(fn);
  return {
    name: fn.name.text,
    blocks: fn.blocks.map((block) => ({
      name: names[block.index],
      span: shifted(block, unit.start),
      ...textOf(fn, block),
    })),
    edges: fn.blocks.flatMap((block) =>
      block.exits.map(({ to, when }) => ({
        from: names[block.index],
        to: names[to.index],
        label: when?.toString(),
        tested: when === undefined ? [] : testedOnEdge(ranges, block, to),
      })),
    ),
  };
}

function uniqueNames({ blocks }: NirFunction): string[] {
  const taken = new Set<string>();
  return blocks.map(({ name, index }) => {
    const unique = name && !taken.has(name.text) ? name.text : `${name?.text ?? 'unnamed'} (${index})`;
    taken.add(unique);
    return unique;
  });
}

function textOf({ text }: NirFunction, { instructions }: Block): Pick<GraphBlock, 'body' | 'terminator'> {
  const body = instructions.map(({ start, end }) => text.slice(start, end).replace(/\s*\{$/, ''));
  const last = instructions.at(-1)?.kind;
  return { terminator: last === 'if' || last === 'jump' ? body.splice(-1) : [], body };
}

/** The scalars that the condition compares. None where the jump is proved never to be taken. */
function testedOnEdge(ranges: NirRanges, from: Block, to: Block): TestedValue[] {
  const condition = from.instructions.at(-1)?.operands[0];
  const comparison = condition?.value?.instruction;
  if (!condition || !comparison || !INTEGER_COMPARISON.test(comparison.opcode.text)) return [];
  const { user: jump } = condition;
  const rangeAt = (use: Use): Range | undefined => ranges.lanesAt(use).map(possibleRangeOf)[0];
  const onEdge = (use: Use): Range | undefined => rangeAt(takenByPhi(use, jump, to));

  if (!onEdge(condition)) return [];
  return comparison.operands.flatMap((use) => {
    if (use?.value?.shape?.components !== 1) return [];
    const [before, after] = [rangeAt({ ...use, user: jump }), onEdge(use)];
    return before && after ? { name: use.name.text, before, after } : [];
  });
}

/** What holds on an edge is what a phi at its end would receive. */
function takenByPhi(use: Use, jump: Instruction, to: Block): Use {
  const operands: Use[] = [];
  const labels = [{ ...jump.opcode, block: jump.block }];
  operands.push({ ...use, user: { ...jump, kind: 'phi', block: to, operands, labels } });
  return operands[0];
}
