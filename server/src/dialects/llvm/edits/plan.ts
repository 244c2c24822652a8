import { groupBy } from '../../../collections/groups';
import { memoised } from '../../../collections/memoised';
import type { Statement } from '../../../syntax/statement';
import { mergeEdits, type TextEdit } from '../../../text/edit';
import { deletion } from '../../../text/layout';
import { shifted } from '../../../text/span';
import type { LlvmUnit, Module } from '../module/module';
import { kindSet } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';
import type { LlvmChange } from './change';
import { Declarations } from './declarations';
import { FunctionEditor } from './function-editor';

export interface LlvmProposal {
  readonly unit: LlvmUnit;
  readonly change: LlvmChange;
}

/** The smallest edits that carry out the changes and leave every module valid. */
export function planEdits<Each extends LlvmProposal>(
  text: string,
  proposals: readonly Each[],
  pinned: ReadonlySet<string> = new Set(),
): { edits: TextEdit[]; taken: Set<Each> } {
  const declarationsOf = new Map<Module, Declarations>();
  const editors = new Map<LlvmUnit, FunctionEditor>();
  for (const [unit, group] of groupBy(proposals, ({ unit }) => unit)) {
    const changes = group.map(({ change }) => change);
    const declarations = declarationsOf.get(unit.module) ?? new Declarations(text, unit.module, pinned);
    const editor = new FunctionEditor(text, unit.function!, declarations, changes);
    editors.set(unit, editor);
    if (editor.taken.size) declarationsOf.set(unit.module, declarations);
  }

  const conflicts = [...declarationsOf.values()].flatMap((declarations) => declarations.conflicts());
  if (conflicts.length) return planEdits(text, proposals, new Set([...pinned, ...conflicts]));

  const edits = [
    ...[...editors.values()].flatMap((editor) => editor.edits),
    ...[...declarationsOf].flatMap(([module, declarations]) => [
      ...declarations.edits(),
      ...useListOrders(text, module),
    ]),
  ];
  return {
    edits: mergeEdits(
      edits,
      [...editors.values()].flatMap(({ renamings }) => renamings),
    ).map((edit) => keptApart(text, edit)),
    taken: new Set(proposals.filter(({ unit, change }) => editors.get(unit)!.taken.has(change))),
  };
}

const runTogether = (before = '', after = ''): boolean => /^[-\w$.]{2}$/.test(before + after);

/** `i32%x` needs no space, but `i32 0` does. */
export function keptApart(text: string, edit: TextEdit): TextEdit {
  const [before, after] = [text[edit.start - 1], text[edit.end]];
  const lead = runTogether(before, edit.text[0] ?? after) ? ' ' : '';
  const trail = runTogether(edit.text.at(-1), after) ? ' ' : '';
  return lead || trail ? { ...edit, text: lead + edit.text + trail } : edit;
}

const useListOrdersIn = memoised(({ statementList }: LlvmChunk): readonly Statement[] =>
  statementList.where((kinds, first) => IS_USE_LIST_ORDER[kinds[first]]),
);

const IS_USE_LIST_ORDER = kindSet(['uselistorder', 'uselistorder_bb']);

/** A use-list order must count every use of its value, constants included, so none outlives a change. */
export function useListOrders(text: string, { units }: Module): TextEdit[] {
  const edits: TextEdit[] = [];
  for (const { chunk, start } of units)
    for (const statement of useListOrdersIn(chunk)) edits.push(deletion(text, shifted(statement, start)));
  return edits;
}
