import { equal, isFull } from '../../../range/range';
import { shifted, touches, type Span } from '../../../text/span';
import type { Bound } from '../../editor-support';
import type { Instruction, Parameter } from '../model/code';
import { instructionOf } from '../model/function';
import { sameType } from '../model/types';
import type { LlvmFunction, LlvmUnit } from '../module/module';
import { rangesAround } from '../ranges';
import type { LlvmRanges } from '../ranges/function-ranges';
import { rangedBitsOf } from '../ranges/lanes';
import { meaningIf } from '../semantics/interpret';
import { placeOfLoad, sourceNameOfLoad } from './loads';

/** How far back a load of the same variable makes a hint needless. */
const LINES_IN_SIGHT = 24;

/** A hint follows a whole instruction, so that it pushes no text aside. */
export function boundsIn(unit: LlvmUnit, span: Span): Bound[] {
  const fn = unit.function;
  if (!fn?.header) return [];
  const placeOf = (local: Parameter | Instruction): Span =>
    shifted(local.kind === 'parameter' ? local.declaration : local, unit.start);
  const shown = fn.definitions.filter(
    (local): local is Parameter | Instruction =>
      local.kind !== 'block' && !!rangedBitsOf(local.type) && touches(span, placeOf(local).end),
  );
  const ranges = rangesAround(fn, shown);
  return shown.flatMap((local): Bound[] => {
    const [at, range] = [placeOf(local), ranges.ofDefinition(local)!];
    if (local.kind === 'parameter') return [{ at, range }];
    if (isFull(range) || repeatsBound(local, fn, ranges)) return [];
    const place = placeOfLoad(fn, local);
    return [{ at, range, name: (place && sourceNameOfLoad(fn, local, place)) ?? local.name }];
  });
}

/**
 * Unoptimised code loads a variable for each use, and often casts it at once. A hint on every such line would bury those
 * that tell something.
 */
function repeatsBound(instruction: Instruction, fn: LlvmFunction, ranges: LlvmRanges): boolean {
  const range = ranges.ofDefinition(instruction)!;
  const cast = meaningIf(instruction, 'resize');
  if (cast) {
    const load = instructionOf(cast.operand);
    const loaded = load && placeOfLoad(fn, load) && ranges.ofDefinition(load);
    if (!loaded) return false;
    return cast.operator === 'sext'
      ? loaded.smin === range.smin && loaded.smax === range.smax
      : loaded.umin === range.umin && loaded.umax === range.umax;
  }
  if (!placeOfLoad(fn, instruction)) return false;
  const { address } = meaningIf(instruction, 'load')!;
  const { instructions } = instruction.block;
  const position = instruction.index - instructions[0].index;
  const previous = instructions.slice(Math.max(0, position - LINES_IN_SIGHT), position).findLast((other) => {
    const access = meaningIf(other, 'load') ?? meaningIf(other, 'store');
    return access && instructionOf(access.address) === instructionOf(address);
  });
  return !!previous && sameType(previous.type, instruction.type) && equal(ranges.ofDefinition(previous), range);
}
