/** A constant expression that a release no longer has is computed by instructions, just before its use. */
import { groupBy } from '../../../../collections/groups';
import { replace, type TextEdit } from '../../../../text/edit';
import { rebuild, type Builder } from '../../edits/change';
import type { Instruction, Operation, Value } from '../../model/code';
import { incomingOf, successorsOf, terminatorOf } from '../../model/function';
import type { LlvmUnit } from '../../module/module';
import { Kind, kindSet, nameOfKind } from '../../syntax/grammar';
import { REMOVED_IN } from '../../verify/values/expressions';
import { operandsOver, partsOf, type Operand } from '../search';
import type { Obstacle, Piece, Step } from '../step';

const MAY_BE_REMOVED = kindSet(REMOVED_IN.keys());
const TRAPPING = ['udiv', 'sdiv', 'urem', 'srem'];
/** Nothing can stand before these in their block. */
const PADS = ['landingpad', 'catchpad', 'cleanuppad', 'catchswitch'];

/** The opcodes that a bracket follows, past any flags and predicate. An instruction has a type there. */
function candidatesIn({ chunk: { tokens } }: LlvmUnit, release: number): number[] {
  const { kinds } = tokens;
  const found: number[] = [];
  for (let token = 0; token < kinds.length; token++) {
    if (!MAY_BE_REMOVED[kinds[token]]) continue;
    const opcode = nameOfKind(kinds[token]);
    let next = token + 1;
    while (kinds[next] === Kind.word) next++;
    if (opcode.endsWith('cmp')) next++;
    if (kinds[next] === Kind.openParenthesis && REMOVED_IN.get(opcode)! <= release) found.push(token);
  }
  return found;
}

function removedIn(value: Value, release: number): Operation[] {
  const inside = partsOf(value).flatMap((part) => removedIn(part, release));
  const isRemoved = value.kind === 'expression' && (REMOVED_IN.get(value.operation.opcode) ?? Infinity) <= release;
  return isRemoved ? [value.operation, ...inside] : inside;
}

function asInstruction(
  { opcode, flags, predicate, indices, syntax }: Operation,
  typed: string[],
  bare: string[],
): string {
  const head = [opcode, ...flags.map(({ text }) => text), predicate].filter(Boolean).join(' ');
  switch (syntax.variant) {
    case 'address':
      return `${head} ${[syntax.get('Type').text, ...typed].join(', ')}`;
    case 'cast':
      return `${head} ${typed[0]} to ${syntax.get('Type').text}`;
    case 'binary':
    case 'compare':
      return `${head} ${typed[0]}, ${bare[1]}`;
    default:
      return `${head} ${[...typed, ...indices].join(', ')}`;
  }
}

const BRACKETS: Readonly<Record<string, readonly string[]>> = {
  array: ['[', ']'],
  struct: ['{ ', ' }'],
  packed: ['<{ ', ' }>'],
  vector: ['<', '>'],
};

/** Inserts what computes a value, and gives its name. A part that is still a constant keeps its text. */
function compute(value: Value, release: number, builder: Builder): string {
  if (!removedIn(value, release).length) return builder.value(value);
  const parts = partsOf(value);
  const bare = parts.map((part) => compute(part, release, builder));
  const typeOf = (each: Value): string => each.typeAt?.text ?? each.type.text;
  const typed = parts.map((part, at) => `${typeOf(part)} ${bare[at]}`);
  if (value.kind === 'expression')
    return builder.insert(value.operation.opcode, asInstruction(value.operation, typed, bare));

  const { type } = value;
  if (value.kind === 'splat' && type.kind === 'vector') {
    const first = builder.insert('lane', `insertelement ${type.text} poison, ${typed[0]}, i64 0`);
    const mask = `<${type.isScalable ? 'vscale x ' : ''}${type.length} x i32> zeroinitializer`;
    return builder.insert('splat', `shufflevector ${type.text} ${first}, ${type.text} poison, ${mask}`);
  }
  const isComputed = (at: number): boolean => bare[at][0] === '%';
  const [open, close] = BRACKETS[value.kind];
  const rest =
    open + parts.map((part, at) => (isComputed(at) ? `${typeOf(part)} poison` : typed[at])).join(', ') + close;
  return typed.reduce((whole, part, at) => {
    if (!isComputed(at)) return whole;
    const [opcode, index] = value.kind === 'vector' ? ['insertelement', `i64 ${at}`] : ['insertvalue', at];
    return builder.insert('part', `${opcode} ${typeOf(value)} ${whole}, ${part}, ${index}`);
  }, rest);
}

