// Works out what each load from the stack reads, as `sroa` would, but without changing the function.
import { Budget, isJoin, type Join, type Site, type Variable } from '../../../../analysis/variables';
import { addToGroup } from '../../../../collections/groups';
import type { Block, Instruction, Value } from '../../model/code';
import { functionFact } from '../../model/function';
import { integerType, type Type } from '../../model/types';
import type { LlvmFunction } from '../../module/module';
import { mayMean, meaningIf } from '../../semantics/interpret';
import { constantTableAt } from '../constant-tables';
import { rangedBitsOf } from '../lanes';
import type { Content, Source } from './content';
import { countOf, extentAt, listOf, movedBy, offsetsTouching, type Extent, type Offsets } from './extents';
import { frameOf, type Frame } from './frame';
import { outsideWritesIn } from './outside-writes';
import { eventAt, type Event, type Slot, type Write } from './slot';

const STEPS_PER_INSTRUCTION = 16;
const SPARE_STEPS = 4096;
/** How many elements a load through a variable index tells apart, and how many of a constant it may read. */
const MAX_ELEMENTS = 32;
const MAX_ENTRIES = 4096;

const UNKNOWN: Source = { kind: 'unknown' };
const UNWRITTEN: Source = { kind: 'unwritten' };

/** Some bytes of a slot, read as one type: a variable of its own. With several offsets it stands for each in turn. */
interface Cell extends Offsets {
  readonly slot: Slot;
  readonly size: number;
  readonly type: Type;
  readonly writes: Variable<Write> | undefined;
  /** By the time of what gives them. */
  readonly contents: Map<number, Content>;
}

export class Promotion {
  /** For each load that is followed. */
  readonly loaded = new Map<Instruction, Content>();
  /** The contents that some load needs, by where they arise. */
  readonly arising = new Map<Instruction | Block, Content[]>();
  private readonly budget: Budget;
  private readonly cells = new Map<Slot, Map<string, Cell>>();
  private readonly escapes = new Map<Slot, Variable<Event> | undefined>();
  private outside: { readonly writes: Variable<Event> | undefined } | undefined;
  /** Contents whose source is still to be found. */
  private readonly pending: [Content, Cell, Write | Join][] = [];

  constructor(
    readonly frame: Frame,
    loads: readonly Instruction[],
  ) {
    this.budget = new Budget(SPARE_STEPS + STEPS_PER_INSTRUCTION * frame.fn.instructions.length);
    for (const load of loads) this.promote(load);
  }

