import { WELL_DEFINED } from '../../../analysis/node';
import type { Operation as Transfer } from '../../../analysis/operation';
import { full } from '../../../range/range';
import { type Instruction, instructionOf } from '../model/function';
import { integerType, sameType, shapedLike } from '../model/types';
import { lowerPointerToInteger } from './addresses';
import { isArithmetic, transferOf } from './arithmetic';
import { lowerIntrinsic } from './intrinsics';
import { type Lanes, laneWise, rangedBitsOf } from './lanes';
import type { Lowering } from './lowering';
import { lowerTableLoad } from './tables';
import { lowerBitcast, lowerExtractElement, lowerInsertElement, lowerShuffle } from './vectors';

/** The lanes of an instruction other than a phi, before what its attributes and metadata promise. */
export function lowerInstruction(instruction: Instruction, lowering: Lowering): Lanes | undefined {
  const bits = rangedBitsOf(instruction.type);
  return (bits ? lowerInteger(instruction, bits, lowering) : undefined) ?? lowerOpaque(instruction, lowering);
}

function lowerInteger(instruction: Instruction, bits: number, lowering: Lowering): Lanes | undefined {
  const { view } = lowering;
  const { operands, type } = instruction;
  const lanes = (): Lanes[] => operands.map((operand) => lowering.lanesOf(operand));
  switch (instruction.opcode) {
    case 'select': {
      const [condition, , other] = operands.map((operand) => operand.type);
      const isCondition = sameType(condition, integerType(1)) || sameType(condition, shapedLike(type, integerType(1)));
      if (!isCondition || !sameType(other, type) || instruction.flags.length) return undefined;
      return laneWise(view, lanes(), ([test, ifTrue, ifFalse]) => view.select(test, ifTrue, ifFalse, instruction));
    }
    case 'freeze':
      return lanes()[0].map((lane) => view.freeze(lane, instruction));
    case 'call':
      return lowerIntrinsic(instruction, lowering);
    case 'load':
      return lowerTableLoad(instruction, lowering);
    case 'ptrtoint':
      return lowerPointerToInteger(instruction, lowerOpaque(instruction, lowering) ?? lowering.unknown(type), lowering);
    case 'extractvalue':
      return lowerExtractValue(instruction, lowering);
    case 'extractelement':
      return lowerExtractElement(instruction, lowering);
    case 'insertelement':
      return lowerInsertElement(instruction, lowering);
    case 'shufflevector':
      return lowerShuffle(instruction, lowering);
    case 'bitcast':
      return lowerBitcast(instruction, bits, lowering);
    default: {
      const transfer = isArithmetic(instruction.opcode) && isWellTyped(instruction, bits) && transferOf(instruction);
      return transfer ? lowering.apply(transfer, bits, lanes(), instruction) : undefined;
    }
  }
}

function isWellTyped({ opcode, operands, type }: Instruction, bits: number): boolean {
  const from = rangedBitsOf(operands[0].type);
  if (!from) return false;
  if (operands.length === 2) return sameType(operands[0].type, operands[1].type);
  return (
    sameType(shapedLike(operands[0].type, integerType(bits)), type) && (opcode === 'trunc' ? from > bits : from < bits)
  );
}

/** How many `insertvalue`s are searched for a member. */
const MAX_INSERTS = 16;

function lowerExtractValue({ operands, indices, type }: Instruction, lowering: Lowering): Lanes | undefined {
  if (indices.length !== 1) return undefined;
  let source = instructionOf(operands[0]);
  for (let count = 0; source?.opcode === 'insertvalue' && count < MAX_INSERTS; count++) {
    const [aggregate, member] = source.operands;
    if (source.indices[0] === indices[0]) return sameType(member.type, type) ? lowering.lanesOf(member) : undefined;
    source = instructionOf(aggregate);
  }
  return source && sameType(source.type, operands[0].type)
    ? lowering.members.get(source)?.[Number(indices[0])]
    : undefined;
}

/** Without flags, these give a well-defined result for well-defined operands of any type. */
const NEVER_POISON = new Set(
  [
    'add sub mul udiv sdiv urem srem and or xor icmp zext sext trunc select shufflevector extractvalue insertvalue',
    'fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc uitofp sitofp bitcast ptrtoint ptrtoaddr inttoptr getelementptr',
    'extractelement insertelement',
  ].flatMap((line) => line.split(' ')),
);

const ANYTHING: Transfer = { name: 'result', apply: (_, bits) => full(bits) };

/** A result with no bound, which is at least known to be well defined when its operands are. */
function lowerOpaque(instruction: Instruction, lowering: Lowering): Lanes | undefined {
  const { opcode, operands, flags, type } = instruction;
  if (!lowering.tracksEveryType) return undefined;
  if (opcode === 'alloca' || opcode === 'freeze') return lowering.unknown(type, WELL_DEFINED);
  if (flags.length || !NEVER_POISON.has(opcode) || mayMissItsVector(instruction)) return undefined;
  const { view } = lowering;
  const taints = operands.map((operand) => view.operation(ANYTHING, 1, [lowering.anyLaneOf(operand)]));
  // A poison operand need not make the whole result poison, so this must have a value even if none of them does.
  const any = view.either([view.unknown(1, WELL_DEFINED), ...taints]);
  return [view.operation(ANYTHING, rangedBitsOf(type) ?? 1, [any])];
}

function mayMissItsVector({ opcode, operands }: Instruction): boolean {
  if (opcode !== 'extractelement' && opcode !== 'insertelement') return false;
  const [vector, index] = [operands[0].type, operands[operands.length - 1]];
  return vector.kind !== 'vector' || index.kind !== 'integer' || index.value < 0n || index.value >= vector.length;
}
