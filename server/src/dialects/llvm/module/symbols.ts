import { outlineOf, type Key } from './outline';
import type { LlvmUnit } from './unit';

/** Where a name is defined: the unit, and the name's token in it. */
export interface Site {
  readonly unit: LlvmUnit;
  readonly token: number;
}

interface Entry extends Site {
  /** Another definition of the same name. */
  next: Entry | undefined;
}

const NOBODY: ReadonlySet<LlvmUnit> = new Set();

/** Which units define and mention each name of a module. Kept up to date unit by unit. */
export class Symbols {
  private readonly entries = new Map<Key, Entry>();
  private readonly mentioners = new Map<string, Set<LlvmUnit>>();

  add(unit: LlvmUnit): void {
    const { keys, tokens, mentions } = outlineOf(unit.chunk);
    keys.forEach((key, index) => this.entries.set(key, { unit, token: tokens[index], next: this.entries.get(key) }));
    for (const name of mentions.keys()) this.mentioners.set(name, (this.mentioners.get(name) ?? new Set()).add(unit));
  }

  remove(unit: LlvmUnit): void {
    const { keys, mentions } = outlineOf(unit.chunk);
    for (const key of new Set(keys)) {
      let others: Entry | undefined;
      for (let entry = this.entries.get(key); entry; entry = entry.next)
        if (entry.unit !== unit) others = { unit: entry.unit, token: entry.token, next: others };
      if (others) this.entries.set(key, others);
      else this.entries.delete(key);
    }
    for (const name of mentions.keys()) {
      const units = this.mentioners.get(name)!;
      if (units.delete(unit) && !units.size) this.mentioners.delete(name);
    }
  }

  has(key: Key): boolean {
    return this.entries.has(key);
  }

  /** In no particular order. */
  keys(): Iterable<Key> {
    return this.entries.keys();
  }

  /** The first definition in the text. */
  siteOf(key: Key): Site | undefined {
    let first = this.entries.get(key);
    for (let entry = first?.next; entry; entry = entry.next) if (bySite(entry, first!) < 0) first = entry;
    return first;
  }

  /** Every definition, in the order of the text. */
  sitesOf(key: Key): Site[] {
    const sites: Site[] = [];
    for (let entry = this.entries.get(key); entry; entry = entry.next) sites.push(entry);
    return sites.sort(bySite);
  }

  /** The units in which a global's name stands, in no particular order. */
  unitsMentioning(name: string): ReadonlySet<LlvmUnit> {
    return this.mentioners.get(name) ?? NOBODY;
  }

  /** How often a global's name stands in the module, its definition included. */
  mentionCount(name: string): number {
    let count = 0;
    for (const { chunk } of this.unitsMentioning(name)) count += outlineOf(chunk).mentions.get(name)!;
    return count;
  }
}

const bySite = (a: Site, b: Site): number => a.unit.start - b.unit.start || a.token - b.token;
