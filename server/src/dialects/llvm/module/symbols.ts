import { addToGroup } from '../../../collections/groups';
import { inTextOrder } from '../../../text/span';
import type { Key } from './outline';
import type { LlvmUnit } from './unit';

/** Where a name is defined: the unit, and the name's token in it. */
export interface Site {
  readonly unit: LlvmUnit;
  readonly token: number;
}

const NOBODY: ReadonlySet<LlvmUnit> = new Set();

/** Which units define and mention each name of a module. Kept up to date unit by unit. */
export class Symbols {
  /** One unit that defines each key. Nearly all keys are numbers, for which an array is far faster than a map. */
  private readonly numbered: (LlvmUnit | undefined)[] = [];
  private readonly named = new Map<string, LlvmUnit>();
  /** For a key with several definitions, the unit of each of the others. */
  private readonly repeaters = new Map<Key, LlvmUnit[]>();
  private readonly mentioners = new Map<string, Set<LlvmUnit>>();

  add(unit: LlvmUnit): void {
    const { keys, mentions } = unit.outline;
    for (const key of keys) {
      if (this.has(key)) addToGroup(this.repeaters, key, unit);
      else this.setDefiner(key, unit);
    }
    for (const name of mentions.keys()) this.mentioners.set(name, (this.mentioners.get(name) ?? new Set()).add(unit));
  }

  remove(unit: LlvmUnit): void {
    const { keys, mentions } = unit.outline;
    for (const key of keys) {
      const [first, ...others] = this.definersOf(key).filter((definer) => definer !== unit);
      this.setDefiner(key, first);
      if (others.length) this.repeaters.set(key, others);
      else this.repeaters.delete(key);
    }
    for (const name of mentions.keys()) {
      const units = this.mentioners.get(name)!;
      if (units.delete(unit) && !units.size) this.mentioners.delete(name);
    }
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
  siteOf(key: Key): Site | undefined {
    let unit = this.definerOf(key);
    if (!unit) return undefined;
    if (this.isRepeated(key)) for (const other of this.repeaters.get(key)!) if (other.start < unit.start) unit = other;
    const { keys, tokens } = unit.outline;
    return { unit, token: tokens[keys.indexOf(key)] };
  }

  /** Every definition, in the order of the text. */
  sitesOf(key: Key): Site[] {
    return inTextOrder(new Set(this.definersOf(key))).flatMap((unit) => {
      const { keys, tokens } = unit.outline;
      return tokens.filter((_, index) => keys[index] === key).map((token) => ({ unit, token }));
    });
  }

  /** The units in which a global's name stands, in no particular order. */
  unitsMentioning(name: string): ReadonlySet<LlvmUnit> {
    return this.mentioners.get(name) ?? NOBODY;
  }

  /** How often a global's name stands in the module, its definition included. */
  mentionCount(name: string): number {
    let count = 0;
    for (const { outline } of this.unitsMentioning(name)) count += outline.mentions.get(name)!;
    return count;
  }

  private definerOf(key: Key): LlvmUnit | undefined {
    return typeof key === 'number' ? this.numbered[key] : this.named.get(key);
  }

  private definersOf(key: Key): LlvmUnit[] {
    const definer = this.definerOf(key);
    return definer ? [definer, ...(this.repeaters.get(key) ?? [])] : [];
  }

  private setDefiner(key: Key, unit: LlvmUnit | undefined): void {
    if (typeof key === 'number') this.numbered[key] = unit;
    else if (unit) this.named.set(key, unit);
    else this.named.delete(key);
  }
}
