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

/** A watched fact as it was read, in a list. */
interface Watch<Subject> {
  readonly read: (subject: Subject) => Plain;
  readonly value: Plain;
  readonly next: Watch<Subject> | undefined;
}

function readTheSame<Subject>(watches: Watch<Subject> | undefined, subject: Subject): boolean {
  for (let watch = watches; watch; watch = watch.next) if (watch.read(subject) !== watch.value) return false;
  return true;
}

/** What a result has read, so that it can be kept for as long as all of that reads the same. */
export class Dependencies<Unit extends InModule> {
  private lookups: Set<Lookup> | undefined = undefined;
  private ofModule: Watch<Unit['module']> | undefined = undefined;
  private ofUnit: Watch<Unit> | undefined = undefined;
  private others: Set<Dependencies<Unit>> | undefined = undefined;
  private held = true;

  constructor(private checkedVersion: number) {}

  /** Something that was read holds for one unit only. */
  get isAboutUnit(): boolean {
    return this.ofUnit !== undefined;
  }

  addLookup(lookup: Lookup): void {
    (this.lookups ??= new Set()).add(lookup);
  }

  addModuleRead(read: (module: Unit['module']) => Plain, value: Plain): void {
    this.ofModule = { read, value, next: this.ofModule };
  }

  addUnitRead(read: (unit: Unit) => Plain, value: Plain): void {
    this.ofUnit = { read, value, next: this.ofUnit };
  }

  /** For using a result that was worked out elsewhere. */
  addAll(other: Dependencies<Unit>): void {
    if (other.lookups || other.ofModule || other.ofUnit || other.others) (this.others ??= new Set()).add(other);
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

  private check(unit: Unit): boolean {
    for (const { key, statement } of this.lookups ?? []) {
      const now = unit.module.lookUp(key).statement;
      if (now !== statement && now?.text !== statement?.text) return false;
    }
    for (const other of this.others ?? []) if (!other.holdFor(unit)) return false;
    return readTheSame(this.ofModule, unit.module) && readTheSame(this.ofUnit, unit);
  }
}
