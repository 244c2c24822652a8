import type { Completion } from '../../../editor-support';
import { instantiate, sampleOverloads, signatureIn, type Instance } from '../../intrinsics/declaration';
import { backEndFor } from '../../intrinsics/families';
import { familyOf, GENERIC, intrinsicsOf, type Intrinsic } from '../../intrinsics/table';
import type { LlvmFunction } from '../../model/function';
import { integerType, KEYWORD_TYPES, pointerType, PTR, scalarOf, type Type } from '../../model/types';
import type { Scope } from '../../module/scope';
import { pointerStyleOf } from '../../verify/pointer-style';
import { includes, NEWEST_RELEASE } from '../../vocabulary/releases';
import { declarer } from '../declare';
import { intrinsicEntry } from '../manual/intrinsics';

/** The last release that reads typed pointers by default. */
const TYPED_POINTER_RELEASE = 15;

export const hasTypedPointers = (scope: Scope): boolean =>
  scope.options.llvmVersion === 14 || pointerStyleOf(scope) === 'typed';

/** The release whose words a module is offered. */
export function releaseOf(scope: Scope): number {
  const { llvmVersion } = scope.options;
  if (llvmVersion !== 'auto') return llvmVersion;
  return hasTypedPointers(scope) ? TYPED_POINTER_RELEASE : NEWEST_RELEASE;
}

/** The signature of a reduction takes any vector, but its name says whether the lanes are floats or integers. */
function suiting({ name }: Intrinsic, wanted: Type): Type {
  if (!name.startsWith('llvm.vector.reduce.')) return wanted;
  const usual = name.startsWith('llvm.vector.reduce.f') ? KEYWORD_TYPES.get('float')! : integerType(32);
  return scalarOf(wanted).kind === usual.kind ? wanted : usual;
}

/** Chooses the overloaded types of intrinsics to suit a call's result. */
export function instanceFor(scope: Scope, written: Type | undefined): (intrinsic: Intrinsic) => Instance | undefined {
  const release = releaseOf(scope);
  const result = written?.kind === 'function' ? written.returns : written;
  const anyPointer = hasTypedPointers(scope) ? pointerType(0, integerType(8)) : PTR;
  const first = result?.kind === 'struct' ? result.fields[0] : result;
  const wanted = !first || first.kind === 'void' ? integerType(64) : first;
  return (intrinsic) => {
    const signature = includes(intrinsic.releases, release) ? signatureIn(intrinsic, release) : undefined;
    const pointer = wanted.kind === 'pointer' ? wanted : anyPointer;
    return (
      signature &&
      instantiate(intrinsic.name, signature, sampleOverloads(signature, pointer, suiting(intrinsic, wanted)))
    );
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
  const [instanceOf, declare] = [instanceFor(fn.scope, result), declarer(text, fn)];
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
