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

/** A watched fact as it was read. They form a chain, as a module has tens of thousands and an array keeps spare room. */
type Watch<Unit extends InModule> = { readonly value: Plain; next: Watch<Unit> | undefined } & (
  | { readonly of: 'module'; readonly read: (module: Unit['module']) => Plain }
  | { readonly of: 'unit'; readonly read: (unit: Unit) => Plain }
);

/** What a result has read, so that it can be kept for as long as all of that reads the same. */
export class Dependencies<Unit extends InModule> {
  /** Something that was read holds for one unit only. */
  isAboutUnit = false;
  private lookups: Set<Lookup> | undefined = undefined;
  private firstWatch: Watch<Unit> | undefined = undefined;
  private lastWatch: Watch<Unit> | undefined = undefined;
  private others: Set<Dependencies<Unit>> | undefined = undefined;
  private held = true;

  constructor(private checkedVersion: number) {}

  addLookup(lookup: Lookup): void {
    (this.lookups ??= new Set()).add(lookup);
  }

  addModuleRead(read: (module: Unit['module']) => Plain, value: Plain): void {
    this.addWatch({ of: 'module', read, value, next: undefined });
  }

  addUnitRead(read: (unit: Unit) => Plain, value: Plain): void {
    this.addWatch({ of: 'unit', read, value, next: undefined });
    this.isAboutUnit = true;
  }

  /** For using a result that was worked out elsewhere. */
  addAll(other: Dependencies<Unit>): void {
    if (other.lookups || other.firstWatch || other.others) (this.others ??= new Set()).add(other);
  }

  hasLookedUp(key: Key): boolean {
    for (const lookup of this.lookups ?? []) if (lookup.key === key) return true;
    return false;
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

  private addWatch(watch: Watch<Unit>): void {
    if (this.lastWatch) this.lastWatch.next = watch;
    else this.firstWatch = watch;
    this.lastWatch = watch;
  }

  private check(unit: Unit): boolean {
    for (const { key, statement } of this.lookups ?? []) {
      const now = unit.module.lookUp(key).statement;
      if (now !== statement && now?.text !== statement?.text) return false;
    }
    for (const other of this.others ?? []) if (!other.holdFor(unit)) return false;
    // In their first order, as a later one may make sense only while the earlier ones hold.
    for (let watch = this.firstWatch; watch; watch = watch.next)
      if ((watch.of === 'unit' ? watch.read(unit) : watch.read(unit.module)) !== watch.value) return false;
    return true;
  }
}
