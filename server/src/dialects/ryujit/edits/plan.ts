import type { Plan, Proposal } from '../../../rewrite/rewritable';
import { shiftedEdit, sortEdits } from '../../../text/edit';
import type { Drawing } from '../model/drawing';
import type { DumpChange } from './change';
import { redraw } from './redraw';

/** No two changes conflict, since each tree is redrawn once for all of its own. */
export function planEdits(proposals: readonly Proposal<DumpChange>[]): Plan {
  const byTree = new Map<Drawing, Proposal<DumpChange>[]>();
  for (const proposal of proposals) {
    const { tree } = proposal.change;
    if (!byTree.has(tree)) byTree.set(tree, []);
    byTree.get(tree)!.push(proposal);
  }
  const edits = [...byTree].flatMap(([tree, group]) => {
    const [{ unit }] = group;
    const changes = group.map(({ change }) => change);
    return redraw(unit.text, tree, changes).map((edit) => shiftedEdit(edit, unit.start));
  });
  return { edits: sortEdits(edits), taken: new Set(proposals) };
}
