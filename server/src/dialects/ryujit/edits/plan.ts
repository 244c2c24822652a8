import { groupBy } from '../../../collections/groups';
import type { Plan, Proposal } from '../../../rewrite/rewritable';
import { shiftedEdit, sortEdits } from '../../../text/edit';
import type { DumpChange } from './change';
import { redraw } from './redraw';

/** No two changes conflict, since each tree is redrawn once for all of its own. */
export function planEdits(proposals: readonly Proposal<DumpChange>[]): Plan {
  const byTree = groupBy(proposals, ({ change }) => change.tree);
  const edits = [...byTree].flatMap(([tree, group]) => {
    const [{ unit }] = group;
    const changes = group.map(({ change }) => change);
    return redraw(unit.text, tree, changes).map((edit) => shiftedEdit(edit, unit.start));
  });
  return { edits: sortEdits(edits), taken: new Set(proposals) };
}
