/** Quick fixes for a call that the processor lacks. The user picks one: no pass makes them. */
import { touches } from '../../../../text/span';
import type { Refactoring } from '../../../editor-support';
import { planEdits } from '../../edits/plan';
import { shortfallsIn } from '../../semantics/availability';
import type { Cursor } from '../cursor';
import { enablers } from './enable';
import { substitutesFor } from './substitutes';

export function repairsOfUnsupported({ text, unit, offset }: Cursor): Refactoring[] {
  const fn = unit.function;
  const found = fn && [...shortfallsIn(fn)].find(([{ call }]) => touches(call.callee, offset));
  if (!found) return [];
  const [use, shortfall] = found;
  const substitutes = substitutesFor(fn, use, shortfall).flatMap(({ title, change }) => {
    const { edits, taken } = planEdits(text, [{ unit, change }]);
    return taken.size ? [{ title, edits: () => edits }] : [];
  });
  return [...substitutes, ...enablers(text, fn, shortfall)];
}
