import type { Metadata } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { moduleFact } from '../module/facts';
import type { Scope } from '../module/module';
import type { Key } from '../module/outline';

const KERNEL_CONVENTIONS = new Set(['amdgpu_kernel', 'spir_kernel', 'ptx_kernel']);

/** Whether a runtime launches the function on a GPU. Other functions may call it as well. */
export const isKernel = ({ name, returnAttributes }: FunctionHeader, scope: Scope): boolean =>
  returnAttributes.some((attribute) => KERNEL_CONVENTIONS.has(attribute.name)) ||
  nvvmAnnotation(name, 'kernel', scope) === 1n;

/** What `!nvvm.annotations` says of a function, as older releases write it. */
export function nvvmAnnotation(name: string, key: string, scope: Scope): bigint | undefined {
  const value = scope.watch((module) => annotationsOf(module).get(`${name} ${key}`));
  return value === undefined ? undefined : BigInt(value);
}

/** The integers in `!nvvm.annotations`, by keys such as `@kernel maxntidx`. Read once for all the module's kernels. */
const annotationsOf = moduleFact((module): ReadonlyMap<string, string> => {
  const tupleAt = (key: Key): readonly Metadata[] => {
    const entity = module.entityOf(key);
    return entity?.kind === 'metadata' && entity.node.kind === 'tuple' ? entity.node.elements : [];
  };
  const values = new Map<string, string>();
  for (const annotation of tupleAt('!nvvm.annotations')) {
    const [subject, ...pairs] = annotation.kind === 'reference' ? tupleAt(annotation.id) : [];
    if (subject?.kind !== 'value' || subject.value.kind !== 'global') continue;
    for (let at = 0; at + 1 < pairs.length; at += 2) {
      const [key, size] = [pairs[at], pairs[at + 1]];
      if (key.kind !== 'string' || size.kind !== 'value' || size.value.kind !== 'integer') continue;
      values.set(`${subject.value.name} ${key.text}`, String(size.value.value));
    }
  }
  return values;
});
