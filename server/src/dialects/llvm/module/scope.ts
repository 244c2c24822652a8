import type { Target } from '../../../rewrite/options';
import type { Related } from '../../../text/problem';
import { shifted } from '../../../text/span';
import type { Attribute, Metadata } from '../model/code';
import type { Entity, Global, MetadataDefinition, TypeDefinition } from '../model/entities';
import type { StructType, Type } from '../model/types';
import type { FormTable } from '../read/forms';
import type { StoredForm } from '../read/statements';
import type { TypeContext } from '../read/types';
import type { LlvmOptions } from '../vocabulary/options';
import { Dependencies, type Lookup, type Plain } from './dependencies';
import type { LlvmUnit, Module, Scope } from './module';
import type { Key } from './outline';

export class RecordingScope implements Scope {
  readonly module: Module;
  readonly options: LlvmOptions;
  readonly target: Target;
  readonly architecture: string | undefined;
  readonly isPartial: boolean;
  readonly types: TypeContext;
  readonly forms: FormTable<StoredForm>;
  readonly dependencies: Dependencies<LlvmUnit>;
  readonly structOf = this.bodyOf.bind(this);

  constructor(readonly unit: LlvmUnit) {
    const { module } = unit;
    this.module = this.types = module;
    this.options = module.options;
    this.target = module.target.value;
    this.architecture = module.target.architecture;
    this.isPartial = module.section === 'snapshot';
    this.forms = module.forms;
    this.dependencies = new Dependencies(module.declarationsVersion);
  }

  watch<T extends Plain>(read: (module: Module) => T): T {
    const value = read(this.module);
    this.dependencies.addModuleRead(read, value);
    return value;
  }

  watchUnit<T extends Plain>(read: (unit: LlvmUnit) => T): T {
    const value = read(this.unit);
    this.dependencies.addUnitRead(read, value);
    return value;
  }

  blank(): Scope {
    return new RecordingScope(this.unit);
  }

  isDefined(key: Key): boolean {
    return this.lookUp(key).statement !== undefined;
  }

  entity(key: Key): Entity | undefined {
    return this.lookUp(key).entity;
  }

  global(name: string): Global | undefined {
    return this.entity(name) as Global | undefined;
  }

  metadata(key: Key): MetadataDefinition | undefined {
    return this.entity(key) as MetadataDefinition | undefined;
  }

  resolve(metadata: Metadata | undefined): Metadata | undefined {
    return metadata?.kind === 'reference' ? this.metadata(metadata.id)?.node : metadata;
  }

  expand(attributes: readonly Attribute[]): readonly Attribute[] {
    const expanded: Attribute[] = [];
    for (const attribute of attributes) {
      const group = attribute.name[0] === '#' ? this.entity(attribute.name) : undefined;
      if (group?.kind !== 'attributes') expanded.push(attribute);
      else for (const member of group.attributes) expanded.push(member);
    }
    return expanded;
  }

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

  private bodyOf(type: Type): StructType | undefined {
    const body = type.kind === 'named' ? (this.entity(type.key) as TypeDefinition | undefined)?.body : type;
    return body?.kind === 'struct' ? body : undefined;
  }

  private lookUp(key: Key): Lookup {
    const lookup = this.module.lookUp(key);
    this.dependencies.addLookup(lookup);
    return lookup;
  }
}
