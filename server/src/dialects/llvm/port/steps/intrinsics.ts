/** Gives each intrinsic the name, the parameters and the declaration that a release wants. */
import { insert, replace, type TextEdit } from '../../../../text/edit';
import { abridged } from '../../../../text/wording';
import { isIntrinsic } from '../../intrinsics/table';
import type { Call } from '../../model/code';
import type { FunctionHeader } from '../../model/entities';
import { findNamed } from '../../model/values';
import { moduleFact } from '../../module/facts';
import type { LlvmUnit, Module } from '../../module/module';
import { callsOf } from '../search';
import type { Piece, Step } from '../step';
import { dropRun } from '../token-edits';
import { spellingIn, type LostParameter, type Spelling } from './intrinsic-spellings';

/** From here on a call declares the intrinsic that it names. */
const FIRST_WITHOUT_DECLARATIONS = 19;

interface Respelt extends Spelling {
  /** Another declaration comes to have its name, as `p0i8` and `p0i32` both become `p0`. */
  readonly isRedundant: boolean;
}

function declaredAs(module: Module, name: string): FunctionHeader | undefined {
  const header = module.entityOf(name);
  return header?.kind === 'function' && !header.hasBody ? header : undefined;
}

/** The declarations that change, by their present names. */
function respeltIn(module: Module, release: number): Map<string, Respelt> {
  const spellings = new Map<string, Spelling>();
  for (const unit of module.units)
    for (const name of unit.outline.keys) {
      const header = typeof name === 'string' && isIntrinsic(name) && declaredAs(module, name);
      const spelling = header && spellingIn(release, name, header.valueType, unit.scope.structOf);
      if (spelling) spellings.set(name, spelling);
    }
  const respelt = new Map<string, Respelt>();
  const given = new Set<string>();
  for (const [name, spelling] of spellings) {
    const isTaken = spelling.name !== name && module.symbols.has(spelling.name);
    // Whatever has that name now must first give it up, or turn out to be the same intrinsic.
    if (isTaken && spellings.get(spelling.name)?.name !== spelling.name) continue;
    if (spelling.name !== name || spelling.regains)
      respelt.set(name, { ...spelling, isRedundant: isTaken || given.has(spelling.name) });
    given.add(spelling.name);
  }
  return respelt;
}

const respeltByRelease = moduleFact(() => new Map<number, ReadonlyMap<string, Respelt>>());

function respeltDeclarations(module: Module, release: number): ReadonlyMap<string, Respelt> {
  const known = respeltByRelease(module);
  if (!known.has(release)) known.set(release, respeltIn(module, release));
  return known.get(release)!;
}

function regainedArgument({ syntax, arguments: passed }: Call, { index, type, holds }: LostParameter): TextEdit[] {
  const alignment = holds === 'alignment' ? findNamed(passed[index - 1].attributes, 'align') : undefined;
  const value = holds === 'size' ? -1n : (alignment?.integers[0] ?? 1n);
  const writtenType = syntax.get('Type').last;
  return [
    ...(writtenType.variant === 'function' ? [dropRun(writtenType)] : []),
    ...(alignment ? [dropRun(alignment.syntax)] : []),
    insert(syntax.children('Argument')[index].start, `${type.text} ${value}, `),
  ];
}

const titleOf = ({ name, regains }: Spelling): string =>
  regains ? `Pass the ${regains.holds} to ${abridged(name)}` : `Change to ${abridged(name)}`;

function* ofDeclarations(unit: LlvmUnit, respelt: ReadonlyMap<string, Respelt>): Iterable<Piece> {
  for (const name of unit.outline.keys) {
    const spelling = typeof name === 'string' && respelt.get(name);
    if (!spelling) continue;
    const { nameAt, parameters } = declaredAs(unit.module, name)!;
    const { regains } = spelling;
    const whole = { at: nameAt, title: titleOf(spelling), group: spelling.name };
    const added = regains ? [insert(parameters[regains.index].start, `${regains.type.text} immarg, `)] : [];
    if (spelling.isRedundant) yield { ...whole, edits: [], retires: name, isOptional: true };
    else yield { ...whole, edits: [replace(nameAt, spelling.name), ...added] };
  }
}

/** LLVM 22 leaves these declarations behind when it upgrades the lifetime markers, and LLVM 15 crashes on them. */
const STRAYS = ['@llvm.lifetime.start.i64', '@llvm.lifetime.end.i64'];

function* strayDeclarations({ outline, module }: LlvmUnit): Iterable<Piece> {
  for (const name of STRAYS) {
    const header = outline.mentions.has(name) && module.symbols.mentionCount(name) === 1 && declaredAs(module, name);
    if (header) yield { at: header.nameAt, title: 'Remove this unused declaration', edits: [], retires: name };
  }
}

function* ofCalls(unit: LlvmUnit, respelt: ReadonlyMap<string, Respelt>, release: number): Iterable<Piece> {
  const { symbols } = unit.module;
  for (const { instruction, call } of callsOf(unit, (name) => respelt.has(name) || !symbols.has(name))) {
    const name = instruction.callee!;
    const declared = respelt.get(name);
    const spelling = declared ?? spellingIn(release, name, call.type, unit.scope.structOf);
    const lacksDeclaration = !declared && release < FIRST_WITHOUT_DECLARATIONS && !unit.scope.isPartial;
    const isOnItsWay = lacksDeclaration && [...respelt.values()].some((other) => other.name === spelling?.name);
    const needs =
      lacksDeclaration && !isOnItsWay ? ([spelling?.name ?? name, spelling?.type ?? call.type] as const) : undefined;
    const regains = spelling && call.arguments.length < spelling.type.parameters.length && spelling.regains;
    if (spelling && (spelling.name !== name || regains)) {
      const edits = [replace(call.callee, spelling.name), ...(regains ? regainedArgument(call, regains) : [])];
      const loses = declared?.isRedundant ? name : undefined;
      yield { at: call.callee, title: titleOf(spelling), group: spelling.name, edits, needs, loses };
    } else if (needs) {
      yield { at: call.callee, title: `Declare ${abridged(name)}`, edits: [], needs };
    }
  }
}

export const intrinsics: Step = {
  id: 'intrinsics',
  *find(unit, release) {
    const respelt = respeltDeclarations(unit.module, release);
    yield* ofDeclarations(unit, respelt);
    if (release < 22) yield* strayDeclarations(unit);
    yield* ofCalls(unit, respelt, release);
  },
};
