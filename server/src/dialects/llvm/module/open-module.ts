import type { Statement } from '../../../syntax/statement';
import type { Entity } from '../model/entities';
import { namedType, UNKNOWN, type Type } from '../model/types';
import { readLayoutParts, type LayoutPart } from '../read/data-layout';
import { FormTable } from '../read/forms';
import type { StoredHeaderForm } from '../read/headers';
import type { StoredForm } from '../read/statements';
import { readType } from '../read/types';
import { textOfString } from '../syntax/names';
import type { SectionKind } from '../syntax/sections';
import type { LlvmOptions } from '../vocabulary/options';
import type { Lookup } from './dependencies';
import type { LlvmFunction, LlvmUnit, Module } from './module';
import { definesTypeAlias, type Key } from './outline';
import { Symbols } from './symbols';
import { chooseTarget, type TargetChoice } from './target';
import type { Loan } from './unit';

const DEEPEST_TYPE_ALIAS = 100;

let lastVersion = 0;

/** A module that follows the edits of its document. */
export class OpenModule implements Module {
  symbols = new Symbols<LlvmUnit>();
  units: readonly LlvmUnit[] = [];
  target: TargetChoice = { value: 'generic', architecture: undefined, isKnown: false, requests: [] };
  revision = ++lastVersion;
  declarationsVersion = this.revision;
  typesVersion = this.revision;
  forms = new FormTable<StoredForm>();
  headerForms = new FormTable<StoredHeaderForm>();
  facts = new Map<unknown, unknown>();
  readonly loan: Loan = { function: undefined };
  /** The units that the last update removed or added; absent if it changed more than function bodies. */
  private lastChanged: readonly LlvmUnit[] | undefined;
  private lookups = new Map<Key, Lookup>();
  private namedTypes = new Map<string, Type>();
  private aliasDepth = 0;
  private layout?: readonly LayoutPart[];

  constructor(
    readonly section: SectionKind | undefined,
    public options: LlvmOptions,
  ) {}

  /** Makes this, which is new, the same as `original`. `units` stand for that one's, in their order. */
  continueFrom(original: OpenModule, units: readonly LlvmUnit[]): void {
    const { target, revision, declarationsVersion, typesVersion, facts, lookups, forms, headerForms, namedTypes } =
      original;
    Object.assign(this, { target, revision, declarationsVersion, typesVersion });
    Object.assign(this, { facts, lookups, forms, headerForms, namedTypes });
    this.units = units;
    this.symbols = original.symbols.copyFor(units);
  }

  update(units: readonly LlvmUnit[], options: LlvmOptions, runLines: () => readonly string[]): void {
    const [before, after] = changedMiddle(this.units, units);
    const [stayed, were] = [new Set(after), new Set(before)];
    const removed = before.filter((unit) => !stayed.has(unit));
    const added = after.filter((unit) => !were.has(unit));
    this.symbols.remove(removed);
    for (const unit of added) this.symbols.add(unit);
    this.units = units;
    if (this.loan.function && removed.includes(this.loan.function.scope.unit)) this.loan.function = undefined;

    const chunks = units.map(({ chunk }) => chunk);
    const target = chooseTarget(options, this.setting('triple'), chunks, runLines);
    const keepsTypes =
      options === this.options &&
      target.value === this.target.value &&
      target.architecture === this.target.architecture &&
      JSON.stringify(target.requests) === JSON.stringify(this.target.requests) &&
      typeShapers(removed) === typeShapers(added);
    const keepsDeclarations =
      keepsTypes && before.length === after.length && before.every((unit, at) => differInBodyAtMost(unit, after[at]));
    [this.options, this.target] = [options, target];
    this.lastChanged = keepsDeclarations ? [...removed, ...added] : undefined;
    if (before.length || !keepsDeclarations) this.revision = ++lastVersion;
    if (keepsDeclarations) return;
    [this.declarationsVersion, this.facts, this.lookups] = [this.revision, new Map(), new Map()];
    if (keepsTypes) return;
    this.typesVersion = this.revision;
    [this.forms, this.headerForms, this.namedTypes] = [new FormTable(), new FormTable(), new Map()];
    this.layout = undefined;
  }

  /** The units whose answers the last update may have changed: the new ones, and their callers and callees. */
  affectedUnits(): Iterable<LlvmUnit> {
    const { lastChanged, symbols } = this;
    if (!lastChanged) return this.units;
    const affected = new Set<LlvmUnit>();
    for (const { outline } of lastChanged) {
      for (const key of outline.keys) for (const unit of symbols.unitsMentioning(String(key))) affected.add(unit);
      for (const name of outline.mentions.keys()) for (const { unit } of symbols.sitesOf(name)) affected.add(unit);
    }
    return affected;
  }

  statementOf(key: Key): Statement | undefined {
    const site = this.symbols.siteOf(key);
    return site?.unit.chunk.statementWith(site.token);
  }

  entityOf(key: Key): Entity | undefined {
    return this.lookUp(key).entity;
  }

  lookUp(key: Key): Lookup {
    let lookup = this.lookups.get(key);
    if (lookup) return lookup;
    const site = this.symbols.siteOf(key);
    const statement = site?.unit.chunk.statementWith(site.token);
    this.lookups.set(key, (lookup = { key, statement, entity: statement && site!.unit.entityOf(statement) }));
    return lookup;
  }

  functionNamed(name: string): LlvmFunction | undefined {
    const site = this.symbols.siteOf(name);
    return site?.unit.chunk.info.isFunction ? site.unit.function : undefined;
  }

  setting(name: 'triple' | 'datalayout'): string | undefined {
    const value = this.statementOf(name)?.node?.first.find('string');
    return value && textOfString(value.text);
  }

  typeNamed(name: string): Type {
    const site = this.symbols.siteOf(name);
    if (!site || !definesTypeAlias(site.unit.chunk, site.token)) return namedType(name);
    let type = this.namedTypes.get(name);
    if (type) return type;
    // An alias of itself stays unknown.
    this.namedTypes.set(name, UNKNOWN);
    const body = this.aliasDepth < DEEPEST_TYPE_ALIAS ? this.statementOf(name)?.node?.first.find('Type') : undefined;
    this.aliasDepth++;
    type = body ? readType(body, this) : UNKNOWN;
    this.aliasDepth--;
    this.namedTypes.set(name, type);
    return type;
  }

  addressSpaceNamed(name: string): number {
    this.layout ??= readLayoutParts(this.setting('datalayout') ?? '');
    return this.layout.findLast(({ letter }) => letter === name)?.subject || 0;
  }
}

function differInBodyAtMost(a: LlvmUnit, b: LlvmUnit): boolean {
  const { head } = a.outline;
  return a === b || (head !== undefined && head === b.outline.head);
}

/** Both lists without the items that they start and end with alike. */
function changedMiddle<T>(before: readonly T[], after: readonly T[]): [readonly T[], readonly T[]] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

/** The text of the statements that change how every type reads. */
function typeShapers(units: readonly LlvmUnit[]): string {
  return units
    .filter(({ outline }) => outline.shapesTypes)
    .flatMap(({ chunk, outline: { keys, tokens } }) => {
      const shapers = tokens.filter((token, index) => keys[index] === 'datalayout' || definesTypeAlias(chunk, token));
      return shapers.map((token) => chunk.statementBefore(chunk.tokens.starts[token])!.text);
    })
    .join('\n');
}
