import { Budget, isJoin, Variables } from '../../../../analysis/variables';
import { addToGroup } from '../../../../collections/groups';
import type { Instruction, Value } from '../../model/code';
import { functionFact, instructionOf } from '../../model/function';
import { sameType } from '../../model/types';
import type { LlvmFunction } from '../../module/module';
import { mayMean, meaningIf } from '../../semantics/interpret';
import { layoutOf, type Layout } from '../../semantics/layout';
import { callsWhatReturnsTwice } from '../../semantics/memory-effects';
import { traceAddress, type Displacement } from '../displacements';
import { hasWholeFlow } from '../whole-flow';
import { eventAt, Slot, type Write } from './slot';

/** How many slots a pointer is followed back through. */
const MAX_HOLDERS = 8;
const STEPS_PER_ACCESS = 64;

/** A pointer into a slot. */
export interface Place {
  readonly slot: Slot;
  readonly displacement: Displacement | undefined;
}

/** What becomes of the pointers in a slot that only plain loads read. */
interface Holdings {
  /** For each load that can only read one store, what that stored. */
  readonly loaded: ReadonlyMap<Instruction, Value>;
  readonly readers: ReadonlyMap<Instruction, readonly Instruction[]>;
  /** The stores that some load may read in part, or as one of several. */
  readonly blurred: ReadonlySet<Instruction>;
}

/** The stack slots of a function. Each is looked at when first asked for. */
export class Frame {
  readonly layout: Layout;
  /** The pointer that a load from a slot is certain to give. */
  readonly pointerIn = this.loadedPointer.bind(this);
  private knownVariables: Variables | undefined;
  private readonly slots = new Map<Instruction, Slot | undefined>();
  private readonly complete = new Set<Slot>();
  private readonly holdings = new Map<Slot, Holdings | undefined>();

  constructor(readonly fn: LlvmFunction) {
    this.layout = layoutOf(fn.scope);
  }

  get variables(): Variables {
    const { flow, dominators, instructions } = this.fn;
    return (this.knownVariables ??= new Variables(flow, dominators, instructions.length));
  }

  /** With all that happens to it, also through the copies of its address that other slots keep. */
  slotOf(alloca: Instruction | undefined): Slot | undefined {
    const slot = this.directSlotOf(alloca);
    if (!slot?.handovers.length || this.complete.has(slot)) return slot;
    this.complete.add(slot);
    // Following a load may add handovers.
    for (const { store, address, displacement } of slot.handovers) {
      const holdings = this.holdingsAt(address);
      if (!holdings || holdings.blurred.has(store)) slot.escapeAt(store);
      for (const load of holdings?.readers.get(store) ?? []) slot.follow(load, displacement);
    }
    return slot;
  }

  placeOf(pointer: Value): Place | undefined {
    const instruction = instructionOf(pointer);
    const slot = instruction && this.slotOf(this.objectBehind(pointer));
    return slot?.pointers.has(instruction!) ? { slot, displacement: slot.pointers.get(instruction!) } : undefined;
  }

  private loadedPointer(load: Instruction): Value | undefined {
    const address = load.type.kind === 'pointer' ? meaningIf(load, 'load')?.address : undefined;
    return address && this.holdingsAt(address)?.loaded.get(load);
  }

  private objectBehind(pointer: Value): Instruction | undefined {
    for (let count = 0; count < MAX_HOLDERS; count++) {
      const base = baseOf(pointer);
      const stored = base && this.pointerIn(base);
      if (!stored) return base;
      pointer = stored;
    }
    return undefined;
  }

  /** An `alloca` outside the entry block may make several objects that are alive at once. */
  private directSlotOf(alloca: Instruction | undefined): Slot | undefined {
    if (alloca?.block.index !== 0 || !mayMean(alloca, 'alloca')) return undefined;
    if (!this.slots.has(alloca)) {
      const meaning = meaningIf(alloca, 'alloca');
      this.slots.set(alloca, meaning && new Slot(alloca, meaning, this));
    }
    return this.slots.get(alloca);
  }

  private holdingsAt(address: Value): Holdings | undefined {
    const slot = this.directSlotOf(baseOf(address));
    if (!slot || slot.handovers.length || slot.escapes.length || slot.isReadElsewhere) return undefined;
    if (!this.holdings.has(slot)) this.holdings.set(slot, this.holdingsOf(slot));
    return this.holdings.get(slot);
  }

  private holdingsOf(slot: Slot): Holdings | undefined {
    const budget = new Budget(STEPS_PER_ACCESS * (slot.writes.length + slot.loads.size));
    const loadsByBytes = new Map<string, Instruction[]>();
    for (const [load, extent] of slot.loads) {
      if (!extent || extent.displacement) return undefined;
      addToGroup(loadsByBytes, `${extent.first} ${extent.size}`, load);
    }
    const [loaded, readers] = [new Map<Instruction, Value>(), new Map<Instruction, Instruction[]>()];
    const blurred = new Set<Instruction>();
    for (const loads of loadsByBytes.values()) {
      const { first, size } = slot.loads.get(loads[0])!;
      const { writes, cost } = slot.writesOver(first, size);
      const variable = budget.spend(cost) && this.variables.assignedAt(writes, budget);
      if (!variable) return undefined;
      let isExact = true;
      for (const load of loads) {
        const write = variable.before(eventAt(load));
        const value = write && !isJoin(write) ? valueFor(load, write, first) : undefined;
        if (value) {
          loaded.set(load, value);
          addToGroup(readers, (write as Write).instruction, load);
        } else isExact = false;
      }
      if (!isExact) for (const { instruction } of writes) blurred.add(instruction);
    }
    return { loaded, readers, blurred };
  }
}

function baseOf(pointer: Value): Instruction | undefined {
  const direct = instructionOf(pointer);
  if (direct && (mayMean(direct, 'alloca') || mayMean(direct, 'load'))) return direct;
  return instructionOf(traceAddress(pointer, { acrossSpaces: true }).base);
}

const valueFor = ({ type }: Instruction, { data, extent }: Write, offset: number): Value | undefined =>
  data.kind === 'value' && !extent.displacement && extent.first === offset && sameType(data.value.type, type)
    ? data.value
    : undefined;

/** Nothing for a function that has no slots, or whose flow graph does not show every way through it. */
export const frameOf = functionFact((fn: LlvmFunction): Frame | undefined => {
  if (!fn.blocks.at(0)?.instructions.some((instruction) => mayMean(instruction, 'alloca'))) return undefined;
  return hasWholeFlow(fn) && !fn.flow.predecessors[0].length && !callsWhatReturnsTwice(fn) ? new Frame(fn) : undefined;
});
