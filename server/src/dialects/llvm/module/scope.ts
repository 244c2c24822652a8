import type { Options, Target } from '../../../rewrite/options';
import type { Related } from '../../../text/problem';
import { shifted } from '../../../text/span';
import type { Entity, Global, MetadataDefinition, TypeDefinition } from '../model/entities';
import type { StructType, Type } from '../model/types';
import type { Attribute, Metadata } from '../model/values';
import type { TypeContext } from '../read/types';
import { Dependencies } from './dependencies';
import type { Module } from './module';
import type { Key } from './outline';
import type { LlvmUnit } from './unit';

/**
 * The module as one unit sees it. It notes what is looked up, so the unit is read and checked again only when one of
 * those things changes. Whatever reaches past it to `module` must do so inside `watch`.
 *
 * The spans in an entity count from the start of the entity's own chunk; `relatedTo` points at one from here.
 */
export class Scope {
  readonly module: Module;
  readonly options: Options;
  readonly target: Target;
  /** The first part of the triple, if known. */
  readonly architecture: string | undefined;
  /** A snapshot from a log, which leaves out what it does not print. */
  readonly isPartial: boolean;
  readonly types: TypeContext;
  private readonly generation: number;
  private readonly dependencies: Dependencies;
  private readonly entities = new Map<Key, Entity | undefined>();

  constructor(readonly unit: LlvmUnit) {
    const { module } = unit;
    this.module = this.types = module;
    this.options = module.options;
    this.target = module.target.value;
    this.architecture = module.target.architecture;
    this.isPartial = module.section === 'snapshot';
    this.generation = module.generation;
    this.dependencies = new Dependencies(module.faceRevision);
  }

  get isCurrent(): boolean {
    return this.generation === this.module.generation && this.dependencies.holdAt(this.module.faceRevision);
  }

  /** For facts about anything but function bodies. `read` runs again when the rest changes, and gives a plain value. */
  watch<T extends string | number | boolean | undefined>(read: () => T): T {
    return this.dependencies.watch(read);
  }

  /** Also true when the definition has a syntax error, and so gives no entity. */
  isDefined(key: Key): boolean {
    return this.entity(key) !== undefined || this.module.symbols.has(key);
  }

  entity(key: Key): Entity | undefined {
    const known = this.entities.get(key);
    if (known || this.entities.has(key)) return known;
    this.watch(() => this.module.statementOf(key)?.text);
    const entity = this.module.entityOf(key);
    this.entities.set(key, entity);
    return entity;
  }

  global(name: string): Global | undefined {
    return this.entity(name) as Global | undefined;
  }

  /** By number, or by a name such as `!llvm.ident`. */
  metadata(key: Key): MetadataDefinition | undefined {
    return this.entity(key) as MetadataDefinition | undefined;
  }

  /** The node that a reference names; any other metadata itself. */
  resolve(metadata: Metadata | undefined): Metadata | undefined {
    return metadata?.kind === 'reference' ? this.metadata(metadata.id)?.node : metadata;
  }

  /** The fields of a struct, named or not; nothing for an opaque one or another type. */
  readonly structOf = (type: Type): StructType | undefined => {
    const body = type.kind === 'named' ? (this.entity(type.key) as TypeDefinition | undefined)?.body : type;
    return body?.kind === 'struct' ? body : undefined;
  };

  /** With each group (`#0`) replaced by its members. */
  expand(attributes: readonly Attribute[]): readonly Attribute[] {
    const expanded: Attribute[] = [];
    for (const attribute of attributes) {
      const group = attribute.name[0] === '#' ? this.entity(attribute.name) : undefined;
      if (group?.kind !== 'attributes') expanded.push(attribute);
      else for (const member of group.attributes) expanded.push(member);
    }
    return expanded;
  }

  /** Points at the first definition of a name, wherever later edits move it. */
  relatedTo(key: Key, message: string): Related {
    const { module, unit } = this;
    return {
      message,
      get at() {
        const site = module.symbols.siteOf(key);
        return site
          ? shifted(site.unit.chunk.tokens.spanOf(site.token), site.unit.start - unit.start)
          : { start: 0, end: 0 };
      },
    };
  }
}
