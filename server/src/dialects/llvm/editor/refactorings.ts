import { insert } from '../../../text/edit';
import { isError } from '../../../text/problem';
import { touches } from '../../../text/span';
import { abridged, plural } from '../../../text/wording';
import type { Refactoring } from '../../editor-support';
import { remove } from '../edits/change';
import { planEdits } from '../edits/plan';
import { renumbered } from '../edits/renaming';
import type { Block, Instruction, Local } from '../model/code';
import { incomingOf } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { problemsIn } from '../verify';
import type { Cursor } from './cursor';
import { deadInstructions } from './dead-code';
import { declarationFor, declarer } from './declare';
import { editsFor, isNumbered, namingEdits, obstacleToRenumbering } from './naming';
import { instructionBefore, referentOf } from './referent';
import { repairsOfUnsupported } from './unsupported';

/** A cursor in a function. */
interface Site {
  readonly cursor: Cursor;
  readonly fn: LlvmFunction;
  readonly instruction: Instruction | undefined;
}

type Offer = (site: Site) => Refactoring | undefined;

function offered(cursor: Cursor, offers: readonly Offer[]): Refactoring[] {
  const fn = cursor.unit.function;
  if (!fn) return [];
  const before = instructionBefore(fn, cursor.offset);
  const instruction = before && touches(before, cursor.offset) ? before : undefined;
  return offers.flatMap((offer) => offer({ cursor, fn, instruction }) ?? []);
}

export const refactoringsAt = (cursor: Cursor): Refactoring[] =>
  offered(cursor, [declareCallee, addPhiEdges, renumber, nameAll, removeDead]);

/** `cursor` is at the start of a problem with this code. */
export function repairsAt(cursor: Cursor, code: string): Refactoring[] {
  switch (code) {
    case 'numbering':
      return offered(cursor, [renumber]);
    case 'phi-edges':
      return offered(cursor, [addPhiEdges]);
    case 'unused-value':
      return offered(cursor, [removeDead]);
    case 'unsupported-intrinsic':
      return repairsOfUnsupported(cursor);
    default:
      // An undeclared intrinsic is reported under other codes than an undefined name.
      return offered(cursor, [declareCallee]);
  }
}

function renumber({ fn }: Site): Refactoring | undefined {
  const numbers = renumbered(fn, () => false, 0);
  if (!numbers.size || obstacleToRenumbering(fn)) return undefined;
  return { title: 'Renumber the values of this function', edits: () => editsFor(fn, numbers) };
}

const STEMS = { parameter: 'arg', block: 'bb', instruction: 'v' } as const;

/** Offered on a number and on the `define` line, so that the light bulb is not always on. */
function nameAll({ cursor, fn }: Site): Refactoring | undefined {
  const referent = referentOf(cursor);
  const isAsked =
    touches(fn.chunk.statements[0], cursor.offset) || (referent && 'fn' in referent && isNumbered(referent));
  const isSeen = (local: Local): boolean => isNumbered(local) && (local.nameAt !== undefined || local.uses.length > 0);
  if (!isAsked || !fn.definitions.some(isSeen) || obstacleToRenumbering(fn)) return undefined;
  return { title: 'Name all numbered values', edits: () => namingEdits(cursor.text, fn, namesForNumbers(fn)) };
}

function namesForNumbers(fn: LlvmFunction): Map<Local, string> {
  const names = new Map<Local, string>();
  const taken = new Set([...fn.locals.keys(), ...fn.uses.map(({ name }) => name)]);
  for (const local of fn.definitions.filter(isNumbered)) {
    const stem = local === fn.blocks[0] ? '%entry' : `%${STEMS[local.kind]}${local.name.slice(1)}`;
    let name = stem;
    for (let suffix = 1; taken.has(name); suffix++) name = `${stem}.${suffix}`;
    taken.add(name);
    names.set(local, name);
  }
  return names;
}

function declareCallee({ cursor, fn, instruction }: Site): Refactoring | undefined {
  const name = instruction && instruction.callee;
  const call = instruction?.call;
  if (!name || !call || !touches(call.callee, cursor.offset) || isNumbered({ name })) return undefined;
  if (fn.scope.isPartial || fn.scope.module.symbols.has(name)) return undefined;
  return { title: `Declare ${abridged(name)}`, edits: () => [declarer(cursor.text, fn)(declarationFor(name, call))] };
}

/** A phi needs one entry for each edge, and the entries for one block must agree. */
function addPhiEdges({ cursor, fn, instruction: phi }: Site): Refactoring | undefined {
  if (phi?.opcode !== 'phi') return undefined;
  const valuesFrom = new Map<Local | undefined, { readonly value: string; spare: number }>();
  for (const { value, from } of incomingOf(phi))
    valuesFrom.set(from.definition, {
      value: fn.textOf(value),
      spare: (valuesFrom.get(from.definition)?.spare ?? 0) + 1,
    });
  const isCovered = (block: Block): boolean => valuesFrom.has(block) && valuesFrom.get(block)!.spare-- > 0;
  const missing = fn.flow.predecessors[phi.block.index]
    .map((index) => fn.blocks[index])
    .filter((block) => !isCovered(block));
  if (!missing.length) return undefined;
  const entries = missing.map((block) => `[ ${valuesFrom.get(block)?.value ?? 'poison'}, ${block.name} ]`).join(', ');
  return {
    title: `Add ${abridged(entries)} to this phi`,
    edits: () => [insert(cursor.unit.start + phi.syntax.end, (phi.operands.length ? ', ' : ' ') + entries)],
  };
}

function removeDead({ cursor: { text, unit }, fn, instruction }: Site): Refactoring | undefined {
  const dead = instruction && deadInstructions(fn);
  if (!dead?.has(instruction!) || problemsIn(unit).some(isError)) return undefined;
  return {
    title: `Remove ${plural(dead.size, 'dead instruction')} from this function`,
    edits: () =>
      planEdits(
        text,
        Array.from(dead, (each) => ({ unit, change: remove(each) })),
      ).edits,
  };
}
