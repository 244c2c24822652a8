import type { Attribute } from '../../model/code';
import { EVERY_RELEASE, since, until, type Releases } from '../../vocabulary/releases';
import type { Fault } from '../faults';

/** By attribute, those that it excludes, and the releases that say so. */
export type Conflicts = ReadonlyMap<string, ReadonlyMap<string, Releases>>;

/** No two attributes of one set go together. */
function exclusive(sets: Readonly<Record<string, Releases>>): Conflicts {
  const conflicts = new Map<string, Map<string, Releases>>();
  for (const [set, releases] of Object.entries(sets)) {
    const names = set.split(' ');
    for (const name of names) {
      const rivals = names.filter((other) => other !== name).map((other) => [other, releases] as const);
      conflicts.set(name, new Map([...(conflicts.get(name) ?? []), ...rivals]));
    }
  }
  return conflicts;
}

export const VALUE_CONFLICTS = exclusive({
  'byval inalloca preallocated nest byref sret': EVERY_RELEASE,
  'byval inalloca preallocated nest byref inreg': EVERY_RELEASE,
  'readnone readonly writeonly': EVERY_RELEASE,
  'readnone readonly writable': EVERY_RELEASE,
  'inalloca readonly': EVERY_RELEASE,
  'sret returned': EVERY_RELEASE,
  'zeroext signext': EVERY_RELEASE,
});

export const FUNCTION_CONFLICTS = exclusive({
  'noinline alwaysinline': EVERY_RELEASE,
  'optnone optdebug optsize': EVERY_RELEASE,
  'optnone optdebug minsize': EVERY_RELEASE,
  'sanitize_realtime sanitize_realtime_blocking': EVERY_RELEASE,
  '"aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible"': since(16),
  '"aarch64_new_za" "aarch64_in_za" "aarch64_out_za" "aarch64_inout_za" "aarch64_preserves_za"': since(19),
  '"aarch64_new_zt0" "aarch64_in_zt0" "aarch64_out_zt0" "aarch64_inout_zt0" "aarch64_preserves_zt0"': since(18),
  // Later releases merge these into `memory`.
  'readnone readonly writeonly': until(15),
  'readnone inaccessiblememonly': until(15),
  'readnone inaccessiblemem_or_argmemonly': until(15),
});

/** One fault for each of `own` that clashes with one of `all`. Of two that are both in `own`, the later is at fault. */
export function conflictsAmong(own: readonly Attribute[], all: readonly Attribute[], conflicts: Conflicts): Fault[] {
  const faults: Fault[] = [];
  if (all.length < 2 || !own.some(({ name }) => conflicts.has(name))) return faults;
  const mine = new Set(own);
  const seen = new Set(all.filter((attribute) => !mine.has(attribute)).map(({ name }) => name));
  for (const attribute of own) {
    const { name } = attribute;
    const [rival, rejectedBy] = [...(conflicts.get(name) ?? [])].find(([other]) => seen.has(other)) ?? [];
    if (rival) faults.push({ at: attribute, message: `'${name}' cannot go together with '${rival}'`, rejectedBy });
    else seen.add(name);
  }
  return faults;
}
