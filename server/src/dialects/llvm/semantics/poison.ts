import type { Value } from '../model/code';
import { inputsOf, meaningBehind } from './interpret';
import { NO_PROMISES, type IntegerOperator, type Meaning } from './meaning';

const SHIFTS: readonly IntegerOperator[] = ['shl', 'lshr', 'ashr'];

export const isShift = (meaning: Meaning): boolean =>
  meaning.kind === 'arithmetic' && SHIFTS.includes(meaning.operator);

function namesLaneOf(index: Value, { type }: Value): boolean {
  return type.kind === 'vector' && index.kind === 'integer' && index.value >= 0n && index.value < type.length;
}

/** Whether the result can be poison or undef though every input is well defined, whatever their values. */
export function mayCreatePoison(meaning: Meaning): boolean {
  if (meaning.promises !== NO_PROMISES) return true;
  switch (meaning.kind) {
    case 'arithmetic':
      return isShift(meaning);
    case 'pointerCast':
      return meaning.operator === 'addrspacecast';
    case 'extractElement':
    case 'insertElement':
      return !namesLaneOf(meaning.index, meaning.vector);
    case 'compare':
    case 'resize':
    case 'float':
    case 'bitcast':
    case 'address':
    case 'select':
    case 'phi':
    case 'freeze':
    case 'shuffle':
    case 'extractValue':
    case 'insertValue':
    case 'alloca':
      return false;
    default:
      return true;
  }
}

/** Whether the result is well defined whatever the inputs are. */
export const stopsPoison = ({ kind }: Meaning): boolean => kind === 'freeze' || kind === 'alloca';

/** Whether a value is a constant with no undef or poison in it. */
export function isDefinedConstant(value: Value): boolean {
  if ('elements' in value) return value.elements.every(isDefinedConstant);
  if (value.kind !== 'expression') return value.kind !== 'undef' && value.kind !== 'poison' && value.kind !== 'local';
  const meaning = meaningBehind(value)!;
  const isAddress = meaning.kind === 'bitcast' || meaning.kind === 'pointerCast' || meaning.kind === 'address';
  return isAddress && !mayCreatePoison(meaning) && inputsOf(meaning).every(isDefinedConstant);
}
