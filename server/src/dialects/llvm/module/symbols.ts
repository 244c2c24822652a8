import { inTextOrder } from '../../../text/span';
import type { Key, Outline } from './outline';

interface Placed {
  readonly outline: Outline;
  readonly start: number;
}

/** Where a name is defined: the unit, and the name's token in it. */
export interface Site<Unit> {
  readonly unit: Unit;
  readonly token: number;
}

/**
 * Which units define and mention each name of a module. Kept up to date unit by unit. It goes by outlines, which a fork
 * shares with its original, so a copy is cheap.
 */
export class Symbols<Unit extends Placed> {
  private readonly units = new Map<Outline, Unit>();
  /** One outline that defines each key. Nearly all keys are numbers, for which an array is far faster than a map. */
  private numbered: (Outline | undefined)[] = [];
  private named = new Map<string, Outline>();
  /** For a key with several definitions, the outline of each of the others. */
  private repeaters = new Map<Key, Outline[]>();
  /** Made when first asked for: opening and checking a module do without it. */
  private knownMentioners: Map<string, Outline[]> | undefined = undefined;
  /** Once there is a copy, the lists that this one has made since. It may change no other in place. */
  private ownLists: WeakSet<Outline[]> | undefined;

  /** `units` have the outlines that this one's have. */
  copyFor(units: readonly Unit[]): Symbols<Unit> {
    const copy = new Symbols<Unit>();
    for (const unit of units) copy.units.set(unit.outline, unit);
    copy.numbered = this.numbered.slice();
    copy.named = new Map(this.named);
    copy.repeaters = new Map(this.repeaters);
    copy.knownMentioners = new Map(this.mentioners);
    [this.ownLists, copy.ownLists] = [new WeakSet(), new WeakSet()];
    return copy;
  }

  add(unit: Unit): void {
    const { outline } = unit;
    this.units.set(outline, unit);
    for (const key of outline.keys) {
      if (this.has(key)) this.append(this.repeaters, key, outline);
      else this.setDefiner(key, outline);
    }
    if (this.knownMentioners) this.addMentions(outline);
  }

  /** All at once, so that a name that many of them mention costs one pass. */
  remove(units: readonly Unit[]): void {
    const stays = (outline: Outline): boolean => this.units.has(outline);
    for (const { outline } of units) this.units.delete(outline);
    for (const key of new Set(units.flatMap(({ outline }) => outline.keys))) {
      const [first, ...others] = this.definersOf(key).filter(stays);
      this.setDefiner(key, first);
      this.setList(this.repeaters, key, others);
    }
    if (!this.knownMentioners) return;
    for (const name of new Set(units.flatMap(({ outline }) => [...outline.mentions.keys()])))
      this.setList(this.mentioners, name, this.mentioners.get(name)!.filter(stays));
  }

  has(key: Key): boolean {
    return this.definerOf(key) !== undefined;
  }

  isRepeated(key: Key): boolean {
    return this.repeaters.size > 0 && this.repeaters.has(key);
  }

  /** The names with a sigil that are defined, in no particular order. Metadata numbers are not among them. */
  namesWith(sigil: string): string[] {
    return [...this.named.keys()].filter((name) => name[0] === sigil);
  }

  /** The first definition in the text. */
  siteOf(key: Key): Site<Unit> | undefined {
    const definer = this.definerOf(key);
    if (!definer) return undefined;
    let unit = this.unitOf(definer);
    if (this.isRepeated(key))
      for (const other of this.repeaters.get(key)!.map(this.unitOf, this)) if (other.start < unit.start) unit = other;
    const { keys, tokens } = unit.outline;
    return { unit, token: tokens[keys.indexOf(key)] };
  }

  /** Every definition, in the order of the text. */
  sitesOf(key: Key): Site<Unit>[] {
    return inTextOrder(new Set(this.definersOf(key).map(this.unitOf, this))).flatMap((unit) => {
      const { keys, tokens } = unit.outline;
      return tokens.filter((_, index) => keys[index] === key).map((token) => ({ unit, token }));
    });
  }

  /** The units in which a global's name stands, in no particular order. */
  unitsMentioning(name: string): Unit[] {
    return this.mentioners.get(name)?.map(this.unitOf, this) ?? [];
  }

  /** How often a global's name stands in the module, its definition included. */
  mentionCount(name: string): number {
    let count = 0;
    for (const { mentions } of this.mentioners.get(name) ?? []) count += mentions.get(name)!;
    return count;
  }

  private get mentioners(): Map<string, Outline[]> {
    if (!this.knownMentioners) {
      this.knownMentioners = new Map();
      for (const outline of this.units.keys()) this.addMentions(outline);
    }
    return this.knownMentioners;
  }

  private addMentions(outline: Outline): void {
    for (const name of outline.mentions.keys()) this.append(this.mentioners, name, outline);
  }

  private unitOf(outline: Outline): Unit {
    return this.units.get(outline)!;
  }

  private append<K>(lists: Map<K, Outline[]>, key: K, outline: Outline): void {
    const list = lists.get(key);
    if (list && (!this.ownLists || this.ownLists.has(list))) list.push(outline);
    else this.setList(lists, key, list ? [...list, outline] : [outline]);
  }

  private setList<K>(lists: Map<K, Outline[]>, key: K, list: Outline[]): void {
    if (!list.length) return void lists.delete(key);
    lists.set(key, list);
    this.ownLists?.add(list);
  }

  private definerOf(key: Key): Outline | undefined {
    return typeof key === 'number' ? this.numbered[key] : this.named.get(key);
  }

  private definersOf(key: Key): Outline[] {
    const definer = this.definerOf(key);
    return definer ? [definer, ...(this.repeaters.get(key) ?? [])] : [];
  }

  private setDefiner(key: Key, outline: Outline | undefined): void {
    if (typeof key === 'number') this.numbered[key] = outline;
    else if (outline) this.named.set(key, outline);
    else this.named.delete(key);
  }
}
