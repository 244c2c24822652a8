import type { Metadata } from '../model/code';
import { sameType, type Type } from '../model/types';
import type { Scope } from '../module/module';

/** The elements of a tuple, or of the tuple that a reference names. */
export function elementsOf(metadata: Metadata, scope: Scope): readonly Metadata[] {
  const node = scope.resolve(metadata);
  return node?.kind === 'tuple' ? node.elements : [];
}

/** Nothing unless every element is an integer, and of `type` if that is given. */
export function integersOf(metadata: Metadata, scope: Scope, type?: Type): bigint[] | undefined {
  const integers: bigint[] = [];
  for (const element of elementsOf(metadata, scope)) {
    if (element.kind !== 'value' || element.value.kind !== 'integer') return undefined;
    if (type && !sameType(element.value.type, type)) return undefined;
    integers.push(element.value.value);
  }
  return integers;
}
