import { remembered } from '../../../collections/memoised';
import type { LlvmUnit, Module } from './module';

/**
 * Works something out once for all units, and again when anything outside the function bodies changes. Read it in
 * `Scope.watch`. Forks share it, so it must hold no unit.
 */
export function moduleFact<T>(compute: (module: Module) => T): (module: Module) => T {
  return (module) => remembered(module.facts, compute, compute, module);
}

/**
 * Works something out about a unit, and again when its scope ends. A fork's unit starts with what `inherit` makes of it,
 * which must hold nothing of a function's model, nor change along with the original.
 */
export function unitFact<T>(
  compute: (unit: LlvmUnit) => T,
  inherit: (value: T) => T | undefined = (value) => value,
): (unit: LlvmUnit) => T {
  const key = (value: T): T | undefined => inherit(value);
  return (unit) => remembered(unit.facts, key, compute, unit);
}
