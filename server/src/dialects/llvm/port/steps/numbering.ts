/** Numbered values could have gaps from LLVM 18 on, and numbered globals from 19. */
import { insert, replace, shiftedEdit } from '../../../../text/edit';
import { renamingEdits, renumbered } from '../../edits/renaming';
import type { FunctionHeader } from '../../model/entities';
import { moduleFact } from '../../module/facts';
import type { LlvmUnit } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { canonicalName, NAMELESS_GLOBAL, numberOf } from '../../syntax/names';
import type { Piece, Step } from '../step';
import { dropRun } from '../token-edits';

const newGlobalNames = moduleFact(({ units }) => {
  const names = new Map<string, string>();
  let next = 0;
  for (const { outline } of units)
    for (const key of outline.keys) {
      if (key === NAMELESS_GLOBAL) next++;
      if (typeof key === 'number' || key[0] !== '@' || numberOf(key) === undefined) continue;
      if (numberOf(key) !== next) names.set(key, `@${next}`);
      next++;
    }
  return names;
});

function* ofGlobals({ chunk: { tokens }, module }: LlvmUnit): Iterable<Piece> {
  const names = newGlobalNames(module);
  for (const token of names.size ? tokens.indicesOf(Kind.globalName) : []) {
    const [at, name] = [tokens.spanOf(token), names.get(canonicalName(tokens.textOf(token)))];
    if (name) yield { at, title: 'Renumber the globals', group: 'globals', edits: [replace(at, name)] };
  }
}

function* ofLocals(unit: LlvmUnit): Iterable<Piece> {
  const fn = unit.borrowFunction();
  const names = fn && !fn.hasOrderlyNames && fn.isWhole && renumbered(fn, () => false, 0);
  if (!names || !names.size) return;
  const edits = renamingEdits(fn, names).map((edit) => shiftedEdit(edit, -unit.start));
  // It answers no diagnostic: those on numbers have this fix already, with the checks that a broken function needs.
  yield { at: { start: 0, end: 0 }, title: 'Renumber the values of this function', edits };
}

/** A declaration's numbers mean nothing. In a definition, old releases forget to count a first parameter without one. */
function* ofParameters({ parameters, hasBody }: FunctionHeader): Iterable<Piece> {
  const numbers = parameters.flatMap(({ nameAt }) => (nameAt && numberOf(nameAt.text) !== undefined ? nameAt : []));
  const unnamed = parameters.filter(({ nameAt }) => !nameAt || numberOf(nameAt.text) !== undefined);
  const isDense = unnamed.every(({ nameAt }, due) => !nameAt || numberOf(nameAt.text) === due);
  if (!numbers.length || (parameters[0].nameAt && (hasBody || isDense))) return;
  const at = { start: numbers[0].start, end: numbers.at(-1)!.end };
  if (hasBody) yield { at, title: "Name the first parameter '%0'", edits: [insert(parameters[0].end, ' %0')] };
  else yield { at, title: 'Drop the numbers of these parameters', edits: numbers.map(dropRun) };
}

export const numbering: Step = {
  id: 'numbering',
  *find(unit, release) {
    if (release < 19) yield* ofGlobals(unit);
    if (release >= 18) return;
    yield* ofLocals(unit);
    const isHeader = (kinds: Uint16Array, first: number): boolean =>
      kinds[first] === Kind.define || kinds[first] === Kind.declare;
    for (const statement of unit.chunk.statementList.where(isHeader)) {
      const header = unit.entityOf(statement);
      if (header?.kind === 'function') yield* ofParameters(header);
    }
  },
};
