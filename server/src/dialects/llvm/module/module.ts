/**
 * A module, its units and their scopes refer to each other, so their interfaces stand together. Nothing here knows who
 * computes the results that are kept.
 */

import type { Target } from '../../../rewrite/options';
import type { Statement } from '../../../syntax/statement';
import type { Related } from '../../../text/problem';
import type { Attribute, Metadata } from '../model/code';
import type { Entity, FunctionHeader, Global, MetadataDefinition } from '../model/entities';
import type { Body } from '../model/function';
import type { FormTable } from '../read/forms';
import type { HeaderContext } from '../read/headers';
import type { BodyContext, StoredForm } from '../read/statements';
import type { LlvmChunk } from '../syntax/language';
import type { SectionKind } from '../syntax/sections';
import type { LlvmOptions } from '../vocabulary/options';
import type { Dependencies, Lookup, Plain } from './dependencies';
import type { Key, Outline } from './outline';
import type { Symbols } from './symbols';
import type { TargetChoice } from './target';

/**
 * One module of a document: the whole file, a snapshot in a log, or a part of a test.
 *
 * Its versions say how much a change can have affected. A version is never used twice, and a fork starts with those of
 * its original, so equal versions mean equal contents.
 */
export interface Module extends HeaderContext {
  readonly section: SectionKind | undefined;
  readonly options: LlvmOptions;
  readonly target: TargetChoice;
  readonly symbols: Symbols<LlvmUnit>;
  /** In the order of the text. */
  readonly units: readonly LlvmUnit[];
  /** Moves with every change. */
  readonly revision: number;
  /** Moves when something outside the function bodies changes. */
  readonly declarationsVersion: number;
  /** Moves when nothing can be kept: the options, the target or the meaning of types changed. */
  readonly typesVersion: number;
  /** Lasts for one `typesVersion`. */
  readonly forms: FormTable<StoredForm>;
  /** Lasts for one `declarationsVersion`. See `moduleFact`. */
  readonly facts: Map<unknown, unknown>;
  /** The statement that first defines a name, broken or not. */
  statementOf(key: Key): Statement | undefined;
  entityOf(key: Key): Entity | undefined;
  /** The same object for one `declarationsVersion`. */
  lookUp(key: Key): Lookup;
  functionNamed(name: string): LlvmFunction | undefined;
  setting(name: 'triple' | 'datalayout'): string | undefined;
}

/** A chunk in its module: one function, or a run of the statements between functions. */
export interface LlvmUnit {
  readonly chunk: LlvmChunk;
  readonly outline: Outline;
  readonly module: Module;
  readonly start: number;
  readonly text: string;
  readonly target: Target;
  /** A new one once something that the last has looked up has changed. */
  readonly scope: Scope;
  /** Of a function whose `define` line is sound. */
  readonly header: FunctionHeader | undefined;
  /** Kept from now on, for as long as the scope lasts. */
  readonly function: LlvmFunction | undefined;
  /** The same, but kept only until another function is borrowed. For work that goes through all functions in turn. */
  borrowFunction(): LlvmFunction | undefined;
  /** Makes a borrowed function this unit's `function`, so that a fix is planned on the model that it speaks of. */
  keep(fn: LlvmFunction): void;
  /** What one of this unit's statements defines. Metadata is most of a module, so it is read only on demand. */
  entityOf(statement: Statement): Entity | undefined;
  /** Lasts for as long as the scope. See `unitFact`. */
  readonly facts: Map<Inheritance, unknown>;
}

/** Says what a fork of a document may start with, given what its original has worked out. Nothing makes it start afresh. */
export type Inheritance = (value: never) => unknown;

export type LlvmFunction = Body & { readonly scope: Scope };

/**
 * The module as one unit sees it. It notes what is looked up, so the unit is read and checked again only when one of
 * those things changes. Whatever reaches past it to `module` must do so inside `watch`.
 *
 * The spans in an entity count from the start of the entity's own chunk; `relatedTo` points at one from here.
 */
export interface Scope extends BodyContext {
  readonly module: Module;
  readonly unit: LlvmUnit;
  readonly options: LlvmOptions;
  readonly target: Target;
  /** The first part of the triple, if known. */
  readonly architecture: string | undefined;
  /** A snapshot from a log, which leaves out what it does not print. */
  readonly isPartial: boolean;
  readonly dependencies: Dependencies<LlvmUnit>;
  /**
   * For facts about anything but function bodies. `read` runs again when the rest changes, also on a fork's module, so it
   * must go by its parameter.
   */
  watch<T extends Plain>(read: (module: Module) => T): T;
  /** The same, for a fact that also rests on which unit this is, or on where it stands. */
  watchUnit<T extends Plain>(read: (unit: LlvmUnit) => T): T;
  /** A scope of the same unit that has looked up nothing, for a result that other units may share. */
  blank(): Scope;
  /** Also true when the definition has a syntax error, and so gives no entity. */
  isDefined(key: Key): boolean;
  entity(key: Key): Entity | undefined;
  global(name: string): Global | undefined;
  /** By number, or by a name such as `!llvm.ident`. */
  metadata(key: Key): MetadataDefinition | undefined;
  /** The node that a reference names; any other metadata itself. */
  resolve(metadata: Metadata | undefined): Metadata | undefined;
  /** With each group (`#0`) replaced by its members. */
  expand(attributes: readonly Attribute[]): readonly Attribute[];
  /** Points at the first definition of a name, wherever later edits move it. */
  relatedTo(key: Key, message: string): Related;
}
