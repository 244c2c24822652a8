import { shifted, touches, type Span } from '../../../text/span';
import type { Bound } from '../../editor-support';
import type { LlvmUnit } from '../module/unit';
import { rangesOf } from '../ranges';

/** A hint follows a whole instruction, so that it pushes no text aside. */
export function boundsIn(unit: LlvmUnit, span: Span): Bound[] {
  const fn = unit.function;
  if (!fn?.header) return [];
  return fn.definitions.flatMap((local) => {
    if (local.kind === 'block') return [];
    const at = shifted(local.kind === 'parameter' ? local.declaration : local, unit.start);
    const range = touches(span, at.end) && rangesOf(fn).ofDefinition(local);
    return range ? [{ at, range, name: local.kind === 'parameter' ? undefined : local.name }] : [];
  });
}
