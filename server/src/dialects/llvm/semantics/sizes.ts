/** Which types have a size, and so can be loaded, stored, allocated and indexed into. */
import { memoised } from '../../../collections/memoised';
import type { TypeDefinition } from '../model/entities';
import { isScalable, type NamedType, type Type } from '../model/types';
import { moduleFact } from '../module/facts';
import type { Module, Scope } from '../module/module';
import { EVERY_RELEASE, NO_RELEASE, until, type Releases } from '../vocabulary/releases';

/** What a type holds at any depth, one bit each. */
export const Holds = { unsized: 1, itself: 2, scalableVector: 4, scalableStruct: 8 } as const;

/** How many parts of one type are looked at, so that a long chain of definitions stays linear. */
const MOST_PARTS = 500;
const UNSIZED = new Set<Type['kind']>(['void', 'label', 'metadata', 'token', 'function']);

function search(root: Type, module: Module): number {
  let holds = 0;
  const parts = [root];
  const seen = new Set<string>();
  for (let at = 0; at < parts.length && at < MOST_PARTS; at++) {
    const type = parts[at];
    if (UNSIZED.has(type.kind)) holds |= Holds.unsized;
    else if (isScalable(type)) holds |= Holds.scalableVector;
    else if (type.kind === 'array') parts.push(type.element);
    else if (type.kind === 'struct') {
      const { fields } = type;
      if (fields.some(isScalable))
        holds |= fields.every(({ key }) => key === fields[0].key) ? Holds.scalableStruct : Holds.unsized;
      for (const field of fields) if (field.kind !== 'integer' && field.kind !== 'pointer') parts.push(field);
    } else if (type.kind === 'named') {
      if (at > 0 && type.key === root.key) holds |= Holds.itself | Holds.unsized;
      if (seen.has(type.key)) continue;
      seen.add(type.key);
      const definition = module.entityOf(type.key) as TypeDefinition | undefined;
      if (definition?.body) parts.push(definition.body);
      else if (definition) holds |= Holds.unsized;
    }
  }
  return holds;
}

const searched = moduleFact(() => new Map<string, number>());
const watchedBy = memoised<Scope, Map<string, number>>(() => new Map());

function searchOnce(type: Type, module: Module): number {
  const known = searched(module);
  if (!known.has(type.key)) known.set(type.key, search(type, module));
  return known.get(type.key)!;
}

/** A combination of `Holds`. */
export function contentsOf(type: Type, scope: Scope): number {
  if (type.kind === 'array') return contentsOf(type.element, scope);
  if (type.kind !== 'named' && type.kind !== 'struct')
    return UNSIZED.has(type.kind) ? Holds.unsized : isScalable(type) ? Holds.scalableVector : 0;
  const known = watchedBy(scope);
  if (!known.has(type.key))
    known.set(
      type.key,
      scope.watch((module) => searchOnce(type, module)),
    );
  return known.get(type.key)!;
}

export function isOpaque(type: Type, scope: Scope): type is NamedType {
  const definition = type.kind === 'named' ? scope.entity(type.key) : undefined;
  return definition?.kind === 'type' && !definition.body;
}

/** The releases in which a type has no size. */
export function unsizedIn(type: Type, scope: Scope): Releases {
  const holds = contentsOf(type, scope);
  if (holds & Holds.unsized) return EVERY_RELEASE;
  return holds & Holds.scalableStruct ? until(16) : NO_RELEASE;
}
