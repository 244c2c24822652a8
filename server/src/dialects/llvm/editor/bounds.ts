import { shifted, touches, type Span } from '../../../text/span';
import type { Bound } from '../../editor-support';
import type { Instruction, Parameter } from '../model/code';
import type { LlvmUnit } from '../module/module';
import { rangesAround } from '../ranges';
import { rangedBitsOf } from '../ranges/lanes';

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
  return shown.map((local) => ({
    at: placeOf(local),
    range: ranges.ofDefinition(local)!,
    name: local.kind === 'parameter' ? undefined : local.name,
  }));
}
