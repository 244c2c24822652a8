import type { Plan, Proposal } from '../../../rewrite/rewritable';
import { shiftedEdit, sortEdits } from '../../../text/edit';
import type { Instruction } from '../model/function';
import type { NirUnit } from '../unit';
import type { NirChange } from './change';
import { FunctionEditor } from './function-editor';

/** The first proposal for each instruction is taken. */
export function planEdits(proposals: readonly Proposal<NirChange>[]): Plan {
  const taken = new Set<Proposal>();
  const changesByUnit = new Map<NirUnit, Map<Instruction, NirChange>>();
  for (const proposal of proposals) {
    const { change } = proposal;
    const unit = proposal.unit as NirUnit;
    const changes = changesByUnit.get(unit) ?? new Map<Instruction, NirChange>();
    if (changes.has(change.instruction)) continue;
    changesByUnit.set(unit, changes.set(change.instruction, change));
    taken.add(proposal);
  }
  const edits = [...changesByUnit].flatMap(([unit, changes]) =>
    new FunctionEditor(unit.function!, [...changes.values()]).edits().map((edit) => shiftedEdit(edit, unit.start)),
  );
  return { edits: sortEdits(edits), taken };
}
