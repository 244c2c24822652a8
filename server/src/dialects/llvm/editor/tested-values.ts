import { possibleRangeOf } from '../../../analysis/function-ranges';
import type { Range } from '../../../range/range';
import type { TestedValue } from '../../editor-support';
import { instructionOf, terminatorOf, type Block, type Instruction, type LlvmFunction } from '../model/function';
import type { LocalUse, Value } from '../model/values';
import { rangesOf } from '../ranges';

const CONNECTIVES = new Set(['and', 'or', 'xor', 'select']);
const DEEPEST_CONDITION = 3;

/** The integers that decide whether `from` jumps to `to`. None where the jump is proved never to be taken. */
export function testedOnEdge(fn: LlvmFunction, from: Block, to: Block): TestedValue[] {
  const terminator = terminatorOf(from);
  if (!terminator || !fn.header) return [];
  const rangeAt = (value: Value, user: Instruction): Range | undefined => {
    const [lane] = rangesOf(fn).lanesAt(value, user) ?? [];
    return lane && possibleRangeOf(lane);
  };
  const onEdge = (value: Value): Range | undefined => rangeAt(value, phiTaking(value, terminator, to));

  const tested = testedBy(terminator).filter(
    (value): value is LocalUse => value.kind === 'local' && value.type.kind === 'integer',
  );
  if (!tested.length || !onEdge(terminator.operands[0])) return [];
  return [...new Map(tested.map((value) => [value.name, value]))].flatMap(([name, value]) => {
    const [before, after] = [rangeAt(value, terminator), onEdge(value)];
    return before && after ? { name, before, after } : [];
  });
}

function testedBy({ opcode, operands }: Instruction): readonly Value[] {
  if (opcode === 'switch') return [operands[0]];
  return opcode === 'br' ? comparedIn(operands[0], DEEPEST_CONDITION) : [];
}

function comparedIn(condition: Value, depth: number): readonly Value[] {
  const { opcode = '', operands = [] } = instructionOf(condition) ?? {};
  if (opcode === 'icmp') return operands;
  return depth && CONNECTIVES.has(opcode) ? operands.flatMap((operand) => comparedIn(operand, depth - 1)) : [];
}

/** What holds on an edge is what a phi at its end would receive. */
function phiTaking(value: Value, terminator: Instruction, to: Block): Instruction {
  const { block: from } = terminator;
  const label: LocalUse = {
    ...value,
    kind: 'local',
    name: from.name,
    definition: from,
    user: undefined,
    isInMetadata: false,
  };
  return { ...terminator, opcode: 'phi', block: to, operands: [value, label] };
}
