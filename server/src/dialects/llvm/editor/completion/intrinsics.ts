import type { Completion } from '../../../editor-support';
import { instantiate, sampleOverloads, signatureIn, type Instance } from '../../intrinsics/declaration';
import { backEndFor } from '../../intrinsics/families';
import { familyOf, GENERIC, intrinsicsOf, type Intrinsic } from '../../intrinsics/table';
import type { LlvmFunction } from '../../model/function';
import { integerType, pointerType, PTR, type Type } from '../../model/types';
import type { Module } from '../../module/module';
import { includes, NEWEST_RELEASE } from '../../vocabulary/releases';
import { declarer } from '../declare';
import { Kinds } from '../kinds';
import { intrinsicEntry } from '../manual/intrinsics';

/** The last release that reads typed pointers by default. */
const TYPED_POINTER_RELEASE = 15;

export const hasTypedPointers = ({ options, units }: Module): boolean =>
  options.llvmVersion === 14 || units.some(({ chunk }) => chunk.tokens.kinds.includes(Kinds.star));

/** The release whose words a module is offered. */
export function releaseOf(module: Module): number {
  const { llvmVersion } = module.options;
  if (llvmVersion !== 'auto') return llvmVersion;
  return hasTypedPointers(module) ? TYPED_POINTER_RELEASE : NEWEST_RELEASE;
}

/** Chooses the overloaded types of intrinsics to suit a call's result. */
export function instanceFor(module: Module, written: Type | undefined): (intrinsic: Intrinsic) => Instance | undefined {
  const release = releaseOf(module);
  const result = written?.kind === 'function' ? written.returns : written;
  const anyPointer = hasTypedPointers(module) ? pointerType(0, integerType(8)) : PTR;
  const first = result?.kind === 'struct' ? result.fields[0] : result;
  const wanted = !first || first.kind === 'void' ? integerType(64) : first;
  return (intrinsic) => {
    const signature = includes(intrinsic.releases, release) ? signatureIn(intrinsic, release) : undefined;
    const pointer = wanted.kind === 'pointer' ? wanted : anyPointer;
    return signature && instantiate(intrinsic.name, signature, sampleOverloads(signature, pointer, wanted));
  };
}

/** Those that are not declared yet: the generic ones, the target's, and those of the family being typed. */
export function intrinsicCompletions(
  text: string,
  fn: LlvmFunction,
  typed: string,
  result: Type | undefined,
): Completion[] {
  const { module, target, architecture } = fn.scope;
  const families = new Set([
    GENERIC,
    ...(backEndFor(target, architecture)?.families ?? []),
    familyOf(typed.replace('@', '')),
  ]);
  const [instanceOf, declare] = [instanceFor(module, result), declarer(text, fn)];
  const fitting: Completion[] = [];
  const others: Completion[] = [];
  for (const family of families)
    for (const intrinsic of intrinsicsOf(family).values()) {
      const instance = instanceOf(intrinsic);
      if (!instance || module.symbols.has(`@${instance.name}`)) continue;
      (instance.type.returns.key === result?.key ? fitting : others).push({
        label: `@${instance.name}`,
        kind: 'function',
        detail: instance.type.text,
        get documentation() {
          return intrinsicEntry(instance.name)?.summary;
        },
        alsoEdits: [declare(instance.declaration)],
      });
    }
  return fitting.concat(others);
}
