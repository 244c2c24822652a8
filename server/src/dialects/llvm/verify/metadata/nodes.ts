/** Follows references between metadata nodes, for checks that go deep and that many functions share. */
import type { Metadata } from '../../model/code';
import type { MetadataDefinition } from '../../model/entities';
import { moduleFact } from '../../module/facts';
import type { Module, Scope } from '../../module/module';

/** Nothing for a reference to a node that is lost or broken. Use it within `Scope.watch`. */
export const nodeIn = (module: Module, metadata: Metadata | undefined): Metadata | undefined =>
  metadata?.kind === 'reference' ? (module.entityOf(metadata.id) as MetadataDefinition | undefined)?.node : metadata;

type Judge = (metadata: Metadata, module: Module) => string | undefined;

/** Judges a numbered node once for the whole module, and makes a unit depend on just the verdict. */
export function sharedVerdict(judge: Judge): (metadata: Metadata, scope: Scope) => string | undefined {
  const verdicts = moduleFact(() => new Map<number, string | undefined>());
  const asked = new WeakMap<Scope, Map<number, string | undefined>>();
  const verdictOn = (metadata: Metadata & { kind: 'reference' }, module: Module): string | undefined => {
    const known = verdicts(module);
    if (!known.has(metadata.id)) known.set(metadata.id, judge(metadata, module));
    return known.get(metadata.id);
  };
  return (metadata, scope) => {
    if (metadata.kind !== 'reference') return scope.watch((module) => judge(metadata, module));
    let known = asked.get(scope);
    if (!known) asked.set(scope, (known = new Map()));
    if (!known.has(metadata.id))
      known.set(
        metadata.id,
        scope.watch((module) => verdictOn(metadata, module)),
      );
    return known.get(metadata.id);
  };
}
