import type { Statement } from '../../../syntax/statement';
import type { Entity } from '../model/entities';
import type { Key } from './outline';

/** What a watched fact may be. Two are compared with `===`. */
export type Plain = string | number | boolean | undefined;

/** What a module has under a name. */
export interface Lookup {
  readonly key: Key;
  readonly statement: Statement | undefined;
  readonly entity: Entity | undefined;
}

interface InModule {
  readonly module: { readonly declarationsVersion: number; lookUp(key: Key): Lookup };
}

/** What a result has read, so that it can be kept for as long as all of that reads the same. */
export class Dependencies<Unit extends InModule> {
  /** Something that was read holds for one unit only. */
  isAboutUnit = false;
  private lookups: Set<Lookup> | undefined = undefined;
  private reads: { readonly read: (unit: Unit) => Plain; readonly value: Plain }[] | undefined = undefined;
  private others: Set<Dependencies<Unit>> | undefined = undefined;
  private held = true;

  constructor(private checkedVersion: number) {}

  addLookup(lookup: Lookup): void {
    (this.lookups ??= new Set()).add(lookup);
  }

  addRead(read: (unit: Unit) => Plain, value: Plain): void {
    (this.reads ??= []).push({ read, value });
  }

  /** For using a result that was worked out elsewhere. */
  addAll(other: Dependencies<Unit>): void {
    if (other.lookups || other.reads || other.others) (this.others ??= new Set()).add(other);
  }

  hasLookedUp(key: Key): boolean {
    return [...(this.lookups ?? [])].some((lookup) => lookup.key === key);
  }

  /** Free while the module's declarations stay the same. */
  holdFor(unit: Unit): boolean {
    const { declarationsVersion } = unit.module;
    if (declarationsVersion !== this.checkedVersion) {
      this.checkedVersion = declarationsVersion;
      this.held = this.check(unit);
    }
    return this.held;
  }

  private check(unit: Unit): boolean {
    for (const { key, statement } of this.lookups ?? []) {
      const now = unit.module.lookUp(key).statement;
      if (now !== statement && now?.text !== statement?.text) return false;
    }
    for (const other of this.others ?? []) if (!other.holdFor(unit)) return false;
    return !this.reads?.some(({ read, value }) => read(unit) !== value);
  }
}
