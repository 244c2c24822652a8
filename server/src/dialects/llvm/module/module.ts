import type { DocumentOptions } from '../../../rewrite/options';
import type { Statement } from '../../../syntax/statement';
import type { Entity } from '../model/entities';
import type { LlvmFunction } from '../model/function';
import { namedType, UNKNOWN, type Type } from '../model/types';
import { readType, type TypeContext } from '../read/types';
import { textOfString } from '../syntax/names';
import type { SectionKind } from '../syntax/sections';
import { definesTypeAlias, type Key } from './outline';
import { Symbols } from './symbols';
import { chooseTarget, type TargetChoice } from './target';
import type { LlvmUnit } from './unit';

const DEEPEST_TYPE_ALIAS = 100;

/**
 * One module of a document: the whole file, a snapshot in a log, or a part of a test.
 *
 * Three counters say how much a change can have affected, so that caches know when to look again.
 */
export class Module implements TypeContext {
  readonly symbols = new Symbols();
  /** In the order of the text. */
  units: readonly LlvmUnit[] = [];
  target: TargetChoice = { value: 'generic', architecture: undefined, isKnown: false };
  /** Moves with every change. */
  revision = 0;
  /** Moves when something outside the function bodies changes. */
  faceRevision = 0;
  /** Moves when nothing can be kept: the options, the target or the meaning of types changed. */
  generation = 0;
  private readonly namedTypes = new Map<string, Type>();
  private aliasDepth = 0;
  private layout?: readonly string[];

  constructor(
    readonly section: SectionKind | undefined,
    public options: DocumentOptions,
  ) {}

  update(units: readonly LlvmUnit[], options: DocumentOptions, runLines: () => readonly string[]): void {
    const [before, after] = changedMiddle(this.units, units);
    const [stayed, were] = [new Set(after), new Set(before)];
    const removed = before.filter((unit) => !stayed.has(unit));
    const added = after.filter((unit) => !were.has(unit));
    for (const unit of removed) this.symbols.remove(unit);
    for (const unit of added) this.symbols.add(unit);
    this.units = units;

    if (before.length || after.length) this.revision++;
    if (before.length !== after.length || before.some((unit, index) => !differInBodyAtMost(unit, after[index])))
      this.faceRevision++;

    const chunks = units.map(({ chunk }) => chunk);
    const target = chooseTarget(options, this.setting('triple'), chunks, runLines);
    const isSame =
      options === this.options &&
      target.value === this.target.value &&
      target.architecture === this.target.architecture &&
      typeShapers(removed) === typeShapers(added);
    [this.options, this.target] = [options, target];
    if (isSame) return;
    this.namedTypes.clear();
    this.layout = undefined;
    this.generation++;
    this.faceRevision++;
    this.revision++;
  }

  /** The statement that first defines a name, broken or not. */
  statementOf(key: Key): Statement | undefined {
    const site = this.symbols.siteOf(key);
    return site?.unit.chunk.statementBefore(site.unit.chunk.tokens.starts[site.token]);
  }

  entityOf(key: Key): Entity | undefined {
    const statement = this.statementOf(key);
    return statement && this.symbols.siteOf(key)!.unit.entityOf(statement);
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
    this.layout ??= this.setting('datalayout')?.split('-') ?? [];
    return Number(this.layout.findLast((part) => part[0] === name)?.slice(1)) || 0;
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
