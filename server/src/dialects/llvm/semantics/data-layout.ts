import { max } from '../../../range/bits';
import type { StructOf } from '../model/result-type';
import type { Type, VectorType } from '../model/types';
import { readLayoutParts } from '../read/data-layout';

/** In bytes. */
export interface Placement {
  /** With the padding at its end: what an `alloca` takes, and how far apart the elements of an array lie. */
  readonly size: bigint;
  /** What a load or a store touches. */
  readonly storeSize: bigint;
  readonly alignment: bigint;
  /** Where each field of a struct starts. */
  readonly offsets?: readonly bigint[];
}

const DEFAULTS = 'p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128';
const MAX_NESTING = 32;

const alignedTo = (offset: bigint, alignment: bigint): bigint => ((offset + alignment - 1n) / alignment) * alignment;

const indexBitsIn = ([size, , , index = size]: readonly number[]): number =>
  index >= 1 && index <= 64 ? Math.floor(index) : 1;

/** What one `target datalayout` string says. A type that it leaves in any doubt has no placement. */
export class DataLayout {
  readonly isBigEndian: boolean;
  /** The numbers of each entry, by its first part: `p0`, `i32`. */
  private readonly entries = new Map<string, readonly number[]>();
  private readonly placements = new Map<string, Placement | undefined>();

  constructor(
    text: string,
    private readonly structOf: StructOf,
    /** Aligns no vector, which no string can say of every size. */
    private readonly packsVectors = false,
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
    return Math.min(...pointers.map(([, numbers]) => indexBitsIn(numbers)));
  }

  /** The width in which addresses are worked out, or less. */
  indexBitsOf(addressSpace: number): number {
    return indexBitsIn(this.pointerEntry(addressSpace));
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
    switch (type.kind) {
      case 'integer':
        return scalar(type.bits, this.integerAlignment(type.bits));
      case 'float':
        return scalar(type.bits, this.entries.get(`f${type.bits}`)?.[0] ?? naturalAlignment(type.bits));
      case 'pointer':
        return scalar(...this.pointerEntry(type.addressSpace));
      case 'vector':
        return this.placeVector(type);
      case 'array': {
        const element = this.placementOf(type.element, nesting);
        if (!element) return undefined;
        const size = element.size * type.length;
        return { size, storeSize: size, alignment: element.alignment };
      }
      default:
        return this.placeStruct(type, nesting);
    }
  }

  /** In bits. A width without an entry takes that of the next wider one, or else of the widest. */
  private integerAlignment(bits: number): number | undefined {
    const widths = [...this.entries.keys()].filter((name) => name[0] === 'i').map((name) => Number(name.slice(1)));
    const wider = widths.filter((width) => width >= bits);
    return this.entries.get(`i${wider.length ? Math.min(...wider) : Math.max(...widths)}`)?.[0];
  }

  /** Lanes lie bit by bit, with no padding between them. */
  private placeVector({ element, length, isScalable }: VectorType): Placement | undefined {
    if (isScalable) return undefined;
    const laneBits = element.kind === 'pointer' ? this.pointerEntry(element.addressSpace)[0] : bitsOf(element);
    const bits = length * (laneBits ?? 0);
    return scalar(bits, this.packsVectors ? 8 : (this.entries.get(`v${bits}`)?.[0] ?? naturalAlignment(bits)));
  }

  private placeStruct(type: Type, nesting: number): Placement | undefined {
    const struct = this.structOf(type);
    const least = scalar(8, this.entries.get('a0')?.[0] || 8)?.alignment;
    if (!struct || !least) return undefined;
    let [end, widest] = [0n, 1n];
    const offsets: bigint[] = [];
    for (const field of struct.fields) {
      const placement = this.placementOf(field, nesting);
      if (!placement) return undefined;
      const fieldAlignment = struct.isPacked ? 1n : placement.alignment;
      offsets.push(alignedTo(end, fieldAlignment));
      end = offsets[offsets.length - 1] + placement.size;
      widest = max(widest, fieldAlignment);
    }
    const [storeSize, alignment] = [alignedTo(end, widest), struct.isPacked ? 1n : max(widest, least)];
    return { size: alignedTo(storeSize, alignment), storeSize, alignment, offsets };
  }
}

const bitsOf = (type: Type): number | undefined =>
  type.kind === 'integer' || type.kind === 'float' ? type.bits : undefined;

/** In bits: the size, rounded up to a power of two bytes. */
const naturalAlignment = (bits: number): number => 2 ** Math.max(3, Math.ceil(Math.log2(bits)));

function scalar(bits?: number, alignmentBits?: number): Placement | undefined {
  if (!bits || !alignmentBits || alignmentBits % 8 || ![bits, alignmentBits].every(isCount)) return undefined;
  const [storeSize, alignment] = [BigInt(Math.ceil(bits / 8)), BigInt(alignmentBits / 8)];
  return { size: alignedTo(storeSize, alignment), storeSize, alignment };
}

const isCount = (number: number): boolean => Number.isInteger(number) && number > 0 && number <= 2 ** 32;
