import type { Instruction, Value } from '../../model/code';
import { effectsOf } from '../../semantics/effects';
import { meaningOf } from '../../semantics/interpret';
import { bulkWriteOf, isMarker } from '../../semantics/memory-effects';
import { traceAddress } from '../displacements';
import type { Frame } from './frame';
import { eventAt, type Event } from './slot';

/** The instructions that may change any slot that has escaped, or let another thread's changes show. */
export function outsideWritesIn(frame: Frame): Event[] {
  const { flow, instructions, scope } = frame.fn;
  const isUnknown = (address: Value): boolean =>
    !frame.placeOf(address) && traceAddress(address).base.kind !== 'global';
  const mayWrite = (instruction: Instruction): boolean => {
    if (!effectsOf(instruction, scope).writesMemory) return false;
    const meaning = meaningOf(instruction);
    if (meaning.kind === 'store' && !meaning.isVolatile && !meaning.isAtomic) return isUnknown(meaning.address);
    const bulk = bulkWriteOf(meaning);
    return bulk ? isUnknown(bulk.address) : !isMarker(meaning);
  };
  return instructions.filter((each) => flow.isReachable(each.block.index) && mayWrite(each)).map(eventAt);
}
