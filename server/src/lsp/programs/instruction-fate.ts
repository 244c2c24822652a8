/** What one pass did to an instruction. It rests on names, which LLVM keeps for as long as a value lives. */
import { diffArrays } from 'diff';
import type { ListedInstruction } from '../../dialects/llvm/editor/definitions';

/** A diff costs the square of its length. */
const LONGEST_DIFF = 4000;

type Listing = readonly ListedInstruction[];

export type Fate = { readonly kind: 'kept' | 'changed' | 'moved'; readonly index: number } | { readonly kind: 'gone' };

const isNamed = ({ name }: ListedInstruction): boolean => /^%\D/.test(name);

/** What a pass leaves without a name gets a new number with each change above it. */
const keyOf = ({ text }: ListedInstruction): string => text.replace(/%\d+/g, '%');

/** Of one without a name: its like in the diff, or else what took its place, or its copy elsewhere. -1 if there is none. */
function partnerByText(from: Listing, to: Listing, index: number): number | undefined {
  const parts = diffArrays(from.map(keyOf), to.map(keyOf), { maxEditLength: LONGEST_DIFF });
  if (!parts) return undefined;
  const [removed, added]: { at: number; gap: number }[][] = [[], []];
  let [old, current, gap] = [0, 0, 0];
  for (const part of parts) {
    const isKept = !part.added && !part.removed;
    if (isKept && old <= index && index < old + part.count) return current + index - old;
    if (isKept) [old, current, gap] = [old + part.count, current + part.count, gap + 1];
    else
      for (let count = part.count; count--;)
        (part.added ? added : removed).push({ at: part.added ? current++ : old++, gap });
  }
  const own = removed.find(({ at }) => at === index)!;
  const copy = added.find(({ at }) => keyOf(to[at]) === keyOf(from[index]));
  const alike = (places: typeof added, listing: Listing): typeof added =>
    places.filter(
      ({ at, gap }) => gap === own.gap && listing[at].opcode === from[index].opcode && !isNamed(listing[at]),
    );
  const [lost, found] = [alike(removed, from), alike(added, to)];
  return (copy ?? (lost.length === found.length ? found[lost.indexOf(own)] : undefined))?.at ?? -1;
}

/** A block that is split, merged or renamed moves nothing. */
function hasMoved(
  from: Listing,
  to: Listing,
  { block: old }: ListedInstruction,
  { block }: ListedInstruction,
): boolean {
  const isInBoth = (name: string): boolean =>
    /^%\D/.test(name) && [from, to].every((listing) => listing.some((each) => each.block === name));
  return old !== block && isInBoth(old) && isInBoth(block);
}

/** Nothing when the function has changed too much to tell. */
export function fateOf(from: Listing, to: Listing, fromIndex: number): Fate | undefined {
  const old = from[fromIndex];
  const index = isNamed(old) ? to.findIndex(({ name }) => name === old.name) : partnerByText(from, to, fromIndex);
  if (index === undefined) return undefined;
  if (index < 0) return { kind: 'gone' };
  if (keyOf(old) !== keyOf(to[index])) return { kind: 'changed', index };
  return { kind: hasMoved(from, to, old, to[index]) ? 'moved' : 'kept', index };
}