/** The instruction before which a value is computed, or why there is none. A phi's is computed in the block that it comes from. */
function hostOf({ value, user }: Operand, removed: readonly Operation[]): Instruction | string {
  if (typeof user !== 'object') return 'no instruction can compute it outside a function';
  if (user.opcode === 'switch' && value !== user.operands[0]) return 'a case must be a constant';
  const from = user.opcode === 'phi' && [...incomingOf(user)].find((entry) => entry.value === value)!.from.definition;
  const host = from && from.kind === 'block' ? terminatorOf(from) : user;
  if (!host || [...PADS, 'phi'].includes(host.opcode)) return 'no instruction can stand before its use';
  const isOnOtherPaths = host !== user && new Set(successorsOf(host.block)).size > 1;
  if (isOnOtherPaths && removed.some(({ opcode }) => TRAPPING.includes(opcode)))
    return 'an instruction would divide on other paths too';
  return host;
}

/** A phi's entries for one block must name one value, so equal constants are computed once. */
function computeAll(values: readonly Value[], release: number, builder: Builder): TextEdit[] {
  return [...groupBy(values, (value) => `${value.type.key} ${builder.value(value)}`).values()].flatMap((equal) => {
    const name = compute(equal[0], release, builder);
    return equal.map((value) => replace(value, name));
  });
}

function* forgotten(value: Value, release: number): Iterable<Piece> {
  for (const part of value.kind === 'metadata' ? partsOf(value) : [value])
    if (removedIn(part, release).length)
      yield { at: part, title: "Change this debug value to 'poison'", edits: [replace(part, 'poison')] };
}

const isDebugValue = ({ value, user }: Operand): boolean =>
  user === 'record' || (value.kind === 'metadata' && !!user?.callee?.startsWith('@llvm.dbg.'));

/** Debug info must not add code, so there the value becomes unknown. */
export const debugExpressions: Step = {
  id: 'constant-expressions',
  *find(unit, release) {
    for (const operand of operandsOver(unit, candidatesIn(unit, release)))
      if (isDebugValue(operand)) yield* forgotten(operand.value, release);
  },
};

export const constantExpressions: Step = {
  id: 'constant-expressions',
  *find(unit, release): Iterable<Piece | Obstacle> {
    const hosted: { readonly host: Instruction; readonly value: Value }[] = [];
    for (const operand of operandsOver(unit, candidatesIn(unit, release))) {
      const { value } = operand;
      const removed = removedIn(value, release);
      if (!removed.length || value.kind === 'metadata' || isDebugValue(operand)) continue;
      const host = hostOf(operand, removed);
      const [{ opcode, opcodeAt }] = removed;
      if (typeof host === 'object') hosted.push({ host, value });
      else yield { at: opcodeAt, obstacle: `LLVM ${release} has no constant '${opcode}', and ${host}` };
    }
    if (hosted.length) unit.keep(unit.borrowFunction()!);
    for (const [host, group] of groupBy(hosted, ({ host }) => host)) {
      const values = group.map(({ value }) => value);
      const change = rebuild(host, (builder) => computeAll(values, release, builder));
      for (const at of values) yield { at, title: 'Compute this constant with instructions', change };
    }
  },
};
