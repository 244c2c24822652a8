/** Loads, stores, and the intrinsics that fill and copy. */
import { memoised } from '../../../collections/memoised';
import {
  add,
  and,
  any,
  apply,
  concat,
  constant,
  eq,
  FALSE,
  is,
  ite,
  ne,
  not,
  plus,
  sub,
  TRUE,
  ult,
  zext,
  bitOf,
} from '../../../smt/build';
import { partsOf, type Term } from '../../../smt/term';
import type { Instruction } from '../model/code';
import type { Type } from '../model/types';
import { readInteger } from '../read/types';
import type { Meaning } from '../semantics/meaning';
import { escapeAll, resolved } from './addresses';
import type { Access } from './attributes';
import type { NamedBlock } from './blocks';
import { bytesFrom, hasSpareBits, sizeInMemory, valueFrom } from './bytes';
import { constantValue } from './constants';
import { claimMetadata, guaranteed, guaranteesAttachedTo, isMisaligned, requireBytes } from './guarantees';
import { Unmodelled, type Lane, type Lanes, type Typed } from './lanes';
import { byteAmong, overlaid, plainByte, written, type Byte, type Memory, type Stretch } from './memory';
import { isPrivate, unpacked, type Pointer } from './pointers';
import { wording } from './record';
import type { Run } from './run';
import { addressSpaceOf } from './shapes';

type Place = Pointer & Stretch;

/** Requires all that an access needs. One of no bytes needs nothing. */
function placeOf(run: Run, instruction: Instruction, { lane, type }: Typed, length: Term, access: Access): Place {
  const happens = not(is(length, 0));
  const pointer = unpacked(run.wellDefined(lane, 'the address', happens));
  const place = { ...resolved(run, pointer, addressSpaceOf(type), 'access', happens), length };
  requireBytes(run, place, `the ${access}`, happens);
  const isReadOnly = run.blocks.isReadOnly(place.block);
  if (access === 'write') run.undefinedIf(and(happens, isReadOnly), wording`it writes to constant memory`);
  const isForbidden = and(happens, run.contract.forbids(place, access, isReadOnly));
  run.undefinedIf(isForbidden, wording`the function's attributes rule out this ${access}`);
  const isExcused = and(isReadOnly, not(is(place.tag, 0)), run.contract.forbids(place, access, FALSE));
  run.note('doubt', isExcused, 'an argument that points to constant memory');

  const aliasClass = claimMetadata(run, instruction, [
    place.block,
    place.offset,
    length,
    constant(1, Number(access === 'read')),
  ]);
  if (!isPrivate(place.block))
    run.uses.push({ ...place, step: run.step, when: and(run.reached, happens), access, aliasClass });
  return place;
}

function placeOfValue(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'load' | 'store'>,
  address: Lane,
  type: Type,
): Place {
  if (meaning.isVolatile || meaning.isAtomic)
    throw new Unmodelled(`${meaning.isAtomic ? 'an atomic' : 'a volatile'} access`);
  const length = constant(run.shapes.addressBits, sizeInMemory(run, type));
  const place = placeOf(
    run,
    instruction,
    { lane: address, type: meaning.address.type },
    length,
    meaning.kind === 'load' ? 'read' : 'write',
  );
  const stated = instruction.syntax.children('Alignment').at(-1);
  const alignment = stated ? readInteger(stated.get('integer')) : run.shapes.placementOf(type).alignment;
  const isOff = and(not(is(length, 0)), isMisaligned(run, place, addressSpaceOf(meaning.address.type), alignment));
  run.undefinedIf(isOff, wording`the address is no multiple of ${alignment}`);
  if (hasSpareBits(run, type))
    run.unsettled(`the spare bits in a ${meaning.kind} of \`${type.text}\``, [place.block, place.offset]);
  return place;
}

const contentsIn = memoised<Run, Map<NamedBlock, Byte[] | undefined>>(() => new Map());

function contentsOf(run: Run, global: NamedBlock): Byte[] | undefined {
  const known = contentsIn(run);
  try {
    if (!known.has(global) && global.constant)
      known.set(global, bytesFrom(run, constantValue(run, global.constant.initializer!), global.constant.valueType));
  } catch (error) {
    if (!(error instanceof Unmodelled)) throw error;
    known.set(global, undefined);
  }
  return known.get(global);
}

/** The memory to read a block from. A constant's bytes are only put in where the code names that constant. */
function memoryFor(run: Run, block: Term): Memory {
  const named = new Set(
    partsOf([block], ({ bits, operator }) => bits === block.bits && operator !== 'apply').map(({ value }) => value),
  );
  let { memory } = run.state;
  for (const global of run.blocks.globals) {
    const isHere = global.constant ? is(block, global.number) : FALSE;
    const bytes = isHere !== FALSE && named.has(BigInt(global.number)) ? contentsOf(run, global) : undefined;
    if (!bytes) run.note('doubt', isHere, `the contents of \`${global.name}\``);
    else memory = overlaid(memory, () => isHere, { byteAt: ({ offset }) => byteAmong(bytes, offset) });
  }
  return memory;
}

