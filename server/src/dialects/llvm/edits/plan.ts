import { groupBy } from '../../../collections/groups';
import type { Plan, Proposal } from '../../../rewrite/rewritable';
import { mergeEdits, type TextEdit } from '../../../text/edit';
import { deletion } from '../../../text/layout';
import { shifted } from '../../../text/span';
import type { Module } from '../module/module';
import type { LlvmUnit } from '../module/unit';
import { Kind } from '../syntax/grammar';
import type { LlvmChange } from './change';
import { Declarations } from './declarations';
import { FunctionEditor } from './function-editor';

/** The smallest edits that carry out the changes and leave every module valid. */
export function planEdits(text: string, proposals: readonly Proposal<LlvmChange>[]): Plan {
  const declarationsOf = new Map<Module, Declarations>();
  const editors = new Map<LlvmUnit, FunctionEditor>();
  for (const [unit, group] of groupBy(proposals, (proposal) => proposal.unit as LlvmUnit)) {
    const changes = group.map(({ change }) => change);
    const declarations = declarationsOf.get(unit.module) ?? new Declarations(text, unit.module);
    const editor = new FunctionEditor(text, unit.function!, declarations, changes);
    editors.set(unit, editor);
    if (editor.taken.size) declarationsOf.set(unit.module, declarations);
  }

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
    taken: new Set(proposals.filter(({ unit, change }) => editors.get(unit as LlvmUnit)!.taken.has(change))),
  };
}

const runTogether = (before = '', after = ''): boolean => /^[-\w$.]{2}$/.test(before + after);

/** `i32%x` needs no space, but `i32 0` does. */
function keptApart(text: string, edit: TextEdit): TextEdit {
  const [before, after] = [text[edit.start - 1], text[edit.end]];
  const lead = runTogether(before, edit.text[0] ?? after) ? ' ' : '';
  const trail = runTogether(edit.text.at(-1), after) ? ' ' : '';
  return lead || trail ? { ...edit, text: lead + edit.text + trail } : edit;
}

/** A use-list order must count every use of its value, constants included, so none outlives a change. */
function useListOrders(text: string, module: Module): TextEdit[] {
  const kinds: readonly number[] = [Kind.uselistorder, Kind.uselistorderBlock];
  return module.units.flatMap(({ chunk, start }) =>
    chunk.statements
      .filter(({ tokens, firstToken }) => kinds.includes(tokens.kinds[firstToken]))
      .map((statement) => deletion(text, shifted(statement, start))),
  );
}
