/** Stack slots and their lifetimes. */
import { memoised } from '../../../collections/memoised';
import { constant, FALSE, is, TRUE } from '../../../smt/build';
import type { Instruction, Local, LocalUse } from '../model/code';
import { meaningOf } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { bulkWriteOf } from '../semantics/memory-effects';
import { write } from './accesses';
import { defined, Unmodelled, type Lane, type Lanes } from './lanes';
import { BLANK, written } from './memory';
import { FIRST_PRIVATE_BLOCK, packed, pointerInto, unpacked, WILD_BLOCK } from './pointers';
import type { Run } from './run';

const MOST_SLOTS = WILD_BLOCK / 2 - 1;

/** Every use of an address, and of those that are worked out from it. */
function usesOf(slot: Instruction): [use: LocalUse, meaning: Meaning][] {
  const found: [LocalUse, Meaning][] = [];
  const addresses = new Set<Local>([slot]);
  for (const { uses } of addresses)
    for (const use of uses) {
      const meaning = use.user && !use.isInMetadata ? meaningOf(use.user) : undefined;
      if (meaning?.kind === 'address' || meaning?.kind === 'bitcast') addresses.add(use.user!);
      else if (meaning) found.push([use, meaning]);
    }
  return found;
}

const onlyAccesses = ([use, meaning]: [LocalUse, Meaning]): boolean =>
  meaning.kind === 'load' || (meaning.kind === 'store' && use.position === 1) || bulkWriteOf(meaning)?.kind === 'reset';

const startsLife = ([, meaning]: [LocalUse, Meaning]): boolean =>
  meaning.kind === 'intrinsic' && meaning.name.startsWith('lifetime.start');

/** Slots that others may see get the same number on both sides if they have the same size and turn. */
const numbersIn = memoised<object, Map<string, number>>(() => new Map());

function numberFor(run: Run, size: bigint, isPrivate: boolean): number {
  const { slots, sharedSlots } = run.blocks;
  const numbers = numbersIn(run.world);
  if (Math.max(numbers.size, slots.size - sharedSlots.length) >= MOST_SLOTS)
    throw new Unmodelled('so many stack slots');
  if (isPrivate) return FIRST_PRIVATE_BLOCK + slots.size - sharedSlots.length;
  const key = `${size} ${sharedSlots.filter((slot) => slot.size.value === size).length}`;
  if (!numbers.has(key)) numbers.set(key, WILD_BLOCK + 1 + numbers.size);
  return numbers.get(key)!;
}

function setLife(run: Run, number: number, isAlive: boolean): void {
  run.state = { ...run.state, lives: new Map(run.state.lives).set(number, isAlive ? TRUE : FALSE) };
}

export function allocate(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'alloca'>,
  [count]: readonly Lanes[],
): Lanes {
  const elements = count ? run.wellDefined(count[0], 'the count') : constant(1, 1);
  if (elements.operator !== 'constant') throw new Unmodelled('an `alloca` whose size is not constant');
  const { size: each, alignment } = run.shapes.placementOf(meaning.element);
  const [bits, bytes] = [run.shapes.addressBits, each * elements.value!];
  if (bytes >> BigInt(bits - 1)) throw new Unmodelled('an `alloca` of half the memory or more');
  const uses = usesOf(instruction);

  const [number, size] = [numberFor(run, bytes, uses.every(onlyAccesses)), constant(bits, bytes)];
  run.blocks.slots.set(number, {
    number,
    name: instruction.name,
    size,
    alignment: meaning.alignment ?? alignment,
    isAlignmentOpen: !meaning.alignment,
  });
  const pointer = pointerInto(number, constant(bits, 0));
  run.state = { ...run.state, memory: written(run.state.memory, { ...pointer, length: size }, () => BLANK) };
  if (uses.some(startsLife)) setLife(run, number, false);
  return [defined(packed(pointer))];
}

export function markLifetime(run: Run, { bits, poison }: Lane, isStart: boolean): void {
  if (poison === TRUE) return;
  const { block, offset } = unpacked(bits);
  const slot = run.blocks.slotAt(block);
  if (!slot || poison !== FALSE || is(offset, 0) !== TRUE)
    throw new Unmodelled('a lifetime marker on anything but an `alloca`');
  if (isStart) run.stopIf(run.state.lives.get(slot.number) ?? TRUE, 'a second start of a lifetime');
  setLife(run, slot.number, isStart);
  write(
    run,
    { block, offset, length: slot.size },
    () => BLANK,
    'reset',
    () => [],
  );
}
