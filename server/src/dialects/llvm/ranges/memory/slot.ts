import type { Site } from '../../../../analysis/variables';
import { addToGroup } from '../../../../collections/groups';
import { min, signBit } from '../../../../range/bits';
import type { Instruction, LocalUse, Value } from '../../model/code';
import { sameType, type Type } from '../../model/types';
import { meaningOf } from '../../semantics/interpret';
import type { Layout } from '../../semantics/layout';
import type { Meaning } from '../../semantics/meaning';
import { bulkWriteOf, loanOf, type BulkWrite } from '../../semantics/memory-effects';
import { declarationOfCallee } from '../annotations';
import { displacementOf, type Displacement, type Surroundings } from '../displacements';
import { accessSizeOf, extentAt, extentWithin, offsetsTouching, type Extent } from './extents';

export interface Event extends Site {
  readonly instruction: Instruction;
}

export const eventAt = (instruction: Instruction): Event => ({
  block: instruction.block.index,
  index: instruction.index,
  instruction,
});

/** What a write puts into its bytes. */
export type Data =
  | { readonly kind: 'value'; readonly value: Value }
  | { readonly kind: 'unknown' | 'reset' }
  | Exclude<BulkWrite, { kind: 'reset' }>;

export interface Write extends Event {
  readonly extent: Extent;
  readonly data: Data;
}

/** A store of the slot's address. */
export interface Handover {
  readonly store: Instruction;
  readonly address: Value;
  readonly displacement: Displacement | undefined;
}

const UNKNOWN: Data = { kind: 'unknown' };
const AT_START: Displacement = { offset: 0n, terms: [], mayWrap: false };
const LARGEST_SLOT = 1n << 31n;
const MAX_TERMS = 8;
/** Writes of up to this many bytes at a constant offset are found by that offset. */
const BUCKET = 16;

/** In bytes, if the count is a constant, the layout settles it, and it is neither empty nor vast. */
export function sizeOfAlloca({ count, element }: Meaning<'alloca'>, layout: Layout): number | undefined {
  const times = !count ? 1n : count.kind === 'integer' ? count.value : 0n;
  const size = times * (layout.placementOf(element)?.size ?? 0n);
  const isPlain = size > 0n && size < min(LARGEST_SLOT, signBit(layout.leastIndexBits));
  const fitsCount = !count || (count.type.kind === 'integer' && BigInt.asUintN(count.type.bits, times) === times);
  return isPlain && fitsCount ? Number(size) : undefined;
}

/** The memory of one `alloca`, and all that is done with the pointers that are known to point into it. */
export class Slot {
  /** In bytes, if the layout settles it. Otherwise only accesses to the slot as a whole are followed. */
  readonly size: number | undefined;
  /** The pointers into it, each with its distance from the start if that can be worked out. */
  readonly pointers = new Map<Instruction, Displacement | undefined>();
  /** Its plain loads, each with its bytes if they are known. */
  readonly loads = new Map<Instruction, Extent | undefined>();
  readonly writes: Write[] = [];
  /** Where a pointer into it goes out of sight. From there on, what writes to unknown memory may change it. */
  readonly escapes: Event[] = [];
  readonly handovers: Handover[] = [];
  /** Something other than its plain loads may read it. */
  isReadElsewhere = false;
  private readonly narrowWrites = new Map<number, Write[]>();
  private readonly wideWrites: Write[] = [];

  constructor(
    readonly alloca: Instruction,
    private readonly meaning: Meaning<'alloca'>,
    private readonly around: Surroundings,
  ) {
    this.size = sizeOfAlloca(meaning, around.layout);
    this.addWrite(alloca, undefined, { kind: 'reset' });
    this.follow(alloca, AT_START);
  }

  /** Notes what is done with a pointer into the slot, and with those that are computed from it. */
  follow(root: Instruction, start: Displacement | undefined): void {
    const pending: [Instruction, Displacement | undefined][] = [[root, start]];
    for (const [pointer, displacement] of pending) {
      this.pointers.set(pointer, displacement);
      for (const use of pointer.uses) {
        const { user } = use;
        if (!user || use.isInMetadata || !this.around.fn.flow.isReachable(user.block.index)) continue;
        const meaning = meaningOf(user);
        if (!derivesFrom(meaning, use)) this.note(use, user, meaning, displacement);
        else pending.push([user, meaning.kind === 'address' ? this.moved(displacement, meaning) : displacement]);
      }
    }
  }

  /** The bytes of an access to a value of `type`. */
  extentOf(displacement: Displacement | undefined, type: Type): Extent | undefined {
    if (!displacement) return undefined;
    if (this.size === undefined) {
      const isWhole = !displacement.offset && !displacement.terms.length && sameType(type, this.meaning.element);
      return isWhole ? this.whole : undefined;
    }
    const size = accessSizeOf(type, this.around.layout);
    return size ? extentWithin(this.size, displacement, size) : undefined;
  }

