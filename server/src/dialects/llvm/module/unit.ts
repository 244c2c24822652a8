import { FindingCache, NO_FINDINGS } from '../../../rewrite/finding-cache';
import type { Target } from '../../../rewrite/options';
import type { StatedTarget, Unit } from '../../../rewrite/rewritable';
import type { Finding } from '../../../rewrite/rule';
import type { Statement } from '../../../syntax/statement';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { LlvmChange } from '../edits/change';
import type { Entity, FunctionHeader } from '../model/entities';
import type { LlvmFunction } from '../model/function';
import { rangesOf } from '../ranges';
import { readEntity } from '../read/entities';
import { readFunction } from '../read/function';
import { RULES } from '../rules';
import type { LlvmChunk } from '../syntax/language';
import { verify } from '../verify';
import type { Module } from './module';
import { readOutline, type Outline } from './outline';
import { Scope } from './scope';
import { placeInRunLines } from './target';

/** What is known about a unit for as long as its scope is current. Each part is made when first asked for. */
interface Analysis {
  readonly scope: Scope;
  function?: LlvmFunction;
  problems?: readonly Problem[];
  /** Ranges also rest on other functions' bodies, and findings on the ranges. */
  findings?: { readonly ranges: unknown; readonly cache: FindingCache<LlvmFunction, LlvmChange> };
}

/** A chunk in its module: one function, or a run of the statements between functions. */
export class LlvmUnit implements Unit<LlvmChange> {
  start = 0;
  readonly outline: Outline;
  private latest?: Analysis;
  private entities?: { readonly generation: number; readonly read: Map<Statement, Entity | undefined> };

  constructor(
    readonly chunk: LlvmChunk,
    readonly module: Module,
  ) {
    this.outline = readOutline(chunk);
  }

  get text(): string {
    return this.chunk.text;
  }

  get target(): Target {
    return this.module.target.value;
  }

  get statedTarget(): StatedTarget | undefined {
    return this.module.target.stated;
  }

  get rivalAt(): Span | undefined {
    const { module } = this;
    const { stated, unsuited } = module.target;
    if (unsuited === undefined) return undefined;
    if (stated?.by === 'a RUN line') return placeInRunLines(this.chunk, unsuited);
    const triple = module.symbols.siteOf('triple')?.unit === this ? module.statementOf('triple') : undefined;
    return triple && { start: triple.start, end: triple.end };
  }

  private get analysis(): Analysis {
    if (!this.latest?.scope.isCurrent) this.latest = { scope: new Scope(this) };
    return this.latest;
  }

  get scope(): Scope {
    return this.analysis.scope;
  }

  get function(): LlvmFunction | undefined {
    if (!this.chunk.info.isFunction) return undefined;
    const { analysis, chunk } = this;
    if (analysis.function) return analysis.function;
    const [head] = chunk.statements;
    const header = head.rule === 'FunctionHead' ? (this.entityOf(head) as FunctionHeader | undefined) : undefined;
    return (analysis.function = readFunction(chunk, analysis.scope, header));
  }

  /** What one of this unit's statements defines. Metadata is most of a module, so it is read only on demand. */
  entityOf(statement: Statement): Entity | undefined {
    const { generation } = this.module;
    if (this.entities?.generation !== generation) this.entities = { generation, read: new Map() };
    const { read } = this.entities;
    if (!read.has(statement)) read.set(statement, statement.node && readEntity(statement.node, this.module));
    return read.get(statement);
  }

  problems(): readonly Problem[] {
    return (this.analysis.problems ??= [...this.chunk.syntaxErrors(), ...verify(this)]);
  }

  findings(rule: string, target: Target = this.target): readonly Finding<LlvmChange>[] {
    const fn = this.function;
    if (!fn?.isWhole) return NO_FINDINGS;
    const { analysis } = this;
    const ranges = rangesOf(fn);
    if (analysis.findings?.ranges !== ranges) analysis.findings = { ranges, cache: new FindingCache(RULES, fn) };
    return analysis.findings.cache.get(rule, target);
  }
}
