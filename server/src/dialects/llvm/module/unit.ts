import type { Target } from '../../../rewrite/options';
import type { Statement } from '../../../syntax/statement';
import type { Entity } from '../model/entities';
import { Body } from '../model/function';
import { readEntity } from '../read/entities';
import { readBody } from '../read/function';
import type { StoredHeader } from '../read/headers';
import type { LlvmChunk } from '../syntax/language';
import type { Inheritance, LlvmFunction, LlvmUnit, Module, Scope } from './module';
import { Outline } from './outline';
import { RecordingScope } from './scope';

/** What is known about a unit for as long as its scope holds. */
interface Knowledge {
  readonly scope: Scope;
  readonly typesVersion: number;
  readonly facts: Map<Inheritance, unknown>;
  function: LlvmFunction | undefined;
}

/** Where a module keeps the function that was borrowed last. */
export interface Loan {
  function: LlvmFunction | undefined;
}

class ScopedBody extends Body {
  constructor(
    chunk: LlvmChunk,
    header: StoredHeader | undefined,
    readonly scope: Scope,
  ) {
    super(chunk, header, readBody(chunk, header, scope));
  }
}

export class ModuleUnit implements LlvmUnit {
  start = 0;
  readonly outline: Outline;
  private known: Knowledge | undefined = undefined;
  /** What the same chunk's unit knew in the document that this one's was forked from. */
  private legacy: Knowledge | undefined;
  private entities: { readonly typesVersion: number; readonly read: Map<Statement, Entity | undefined> } | undefined;

  constructor(
    readonly chunk: LlvmChunk,
    readonly module: Module & { readonly loan: Loan },
    original?: ModuleUnit,
  ) {
    this.outline = original?.outline ?? new Outline(chunk);
    this.legacy = original?.known ?? original?.legacy;
    this.entities = original?.entities;
  }

  get text(): string {
    return this.chunk.text;
  }

  get target(): Target {
    return this.module.target.value;
  }

  get scope(): Scope {
    return this.knowledge.scope;
  }

  get facts(): Map<Inheritance, unknown> {
    return this.knowledge.facts;
  }

  get header(): StoredHeader | undefined {
    const head = this.chunk.info.isFunction ? this.chunk.statementList.at(0) : undefined;
    return head?.rule === 'FunctionHead' ? (this.entityOf(head) as StoredHeader | undefined) : undefined;
  }

  get function(): LlvmFunction | undefined {
    return (this.knowledge.function ??= this.borrowFunction());
  }

  borrowFunction(): LlvmFunction | undefined {
    if (!this.chunk.info.isFunction) return undefined;
    const { scope, function: kept } = this.knowledge;
    const { loan } = this.module;
    if (kept) return kept;
    if (loan.function?.scope === scope) return loan.function;
    loan.function = undefined;
    return (loan.function = new ScopedBody(this.chunk, this.header, scope));
  }

  keep(fn: LlvmFunction): void {
    this.knowledge.function = fn;
  }

  entityOf(statement: Statement): Entity | undefined {
    const { typesVersion } = this.module;
    if (this.entities?.typesVersion !== typesVersion) this.entities = { typesVersion, read: new Map() };
    const { read } = this.entities;
    if (!read.has(statement)) read.set(statement, readEntity(statement, this.module));
    return read.get(statement);
  }

  private get knowledge(): Knowledge {
    const { known, legacy } = this;
    if (known && this.holds(known)) return known;
    const scope = new RecordingScope(this);
    const facts = new Map<Inheritance, unknown>();
    if (legacy && this.holds(legacy)) {
      scope.dependencies.addAll(legacy.scope.dependencies);
      for (const [inherit, value] of legacy.facts) {
        const inherited = value === undefined ? value : inherit(value as never);
        if (inherited !== undefined || value === undefined) facts.set(inherit, inherited);
      }
    }
    this.legacy = undefined;
    return (this.known = { scope, typesVersion: this.module.typesVersion, facts, function: undefined });
  }

  private holds({ typesVersion, scope }: Knowledge): boolean {
    return typesVersion === this.module.typesVersion && scope.dependencies.holdFor(this);
  }
}
