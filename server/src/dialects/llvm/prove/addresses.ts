/** Arithmetic on pointers, and what happens when their addresses are looked at. */
import * as smt from '../../../smt/build';
import {
  add,
  and,
  any,
  constant,
  eq,
  FALSE,
  is,
  isNegative,
  ite,
  ne,
  not,
  or,
  sext,
  slt,
  TRUE,
  ule,
  ult,
  zext,
} from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { constantIndex, memberType } from '../model/result-type';
import { scalarOf, type Type } from '../model/types';
import type { Meaning, Promises } from '../semantics/meaning';
import { CAPTURE_LIMITS } from './attributes';
import { compare, overflows } from './integers';
import { Unmodelled, type Lane, type Lanes } from './lanes';
import { reachWith, unknownOrigin } from './outside';
import {
  BLOCK_BITS,
  isOnStack,
  isWild,
  NO_TAG,
  NULL_BLOCK,
  packed,
  unpacked,
  WILD_BLOCK,
  type Origin,
  type Pointer,
} from './pointers';
import { signed, wording } from './record';
import type { Run } from './run';
import { addressSpaceOf } from './shapes';

/** Where null is valid it may point into anything, like any other address that is only a number. */
export function pointerAt(run: Run, address: Term, addressSpace: number): Pointer {
  const isNull = run.blocks.isNullValid(addressSpace) ? FALSE : is(address, 0);
  const block = ite(isNull, constant(BLOCK_BITS, NULL_BLOCK), constant(BLOCK_BITS, WILD_BLOCK));
  return { tag: NO_TAG, block, offset: address };
}

function exposeSlot(run: Run, block: Term, condition: Term = TRUE): void {
  for (const { number } of run.blocks.sharedSlots) {
    const escapes = and(run.reached, condition, is(block, number));
    if (escapes !== FALSE) run.escapes.set(number, or(run.escapes.get(number) ?? FALSE, escapes));
  }
}

/** Notes that other code may get hold of a pointer, if `condition` holds. */
export function escape(run: Run, pointer: Origin, condition: Term = TRUE): void {
  exposeSlot(run, pointer.block, condition);
  const isKeptIn = run.contract.marks(pointer, ({ name }) => CAPTURE_LIMITS.has(name));
  run.unsettled('the capture of a pointer that is marked as not captured', [pointer.tag], and(condition, isKeptIn));
  if (run.side === 'target')
    run.note(
      'unproved',
      and(condition, run.contract.adds(pointer, run.world.contracts.source)),
      'a new attribute on a pointer that is handed on',
    );
}

export function escapeAll(run: Run, lanes: Lanes, type: Type): void {
  const types = run.shapes.lanesOf(type);
  for (const [at, { bits, poison }] of lanes.entries())
    if (types[at].kind === 'pointer') escape(run, unpacked(bits), not(poison));
}

/** A pointer that was made from an integer is into some block, which depends on its address and the `purpose`. */
export function resolved(run: Run, pointer: Pointer, addressSpace: number, purpose: string, matters: Term): Pointer {
  const wild = isWild(pointer.block);
  if (wild === FALSE) return pointer;
  run.note('doubt', and(matters, wild), 'memory behind a pointer that was made from an integer');
  const { tag, block } = unknownOrigin(
    `${purpose} in ${addressSpace}`,
    [run.state.calls, pointer.offset],
    reachWith(run, []),
  );
  const offset = smt.sub(pointer.offset, run.blocks.baseOf(block, addressSpace));
  return unpacked(ite(wild, packed({ tag, block, offset }), packed(pointer)));
}

/** `againstOthers` holds if it matters where the block lies among the rest. */
export function lookAtAddress(run: Run, pointer: Pointer, addressSpace: number, againstOthers: Term = TRUE): Term {
  const { blocks, step, state } = run;
  const { block } = pointer;
  const [base, size] = [blocks.baseOf(block, addressSpace), blocks.sizeOf(block)];
  const isAlive = not(or(run.isFreed(block), run.isDormant(block)));
  const when = and(run.reached, againstOthers, not(is(block, NULL_BLOCK)), not(isWild(block)));
  if (when !== FALSE) run.sightings.push({ step, when, block, addressSpace, base, size, isAlive, calls: state.calls });
  run.note('doubt', and(againstOthers, isOnStack(block)), 'the address of a stack slot');
  if (run.side === 'target')
    run.note(
      'unproved',
      run.contract.adds(pointer, run.world.contracts.source, CAPTURE_LIMITS),
      'a new limit on captures',
    );
  return blocks.addressOf(pointer, addressSpace);
}

export function comparePointers(run: Run, meaning: Meaning<'compare'>, ...lanes: [Lane, Lane]): Lane {
  const pointers = lanes.map(({ bits }) => unpacked(bits));
  const inTwoBlocks = ne(pointers[0].block, pointers[1].block);
  const needsNoBase = inTwoBlocks === FALSE && ['eq', 'ne'].includes(meaning.predicate) && !meaning.promises.samesign;
  const [a, b] = pointers.map((pointer, at) => {
    const address = lookAtAddress(run, pointer, addressSpaceOf(meaning.left.type), inTwoBlocks);
    return { bits: needsNoBase ? pointer.offset : address, poison: lanes[at].poison };
  });
  return compare(run, meaning, a, b);
}

