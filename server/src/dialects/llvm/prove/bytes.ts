/** Values as bytes in memory, and back. */
import { all, any, concat, constant, eq, extract, FALSE, ite, sub, zext } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { scalarOf, type Type } from '../model/types';
import { escape, pointerAt } from './addresses';
import type { Lane, Lanes } from './lanes';
import { PLAIN, plainByte, type Byte } from './memory';
import { BLOCK_BITS, isOnStack, NULL_BLOCK, ORIGIN_BITS, packed, TAG_BITS, unpacked } from './pointers';
import type { Run } from './run';
import { addressSpaceOf } from './shapes';
import { regrouped } from './vectors';

export const sizeInMemory = (run: Run, type: Type): number => Number(run.shapes.placementOf(type).storeSize);

/** LLVM does not say what the spare bits of such a type's last byte are. */
export const hasSpareBits = (run: Run, type: Type): boolean =>
  run.shapes.membersOf(type)?.some((member) => hasSpareBits(run, member)) ??
  (run.shapes.lanesOf(type).length * run.shapes.bitsOf(scalarOf(type))) % 8 > 0;

function pointerBytes(run: Run, { bits, poison }: Lane, addressSpace: number): Byte[] {
  const pointer = unpacked(bits);

  const address = { bits: run.blocks.addressOf(pointer, addressSpace), poison };
  const origin = concat([pointer.tag, pointer.block]);
  return regrouped([address], 8, run.shapes.isBigEndian).map((byte) => ({ ...plainByte(byte.bits, poison), origin }));
}

const roleOf = (type: Type, at: number, bytesPerLane: number): string => `${scalarOf(type).key} ${at % bytesPerLane}`;

function markedAsParts(bytes: Byte[], lanes: Lanes, type: Type): Byte[] {
  const size = bytes.length / lanes.length;
  if (lanes[0].bits.bits % 8) return bytes;
  return bytes.map((byte, at) => ({
    ...byte,
    whole: { lane: lanes[Math.floor(at / size)], role: roleOf(type, at, size) },
  }));
}

function storedWhole(bytes: readonly Byte[], type: Type, count: number): Lanes | undefined {
  const size = bytes.length / count;
  const isWhole = bytes.every(({ whole }, at) => {
    const first = bytes[at - (at % size)]?.whole?.lane;
    return (
      whole?.role === roleOf(type, at, size) && whole.lane.bits === first?.bits && whole.lane.poison === first.poison
    );
  });
  return isWhole ? bytes.filter((_, at) => at % size === 0).map(({ whole }) => whole!.lane) : undefined;
}

/** The padding of an aggregate becomes undef. */
export function bytesFrom(run: Run, lanes: Lanes, type: Type): Byte[] {
  const { shapes } = run;
  const members = shapes.placedMembersOf(type);
  if (members) {
    const bytes = Array<Byte | undefined>(sizeInMemory(run, type)).fill(undefined);
    let taken = 0;
    for (const [member, offset] of members) {
      const own = lanes.slice(taken, (taken += shapes.lanesOf(member).length));
      bytesFrom(run, own, member).forEach((byte, at) => (bytes[offset + at] = byte));
    }
    return bytes.map((byte) => byte ?? plainByte(run.choices.undef('padding', 8)));
  }
  if (scalarOf(type).kind === 'pointer')
    return markedAsParts(
      lanes.flatMap((lane) => pointerBytes(run, lane, addressSpaceOf(type))),
      lanes,
      type,
    );
  let filled = lanes;
  if (hasSpareBits(run, type)) {
    const [whole] = regrouped(lanes, lanes.length * lanes[0].bits.bits, shapes.isBigEndian);
    filled = [{ ...whole, bits: zext(whole.bits, sizeInMemory(run, type) * 8) }];
  }
  return markedAsParts(
    regrouped(filled, 8, shapes.isBigEndian).map(({ bits, poison }) => plainByte(bits, poison)),
    lanes,
    type,
  );
}

export const blockOfOrigin = (origin: Term): Term => extract(origin, 0, BLOCK_BITS);

/** Bytes of several pointers make one that is good for no access. */
function pointerFrom(run: Run, bytes: readonly Byte[], { bits: address, poison }: Lane, addressSpace: number): Lane {
  const [{ origin: first }] = bytes;
  const origin = ite(all(bytes.map((byte) => eq(byte.origin, first))), first, constant(ORIGIN_BITS, NULL_BLOCK));
  const block = blockOfOrigin(origin);
  const offset = sub(address, run.blocks.baseOf(block, addressSpace));
  const kept = packed({ tag: extract(origin, BLOCK_BITS, TAG_BITS), block, offset });
  const isNumber = any(bytes.map((byte) => eq(byte.origin, PLAIN)));
  return { bits: ite(isNumber, packed(pointerAt(run, address, addressSpace)), kept), poison };
}

export function valueFrom(run: Run, bytes: readonly Byte[], type: Type): Lanes {
  const { shapes } = run;
  const members = shapes.placedMembersOf(type);
  if (members)
    return members.flatMap(([member, offset]) =>
      valueFrom(run, bytes.slice(offset, offset + sizeInMemory(run, member)), member),
    );
  const stored = storedWhole(bytes, type, shapes.lanesOf(type).length);
  if (stored) return stored;
  run.note('doubt', any(bytes.map(({ isBlank }) => isBlank)), 'a stack slot that was never written');
  const parts = bytes.map(({ data, poison, isBlank }) => ({
    bits: isBlank === FALSE ? data : ite(isBlank, run.choices.undef('blank', 8), data),
    poison,
  }));
  if (scalarOf(type).kind === 'pointer') {
    const size = shapes.addressBits / 8;
    return regrouped(parts, size * 8, shapes.isBigEndian).map((address, at) =>
      pointerFrom(run, bytes.slice(at * size, (at + 1) * size), address, addressSpaceOf(type)),
    );
  }
  for (const origin of new Set(bytes.map((byte) => byte.origin))) {
    run.note('doubt', isOnStack(blockOfOrigin(origin)), 'the address of a stack slot');
    escape(run, { tag: extract(origin, BLOCK_BITS, TAG_BITS), block: blockOfOrigin(origin) });
  }
  const width = shapes.bitsOf(scalarOf(type));
  if (!hasSpareBits(run, type)) return regrouped(parts, width, shapes.isBigEndian);
  const [whole] = regrouped(parts, bytes.length * 8, shapes.isBigEndian);
  return regrouped(
    [{ ...whole, bits: extract(whole.bits, 0, shapes.lanesOf(type).length * width) }],
    width,
    shapes.isBigEndian,
  );
}