/** `content` must tell the bytes apart from all others that could have been written. */
export function write(
  run: Run,
  place: Stretch,
  byteAt: (distance: Term) => Byte,
  kind: string,
  content: () => Term[],
): void {
  const { state, world } = run;
  const { block, offset, length } = place;
  const isSeen = !isPrivate(block);
  if (isSeen) run.writes.push(place);
  const version =
    isSeen && world.readers.size
      ? apply(`after a ${kind}`, state.version.bits, state.version, block, offset, length, ...content())
      : state.version;
  run.state = { ...state, memory: written(state.memory, place, byteAt), version };
}

const identityOf = (run: Run, { data, origin, poison }: Byte): Term =>
  concat([ite(poison, constant(8, 0), data), origin, bitOf(poison), bitOf(ne(data, run.choices.settled(data)))]);

export function load(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'load'>,
  [[address]]: readonly Lanes[],
): Lanes {
  const { type } = meaning;
  const { block, offset } = placeOfValue(run, instruction, meaning, address, type);
  const memory = memoryFor(run, block);
  const bytes = Array.from({ length: sizeInMemory(run, type) }, (_, at) =>
    memory.byteAt({ block, offset: plus(offset, at) }),
  );
  const value = run.choices.reread(valueFrom(run, bytes, type));
  run.poisonIf(any(value.map(({ poison }) => poison)), wording`the memory holds poison`);
  return guaranteed(run, value, type, guaranteesAttachedTo(instruction, run), 'the loaded value');
}

export function store(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'store'>,
  [value, [address]]: readonly Lanes[],
): Lanes {
  const place = placeOfValue(run, instruction, meaning, address, meaning.value.type);
  if (!isPrivate(place.block)) escapeAll(run, value, meaning.value.type);
  const bytes = bytesFrom(run, value, meaning.value.type);
  if (bytes.length)
    write(
      run,
      place,
      (distance) => byteAmong(bytes, distance),
      'store',
      () => bytes.map((byte) => identityOf(run, byte)),
    );
  return [];
}

const argumentOf = ({ call }: Instruction, at: number, lane: Lane): Typed => ({
  lane,
  type: call!.arguments[at].value.type,
});

function lengthOf(run: Run, lane: Lane, isVolatile: Lane): Term {
  if (is(isVolatile.bits, 0) !== TRUE) throw new Unmodelled('a volatile access');
  const [given, bits] = [run.wellDefined(lane, 'the length'), run.shapes.addressBits];
  run.undefinedIf(ne(zext(zext(given, bits), given.bits), given), wording`no object has ${given} bytes`);
  return zext(given, bits);
}

export function fill(
  run: Run,
  instruction: Instruction,
  [[address], [{ bits, poison }], [length], [isVolatile]]: readonly Lanes[],
): void {
  const place = placeOf(
    run,
    instruction,
    argumentOf(instruction, 0, address),
    lengthOf(run, length, isVolatile),
    'write',
  );
  const byte = plainByte(bits, poison);
  run.unsettled('a fill with undef', [place.block, place.offset], ne(bits, run.choices.settled(bits)));
  write(
    run,
    place,
    () => byte,
    'fill',
    () => [identityOf(run, byte)],
  );
}

export const overlap = (a: Stretch, b: Stretch): Term =>
  and(
    eq(a.block, b.block),
    ite(ult(a.offset, b.offset), ult(sub(b.offset, a.offset), a.length), ult(sub(a.offset, b.offset), b.length)),
  );

export function copy(
  run: Run,
  instruction: Instruction,
  [[to], [from], [count], [isVolatile]]: readonly Lanes[],
  mayOverlap: boolean,
): void {
  const length = lengthOf(run, count, isVolatile);
  const [source, target] = [
    placeOf(run, instruction, argumentOf(instruction, 1, from), length, 'read'),
    placeOf(run, instruction, argumentOf(instruction, 0, to), length, 'write'),
  ];
  if (!mayOverlap)
    run.undefinedIf(
      and(overlap(source, target), ne(source.offset, target.offset)),
      wording`the two runs of bytes overlap`,
    );
  const memory = memoryFor(run, source.block);
  const byteAt = (distance: Term): Byte => memory.byteAt({ block: source.block, offset: add(source.offset, distance) });
  write(run, target, byteAt, 'copy', () => [source.block, source.offset]);
}
