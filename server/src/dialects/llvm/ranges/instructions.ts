import { WELL_DEFINED } from '../../../analysis/node';
import type { Transfer } from '../../../analysis/transfer';
import { full } from '../../../range/range';
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { sameType } from '../model/types';
import { inputsOf, meaningIf } from '../semantics/interpret';
import { NO_PROMISES, type Meaning } from '../semantics/meaning';
import { mayCreatePoison, stopsPoison } from '../semantics/poison';
import { lowerPointerToInteger } from './addresses';
import { transferOf } from './arithmetic';
import { lowerHardwareValue } from './hardware';
import { lowerIntrinsic } from './intrinsics';
import { laneWise, rangedBitsOf, type Lanes } from './lanes';
import type { Lowering } from './lowering';
import { lowerTableLoad } from './tables';
import { lowerBitcast, lowerExtractElement, lowerInsertElement, lowerShuffle } from './vectors';

/** The lanes of an instruction, before what its attributes and metadata promise. Nothing stands for any value. */
export function lowerInstruction(meaning: Meaning, instruction: Instruction, lowering: Lowering): Lanes | undefined {
  const bits = rangedBitsOf(meaning.type);
  return (bits ? lowerInteger(meaning, instruction, bits, lowering) : undefined) ?? lowerOpaque(meaning, lowering);
}

function lowerInteger(meaning: Meaning, origin: Instruction, bits: number, lowering: Lowering): Lanes | undefined {
  const { view } = lowering;
  const lanesOf = (inputs: readonly Value[]): Lanes[] => inputs.map((input) => lowering.lanesOf(input));
  switch (meaning.kind) {
    case 'arithmetic':
    case 'resize':
    case 'compare': {
      const inputs = inputsOf(meaning);
      return rangedBitsOf(inputs[0].type)
        ? lowering.apply(transferOf(meaning), bits, lanesOf(inputs), origin)
        : undefined;
    }
    case 'select':
      if (meaning.promises !== NO_PROMISES) return undefined;
      return laneWise(view, lanesOf(inputsOf(meaning)), ([test, ifTrue, ifFalse]) =>
        view.select(test, ifTrue, ifFalse, origin),
      );
    case 'freeze':
      return lowering.lanesOf(meaning.operand).map((lane) => view.freeze(lane, origin));
    case 'intrinsic':
      return lowerIntrinsic(meaning, origin, bits, lowering);
    case 'call':
      return lowerHardwareValue(meaning, origin, lowering);
    case 'load':
      return lowerTableLoad(meaning, origin, lowering);
    case 'pointerCast': {
      if (meaning.operator !== 'ptrtoint') return undefined;
      const taint = lowerOpaque(meaning, lowering) ?? lowering.unknown(meaning.type);
      return lowerPointerToInteger(meaning, origin, taint, lowering);
    }
    case 'extractValue':
      return lowerExtractValue(meaning, lowering);
    case 'extractElement':
      return lowerExtractElement(meaning, lowering);
    case 'insertElement':
      return lowerInsertElement(meaning, lowering);
    case 'shuffle':
      return lowerShuffle(meaning, lowering);
    case 'bitcast':
      return lowerBitcast(meaning, origin, bits, lowering);
    default:
      return undefined;
  }
}

/** How many `insertvalue`s are searched for a member. */
const MAX_INSERTS = 16;

function lowerExtractValue(
  { aggregate, indices, type }: Meaning<'extractValue'>,
  lowering: Lowering,
): Lanes | undefined {
  if (indices.length !== 1) return undefined;
  let source = instructionOf(aggregate);
  for (let count = 0, insert; count < MAX_INSERTS && (insert = meaningIf(source, 'insertValue')); count++) {
    const { member } = insert;
    if (insert.indices[0] === indices[0]) return sameType(member.type, type) ? lowering.lanesOf(member) : undefined;
    source = instructionOf(insert.aggregate);
  }
  return source && sameType(source.type, aggregate.type)
    ? lowering.members.get(source)?.[Number(indices[0])]
    : undefined;
}

const ANYTHING: Transfer = { name: 'result', apply: (_, bits) => full(bits) };

/** A result with no bound, which is at least known to be well defined when its inputs are. */
function lowerOpaque(meaning: Meaning, lowering: Lowering): Lanes | undefined {
  if (!lowering.tracksEveryType) return undefined;
  if (stopsPoison(meaning)) return lowering.unknown(meaning.type, WELL_DEFINED);
  // A phi gets here only when the edges into its block are in doubt.
  if (meaning.kind === 'phi' || mayCreatePoison(meaning)) return undefined;
  const { view } = lowering;
  const taints = inputsOf(meaning).map((input) => view.operation(ANYTHING, 1, [lowering.anyLaneOf(input)]));
  // A poison input need not make the whole result poison, so this must have a value even if none of them does.
  const any = view.either([view.unknown(1, WELL_DEFINED), ...taints]);
  return [view.operation(ANYTHING, rangedBitsOf(meaning.type) ?? 1, [any])];
}
