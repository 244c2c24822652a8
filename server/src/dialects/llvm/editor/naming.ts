/** Gives locals other names or numbers. */
import { insert, mergeEdits, replace, sortEdits, type TextEdit } from '../../../text/edit';
import { indentationAt } from '../../../text/layout';
import { lineEndOf } from '../../../text/line-index';
import { renamingEdits, renumbered, type NewNames } from '../edits/renaming';
import { BROKEN, type Local } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { numberOf } from '../syntax/names';
import { spanOfToken } from './cursor';
import { blockAddressesOf } from './occurrences';
import { startOf } from './referent';

export const isNumbered = ({ name }: { readonly name: string }): boolean => numberOf(name) !== undefined;

/** Why changing a function's numbers could change what a use refers to. */
export function obstacleToRenumbering(fn: LlvmFunction): string | undefined {
  if (!fn.isWhole || fn.instructions.some(({ opcode }) => opcode === BROKEN)) return 'the function has a syntax error';
  const undefinedUse = fn.uses.find((use) => !use.definition && isNumbered(use));
  if (undefinedUse) return `${undefinedUse.name} is not defined`;
  const twin = fn.definitions.find((local) => {
    const first = fn.locals.get(local.name)!;
    return first !== local && local.nameAt && isNumbered(local) && first.uses.length;
  });
  return twin && `${twin.name} is defined twice`;
}

/** The edits that give locals these names, and close the gaps that this leaves in the numbers. */
export function namingEdits(text: string, fn: LlvmFunction, names: NewNames): TextEdit[] {
  const edits = editsFor(fn, new Map([...renumbered(fn, (local) => names.has(local)), ...names]));
  const additions = [...names].filter(([{ nameAt }]) => !nameAt);
  const lineEnd = lineEndOf(text);
  return sortEdits([...additions.map(([local, name]) => nameAddition(text, lineEnd, fn, local, name)), ...edits]);
}

/** For names that are written already, and numbers. */
export function editsFor(fn: LlvmFunction, names: NewNames): TextEdit[] {
  const inUseListOrders = blockAddressesOf(fn).flatMap((address) => {
    const block = fn.locals.get(address.label);
    const name = block && names.get(block);
    return name ? [replace(spanOfToken(address), name)] : [];
  });
  return mergeEdits(renamingEdits(fn, names), inUseListOrders);
}

/** Writes the name of a local whose number was implied. */
function nameAddition(text: string, lineEnd: string, fn: LlvmFunction, local: Local, name: string): TextEdit {
  const origin = fn.scope.unit.start;
  if (local.kind === 'parameter') return insert(origin + local.declaration.end, ` ${name}`);
  const start = origin + startOf(fn, local);
  if (local.kind === 'instruction') return insert(start, `${name} = `);
  const indentation = indentationAt(text, start);
  return insert(start - (indentation?.length ?? 0), `${name.slice(1)}:${indentation === undefined ? ' ' : lineEnd}`);
}
