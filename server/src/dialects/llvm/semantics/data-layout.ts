import type { StructOf } from '../model/result-type';
import type { Type } from '../model/types';
import { readLayoutParts } from '../read/data-layout';

/** In bytes. */
export interface Placement {
  readonly size: bigint;
  readonly alignment: bigint;
  /** Where each field of a struct starts. */
  readonly offsets?: readonly bigint[];
}

const DEFAULTS = 'p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128';
const MAX_NESTING = 32;

const alignedTo = (offset: bigint, alignment: bigint): bigint => ((offset + alignment - 1n) / alignment) * alignment;

/** What one `target datalayout` string says. A type that it leaves in any doubt has no placement. */
export class DataLayout {
  readonly isBigEndian: boolean;
  /** The numbers of each entry, by its first part: `p0`, `i32`. */
  private readonly entries = new Map<string, readonly number[]>();
  private readonly placements = new Map<string, Placement | undefined>();

  constructor(
    text: string,
    private readonly structOf: StructOf,
  ) {
    const parts = readLayoutParts(`${DEFAULTS}-${text}`);
    for (const { letter, subject, numbers } of parts) this.entries.set(letter + subject, numbers);
    this.isBigEndian = parts.findLast(({ letter }) => letter === 'e' || letter === 'E')?.letter === 'E';
  }

  placementOf(type: Type, nesting = 0): Placement | undefined {
    if (nesting > MAX_NESTING) return undefined;
    if (!this.placements.has(type.key)) this.placements.set(type.key, this.place(type, nesting + 1));
    return this.placements.get(type.key);
  }

  /** The narrowest width in which any address space works out addresses. */
  get leastIndexBits(): number {
    const pointers = [...this.entries].filter(([name]) => name[0] === 'p');
    return Math.min(
      ...pointers.map(([, [size, , , index = size]]) => (index >= 1 && index <= 64 ? Math.floor(index) : 1)),
    );
  }

  /** Whether a pointer in the default address space is an address of this width and nothing else. */
  isFlatPointer(bits: number): boolean {
    const [size, , , index = size] = this.pointerEntry(0);
    return size === bits && index === bits;
  }

  private pointerEntry(addressSpace: number): readonly number[] {
    return this.entries.get(`p${addressSpace}`) ?? this.entries.get('p0') ?? [];
  }

  private place(type: Type, nesting: number): Placement | undefined {
    if (type.kind === 'integer' || type.kind === 'float') {
      return scalar(type.bits, this.entries.get(type.kind[0] + type.bits)?.[0]);
    }
    if (type.kind === 'pointer') return scalar(...this.pointerEntry(type.addressSpace));
    if (type.kind === 'array') {
      const element = this.placementOf(type.element, nesting);
      return element && { size: element.size * type.length, alignment: element.alignment };
    }
    const struct = this.structOf(type);
    if (!struct || this.entries.get('a0')?.[0]) return undefined;
    let [size, alignment] = [0n, 1n];
    const offsets: bigint[] = [];
    for (const field of struct.fields) {
      const placement = this.placementOf(field, nesting);
      if (!placement) return undefined;
      const fieldAlignment = struct.isPacked ? 1n : placement.alignment;
      offsets.push(alignedTo(size, fieldAlignment));
      size = offsets[offsets.length - 1] + placement.size;
      if (fieldAlignment > alignment) alignment = fieldAlignment;
    }
    return { size: alignedTo(size, alignment), alignment, offsets };
  }
}

function scalar(bits?: number, alignmentBits?: number): Placement | undefined {
  if (!bits || !alignmentBits || bits % 8 || alignmentBits % 8 || !Number.isSafeInteger(bits + alignmentBits))
    return undefined;
  const alignment = BigInt(alignmentBits / 8);
  return { size: alignedTo(BigInt(bits / 8), alignment), alignment };
}
