import type { Module } from './module';

/** Works something out once for all units, and again when anything outside the function bodies changes. Read it in `Scope.watch`. */
export function moduleFact<T>(compute: (module: Module) => T): (module: Module) => T {
  const known = new WeakMap<Module, { readonly revision: number; readonly value: T }>();
  return (module) => {
    if (known.get(module)?.revision !== module.faceRevision)
      known.set(module, { revision: module.faceRevision, value: compute(module) });
    return known.get(module)!.value;
  };
}