/** The same bytes under another address. Whether a back end can make that cast is not known. */
function inOtherSpace(run: Run, bits: Term, from: number, to: number): Term {
  const { block, offset } = unpacked(bits);
  run.unsettled(`an \`addrspacecast\` from ${from} to ${to}`, [bits]);
  const number = pointerAt(run, smt.apply(`address from ${from} in ${to}`, offset.bits, offset), to);
  return ite(or(is(block, NULL_BLOCK), isWild(block)), packed(number), bits);
}

export function castPointer(
  run: Run,
  { operator, operand, type }: Meaning<'pointerCast'>,
  { bits, poison }: Lane,
): Lane {
  if (operator === 'addrspacecast')
    return { bits: inOtherSpace(run, bits, addressSpaceOf(operand.type), addressSpaceOf(type)), poison };
  if (operator === 'inttoptr')
    return { bits: packed(pointerAt(run, zext(bits, run.shapes.addressBits), addressSpaceOf(type))), poison };
  const address = lookAtAddress(run, unpacked(bits), addressSpaceOf(operand.type));
  if (operator === 'ptrtoint') escape(run, unpacked(bits));
  return { bits: zext(address, run.shapes.bitsOf(scalarOf(type))), poison };
}

/** An index times a size, with whether that wraps in a way that the flags rule out. */
function scaled(
  index: Term,
  size: bigint,
  bits: number,
  { nuw, nusw, inbounds }: Promises,
): [distance: Term, wraps: Term] {
  const fitted = sext(index, bits);
  const [most, isCut] = [(1n << BigInt(bits - 1)) - 1n, index.bits > bits];
  const wraps: Term[] = [];
  if (nusw || inbounds) {
    if (isCut) wraps.push(ne(sext(fitted, index.bits), index));
    const mayOverflow = size > 1n && size << BigInt(index.bits - 1) > most;
    if (mayOverflow)
      wraps.push(slt(constant(bits, most / size), fitted), slt(fitted, constant(bits, (-most - 1n) / size)));
  }
  if (nuw && isCut) wraps.push(ne(zext(fitted, index.bits), index));
  if (nuw && size > 1n) wraps.push(ult(constant(bits, (2n * most + 1n) / size), fitted));
  return [smt.mul(fitted, constant(bits, size)), any(wraps)];
}

/** How far each index moves the pointer. */
function distancesOf(
  run: Run,
  { element, indices, promises }: Meaning<'address'>,
  lanes: readonly Lane[],
): [Term, Term][] {
  const { shapes, fn } = run;
  let outer: Type | undefined;
  return indices.map((index, at) => {
    const fields = outer && shapes.placementOf(outer).offsets;
    const field = constantIndex(index);
    const isInVector = outer?.kind === 'vector';
    outer = outer ? memberType(outer, field, fn.scope.structOf) : element;
    if (fields) return [constant(shapes.addressBits, fields[Number(field)]), FALSE];
    const { size } = shapes.placementOf(outer);
    if (isInVector && size * 8n !== BigInt(shapes.bitsOf(outer)))
      throw new Unmodelled('an address inside a vector of odd lanes');
    return scaled(lanes[at].bits, size, shapes.addressBits, promises);
  });
}

/** One lane of a `getelementptr`. */
export function displace(run: Run, meaning: Meaning<'address'>, [base, ...indices]: readonly Lane[]): Lane {
  const { inbounds, nusw, nuw } = meaning.promises;
  const pointer = unpacked(base.bits);
  const moves = any(indices.map(({ bits }) => not(is(bits, 0))));
  const bounded = inbounds ? resolved(run, pointer, addressSpaceOf(meaning.type), 'bounds', moves) : pointer;
  const size = inbounds && run.blocks.sizeOf(bounded.block);
  // No block wraps round the end of memory, so an offset that stays inside one can stand in for the address.
  const start =
    inbounds || !(nusw || nuw) ? bounded.offset : run.blocks.addressOf(pointer, addressSpaceOf(meaning.type));
  let total = constant(start.bits, 0);
  const [wraps, staysInside]: Term[][] = [[], size ? [ule(start, size)] : []];
  for (const [distance, wrapsAlone] of distancesOf(run, meaning, indices)) {
    const [before, after] = [add(start, total), add(start, add(total, distance))];
    wraps.push(wrapsAlone);
    if (size) staysInside.push(ule(after, size));
    else if (nusw) wraps.push(overflows('add', true, total, distance), ne(isNegative(distance), ult(after, before)));
    if (nuw) wraps.push(inbounds ? isNegative(distance) : ult(after, before));
    total = add(total, distance);
  }
  const offset = add(pointer.offset, total);
  const isPoisonIn = any([base, ...indices].map(({ poison }) => poison));

  const strays = and(moves, not(smt.all(staysInside)));
  const because = wording`the \`inbounds\` fails, as it goes from offset ${signed(start)} to ${signed(add(start, total))} in ${size || 0} bytes`;
  const poison = or(
    isPoisonIn,
    run.poisonIf(any(wraps), wording`the address wraps, which its flags rule out`),
    run.poisonIf(strays, because),
  );
  return { bits: packed({ ...pointer, offset }), poison };
}

export const isSamePlace = (a: Pointer, b: Pointer): Term => and(eq(a.block, b.block), eq(a.offset, b.offset));