  private promote(load: Instruction): void {
    const address = meaningIf(load, 'load')?.address;
    const slot = address && this.frame.placeOf(address)?.slot;
    const extent = slot?.loads.get(load);
    const content = extent && this.read(slot!, extent, load.type, load);
    if (content) this.loaded.set(load, content);
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      const [waiting, cell, site] = next;
      waiting.source = isJoin(site) ? this.merged(cell, site) : this.written(cell, site);
    }
  }

  /** What `reader` finds in some bytes. */
  private read(slot: Slot, extent: Extent, type: Type, reader: Instruction): Content | undefined {
    const { size, displacement } = extent;
    const contentOf = (bytes: Extent): Content => this.before(this.cellAt(slot, bytes, type), eventAt(reader));
    if (!displacement) return contentOf(extent);
    if (countOf(extent) > MAX_ELEMENTS)
      return extent.stride < size
        ? undefined
        : this.arise(type, reader, { kind: 'either', parts: [contentOf(extent)] });
    if (!this.budget.spend(countOf(extent))) return undefined;
    const elements = listOf(extent).map((offset) => ({ offset, content: contentOf(extentAt(offset, size)) }));
    return this.arise(type, reader, { kind: 'indexed', displacement, elements });
  }

  private cellAt(slot: Slot, { first, last, stride, size }: Extent, type: Type): Cell {
    if (!this.cells.has(slot)) this.cells.set(slot, new Map());
    const [cells, key] = [this.cells.get(slot)!, `${first} ${last} ${stride} ${type.key}`];
    let cell = cells.get(key);
    if (cell) return cell;
    const found = this.budget.spend(1) && slot.writesOver(first, last + size - first);
    const isAffordable = found && this.budget.spend(found.cost - found.writes.length);
    const writes = isAffordable ? this.frame.variables.assignedAt(found.writes, this.budget) : undefined;
    cells.set(key, (cell = { slot, first, last, stride, size, type, writes, contents: new Map() }));
    return cell;
  }

  /** `site` is an instruction, or stands just after one in the same block. */
  private before(cell: Cell, site: Site): Content {
    const { variables, fn } = this.frame;
    const own = cell.writes?.before(site);
    const outside = own && this.outsideWriteBefore(cell.slot, site);
    if (!own || outside === 'unknown' || !this.budget.spend(1))
      return { type: cell.type, at: fn.blocks[site.block], source: UNKNOWN };
    const isOutside = outside && variables.timeOf(outside) >= variables.timeOf(own);
    const latest = isOutside ? outside : own;
    const time = variables.timeOf(latest);
    let content = cell.contents.get(time);
    if (content) return content;
    content = this.arise(cell.type, isJoin(latest) ? fn.blocks[latest.block] : latest.instruction, UNKNOWN);
    cell.contents.set(time, content);
    if (isJoin(latest)) this.pending.push([content, cell, latest]);
    else if (!isOutside) this.pending.push([content, cell, own]);
    return content;
  }

  /** The last write to unknown memory before `site`, or their join, if the slot may have escaped by then. */
  private outsideWriteBefore(slot: Slot, site: Site): Event | Join | 'unknown' | undefined {
    if (!slot.escapes.length) return undefined;
    const { frame, budget } = this;
    const { writes } = (this.outside ??= { writes: frame.variables.assignedAt(outsideWritesIn(frame), budget) });
    if (!this.escapes.has(slot)) this.escapes.set(slot, frame.variables.assignedAt(slot.escapes, budget));
    const escapes = this.escapes.get(slot);
    if (!writes || !escapes) return 'unknown';
    const latest = writes.before(site);
    return latest && escapes.before(after(latest)) && latest;
  }

  private arise(type: Type, at: Instruction | Block, source: Source): Content {
    const content: Content = { type, at, source };
    addToGroup(this.arising, at, content);
    return content;
  }

  private merged(cell: Cell, { block }: Join): Source {
    const { flow, instructions } = this.frame.fn;
    if (!this.budget.spend(flow.predecessors[block].length)) return UNKNOWN;
    const sources = [...new Set(flow.predecessors[block])].filter((from) => flow.isReachable(from));
    const atEndOf = (from: number): Content => this.before(cell, { block: from, index: instructions.length });
    return { kind: 'merged', incoming: sources.map((from) => ({ from, content: atEndOf(from) })) };
  }

  private written(cell: Cell, write: Write): Source {
    if (cell.first < cell.last) return this.writtenAmong(cell, write);
    const { size, displacement } = write.extent;
    const offsets = offsetsTouching(write.extent, cell.first, cell.size)!;
    const { first, last } = offsets;
    const covers = first === last && first <= cell.first && cell.first + cell.size <= first + size;
    if (!displacement) return covers ? this.dataOf(write, cell, first) : this.split(cell, write);
    const by = this.arise(cell.type, write.instruction, covers ? this.dataOf(write, cell, first) : UNKNOWN);
    return { kind: 'overwritten', displacement, offsets, by, before: this.before(cell, write) };
  }

  /** A write to an array whose elements are not told apart replaces them only if it covers them all. */
  private writtenAmong(cell: Cell, write: Write): Source {
    const { extent, data, instruction } = write;
    const { first, last, stride, size } = extent;
    if (first === last && first <= cell.first && cell.last + cell.size <= first + size)
      return data.kind === 'value' || extent.displacement ? UNKNOWN : this.dataOf(write, cell, first);
    if (first < last && stride % cell.stride) return UNKNOWN;
    const ahead = (((first - cell.first) % cell.stride) + cell.stride) % cell.stride;
    const before = this.before(cell, write);
    if (ahead >= cell.size && ahead + size <= cell.stride) return { kind: 'either', parts: [before] };
    if (ahead || size !== cell.size || data.kind !== 'value') return UNKNOWN;
    const stored = this.arise(cell.type, instruction, { kind: 'stored', value: data.value, offset: 0 });
    return { kind: 'either', parts: [stored, before] };
  }

  /** A cell that a write covers only in part is read as the bytes before it, in it and after it. */
  private split({ slot, first: offset, size, type }: Cell, write: Write): Source {
    if (type.kind !== 'integer' || type.bits !== 8 * size) return UNKNOWN;
    const { first, size: length } = write.extent;
    const cuts = [
      offset,
      ...[first, first + length].filter((cut) => cut > offset && cut < offset + size),
      offset + size,
    ];
    const parts = cuts.slice(1).map((end, at) => {
      const bytes = end - cuts[at];
      return this.before(this.cellAt(slot, extentAt(cuts[at], bytes), integerType(8 * bytes)), after(write));
    });
    return { kind: 'joined', parts };
  }

  /** What a write that starts at `start` puts into a cell that it covers. */
  private dataOf({ data, instruction }: Write, cell: Cell, start: number): Source {
    switch (data.kind) {
      case 'value':
        return { kind: 'stored', value: data.value, offset: cell.first - start };
      case 'fill':
        return { kind: 'filled', byte: data.byte };
      case 'copy':
        return this.copied(data.source, movedBy(cell, -start), cell.type, instruction);
      case 'reset':
        return UNWRITTEN;
      case 'unknown':
        return UNKNOWN;
    }
  }

  private copied(pointer: Value, offsets: Offsets, type: Type, copy: Instruction): Source {
    const place = this.frame.placeOf(pointer);
    if (!place) {
      const table = constantTableAt(pointer, this.frame, this.frame.pointerIn);
      const start = table && !table.displacement.terms.length ? table.displacement.offset : -1n;
      const count = countOf(offsets);
      const isInside =
        table && start >= 0n && start < table.size && count <= MAX_ENTRIES && this.budget.spend(count / 16);
      return isInside
        ? { kind: 'constant', value: table.initializer, offsets: movedBy(offsets, Number(start)) }
        : UNKNOWN;
    }
    const { slot, displacement } = place;
    if (offsets.first < offsets.last) return UNKNOWN;
    const moved = displacement && { ...displacement, offset: displacement.offset + BigInt(offsets.first) };
    const extent = slot.extentOf(moved, type);
    const from = extent && this.read(slot, extent, type, copy);
    return from ? { kind: 'copied', from } : UNKNOWN;
  }
}

const after = ({ block, index }: Site): Site => ({ block, index: index + 1 });

/** Of the loads that have a range. */
export const promotionOf = functionFact((fn: LlvmFunction): Promotion | undefined => {
  const frame = frameOf(fn);
  const hasRange = (each: Instruction): boolean => mayMean(each, 'load') && !!rangedBitsOf(each.type);
  return frame && new Promotion(frame, fn.instructions.filter(hasRange));
});
