import type { FunctionHeader, Variable } from '../model/entities';
import { findNamed } from '../model/values';
import type { Scope } from '../module/module';
import { elementsOf } from './metadata';

/** Another module cannot see it, so every use is in this one. */
export const isLocal = ({ linkage }: FunctionHeader | Variable): boolean =>
  linkage === 'internal' || linkage === 'private';

/** The linker may take another copy, which has the same contents but may have been optimised differently. */
const EQUIVALENT_COPIES = new Set(['linkonce_odr', 'weak_odr', 'available_externally']);

/** Whether the body or the initializer in this module is the one that the running program has. */
export function isDefinitive(global: FunctionHeader | Variable, scope: Scope): boolean {
  const { linkage = 'external' } = global;
  if (global.kind === 'variable' ? global.syntax.has('externally_initialized') : hasHiddenBehaviour(global, scope))
    return false;
  if (isLocal(global)) return true;
  const isFinal = linkage === 'external' || (global.kind === 'variable' && EQUIVALENT_COPIES.has(linkage));
  return isFinal && !allowsInterposition(scope);
}

function hasHiddenBehaviour(header: FunctionHeader, scope: Scope): boolean {
  const attributes = scope.expand(header.attributes);
  const marks = ['naked', 'presplitcoroutine', '"coroutine.presplit"'];
  return !!header.prologue || marks.some((name) => findNamed(attributes, name));
}

function allowsInterposition(scope: Scope): boolean {
  const flags = scope.metadata('!llvm.module.flags')?.node;
  return (flags ? elementsOf(flags, scope) : []).some((flag) => {
    const [, name, setting] = elementsOf(flag, scope);
    const isOff = setting?.kind === 'value' && setting.value.kind === 'integer' && !setting.value.value;
    return name?.kind === 'string' && name.text === 'SemanticInterposition' && !isOff;
  });
}
