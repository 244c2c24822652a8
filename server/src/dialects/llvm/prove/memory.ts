/** Memory as a history of writes. A read asks each of them in turn, from the newest, whether it covers the byte. */
import { and, constant, eq, FALSE, firstOf, is, sub, TRUE, ult } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { firstValueOf, type Lane } from './lanes';
import { isPrivate, ORIGIN_BITS, WILD_BLOCK } from './pointers';

export interface Byte {
  /** Of a pointer, a part of its address. */
  readonly data: Term;
  /** The tag and the block of the pointer that it is part of. */
  readonly origin: Term;
  readonly poison: Term;
  /** It lies in a stack slot, and has not been written yet. */
  readonly isBlank: Term;
  /** The value that it is part of on every path, which a load of just that value need not put together again. */
  readonly whole?: Whole;
}

export interface Whole {
  readonly lane: Lane;
  /** The lane's type and the byte's place in it. */
  readonly role: string;
}

export interface Location {
  readonly block: Term;
  readonly offset: Term;
}

/** A run of bytes. */
export interface Stretch extends Location {
  readonly length: Term;
}

export interface Memory {
  byteAt(location: Location): Byte;
}

/** The origin of what is no pointer. */
export const PLAIN = constant(ORIGIN_BITS, WILD_BLOCK);

export const plainByte = (data: Term, poison: Term = FALSE): Byte => ({ data, origin: PLAIN, poison, isBlank: FALSE });
export const BLANK: Byte = { ...plainByte(constant(8, 0)), isBlank: TRUE };

export function firstByteOf(cases: readonly (readonly [condition: Term, byte: Byte])[]): Byte {
  if (cases.length === 1) return cases[0][1];
  const role = cases[0][1].whole?.role;
  const wholes = role && cases.every(([, { whole }]) => whole?.role === role) ? cases : undefined;
  const whole = wholes && {
    role: role!,
    lane: firstValueOf(wholes.map(([condition, byte]) => [condition, [byte.whole!.lane]]))[0],
  };
  const part = (name: Exclude<keyof Byte, 'whole'>): Term =>
    firstOf(cases.map(([condition, byte]) => [condition, byte[name]]));
  return { data: part('data'), origin: part('origin'), poison: part('poison'), isBlank: part('isBlank'), whole };
}

/** The byte at an index, which must be in range. */
export function byteAmong(bytes: readonly Byte[], index: Term): Byte {
  if (index.operator === 'constant') return bytes[Number(index.value)] ?? BLANK;
  return firstByteOf(bytes.map((byte, at) => [is(index, at), byte]));
}

class Layer implements Memory {
  constructor(
    readonly below: Memory,
    readonly covers: (location: Location) => Term,
    readonly content: Memory,
  ) {}

  byteAt(location: Location): Byte {
    const cases: [Term, Byte][] = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- a loop, as a function may have thousands of stores
    let memory: Memory = this;
    for (; memory instanceof Layer; memory = memory.below) {
      const isCovered = memory.covers(location);
      if (isCovered !== FALSE) cases.push([isCovered, memory.content.byteAt(location)]);
      if (isCovered === TRUE) return firstByteOf(cases);
    }
    return firstByteOf([...cases, [TRUE, memory.byteAt(location)]]);
  }
}

export const overlaid = (below: Memory, covers: (location: Location) => Term, content: Memory): Memory =>
  new Layer(below, covers, content);

/** `byteAt` is given the distance from the start of the write. */
export function written(below: Memory, { block, offset, length }: Stretch, byteAt: (distance: Term) => Byte): Memory {
  const covers = (location: Location): Term => {
    const isSameBlock = isPrivate(location.block) === isPrivate(block) ? eq(location.block, block) : FALSE;
    return isSameBlock === FALSE ? FALSE : and(isSameBlock, ult(sub(location.offset, offset), length));
  };
  return overlaid(below, covers, { byteAt: (location) => byteAt(sub(location.offset, offset)) });
}

/** Where paths meet. */
export function firstMemoryOf(cases: readonly (readonly [condition: Term, memory: Memory])[]): Memory {
  if (cases.every(([, memory]) => memory === cases[0][1])) return cases[0][1];
  const known = new Map<string, Byte>();
  return {
    byteAt(location): Byte {
      const key = `${location.block.id} ${location.offset.id}`;
      if (!known.has(key)) known.set(key, firstByteOf(cases.map(([when, each]) => [when, each.byteAt(location)])));
      return known.get(key)!;
    },
  };
}