  /** The writes that may touch some bytes, and how many were looked at to find them. */
  writesOver(offset: number, size: number): { writes: Write[]; cost: number } {
    const candidates = [...this.wideWrites];
    const last = Math.floor((offset + size - 1) / BUCKET);
    for (let bucket = Math.floor(offset / BUCKET) - 1; bucket <= last; bucket++)
      for (const write of this.narrowWrites.get(bucket) ?? []) candidates.push(write);
    return {
      writes: candidates.filter(({ extent }) => offsetsTouching(extent, offset, size)),
      cost: candidates.length,
    };
  }

  escapeAt(instruction: Instruction): void {
    this.escapes.push(eventAt(instruction));
  }

  private get whole(): Extent {
    return extentAt(0, this.size ?? 1);
  }

  private moved(from: Displacement | undefined, step: Meaning<'address'>): Displacement | undefined {
    const by = from && displacementOf([step], this.around);
    if (!by || from.terms.length + by.terms.length > MAX_TERMS) return undefined;
    return {
      offset: from.offset + by.offset,
      terms: [...from.terms, ...by.terms],
      mayWrap: from.mayWrap || by.mayWrap,
    };
  }

  private note(use: LocalUse, user: Instruction, meaning: Meaning, displacement: Displacement | undefined): void {
    switch (meaning.kind) {
      case 'compare':
        return;
      case 'load':
      case 'store':
      case 'update':
        return this.noteAccess(use, user, meaning, displacement);
      case 'intrinsic': {
        const bulk = bulkWriteOf(meaning);
        if (bulk?.address === use) this.addWrite(user, ...this.bulkWriteAt(displacement, bulk));
        else if (bulk?.kind === 'copy' && bulk.source === use) this.isReadElsewhere = true;
        else this.escapeAt(user);
        return;
      }
      case 'call': {
        const { scope } = this.around.fn;
        const argument = use.position - 1;
        const isArgument = meaning.arguments[argument]?.value === use;
        const loan = isArgument ? loanOf(user, argument, declarationOfCallee(user, scope), scope) : undefined;
        this.isReadElsewhere = true;
        if (loan?.mayWrite) this.addWrite(user, undefined, UNKNOWN);
        if (!loan || loan.mayKeep) this.escapeAt(user);
        return;
      }
      default:
        this.escapeAt(user);
    }
  }

  private noteAccess(
    use: LocalUse,
    user: Instruction,
    meaning: Meaning<'load' | 'store' | 'update'>,
    displacement: Displacement | undefined,
  ): void {
    const { address, isVolatile, isAtomic } = meaning;
    const isPlain = !isVolatile && !isAtomic;
    if (address !== use) {
      if (isPlain && meaning.kind === 'store' && meaning.value === use)
        this.handovers.push({ store: user, address, displacement });
      else this.escapeAt(user);
    } else if (!isPlain) {
      this.isReadElsewhere = true;
      // A device may learn the address from a volatile access.
      if (isVolatile) this.escapeAt(user);
      if (meaning.kind === 'store') this.addWrite(user, this.extentOf(displacement, meaning.value.type), UNKNOWN);
      else if (meaning.kind === 'update') this.addWrite(user, this.restFrom(displacement), UNKNOWN);
    } else if (meaning.kind === 'store') {
      const { value } = meaning;
      const extent = this.extentOf(displacement, value.type);
      this.addWrite(user, extent ?? this.restFrom(displacement), extent ? { kind: 'value', value } : UNKNOWN);
    } else this.loads.set(user, this.extentOf(displacement, meaning.type));
  }

  private bulkWriteAt(displacement: Displacement | undefined, bulk: BulkWrite): [Extent | undefined, Data] {
    if (bulk.kind === 'reset') return [undefined, bulk];
    const { length } = bulk;
    const bytes = length.kind === 'integer' && length.type.kind === 'integer' ? length.value : 0n;
    const isKnown = bytes > 0n && 'bits' in length.type && BigInt.asUintN(length.type.bits, bytes) === bytes;
    const extent = isKnown && this.size && displacement && extentWithin(this.size, displacement, Number(bytes));
    return extent ? [extent, bulk] : [this.restFrom(displacement), UNKNOWN];
  }

  /** The bytes from a constant offset to the end. */
  private restFrom(displacement: Displacement | undefined): Extent | undefined {
    const { size } = this;
    const start = size && displacement && !displacement.terms.length && extentWithin(size, displacement, 1);
    return start ? extentAt(start.first, size - start.first) : undefined;
  }

  private addWrite(instruction: Instruction, extent: Extent = this.whole, data: Data): void {
    const write: Write = { block: instruction.block.index, index: instruction.index, instruction, extent, data };
    this.writes.push(write);
    if (extent.displacement || extent.size > BUCKET) this.wideWrites.push(write);
    else addToGroup(this.narrowWrites, Math.floor(extent.first / BUCKET), write);
  }
}

function derivesFrom(meaning: Meaning, pointer: LocalUse): boolean {
  if (meaning.type.kind !== 'pointer') return false;
  if (meaning.kind === 'address') return meaning.base === pointer;
  const isCast = meaning.kind === 'bitcast' || (meaning.kind === 'pointerCast' && meaning.operator === 'addrspacecast');
  return isCast && meaning.operand === pointer;
}
