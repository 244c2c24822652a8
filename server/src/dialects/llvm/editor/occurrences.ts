/** Where names are written. Names outside functions are found from tokens, so no function is read to find them. */
import { unitsIn } from '../../../rewrite/rewritable';
import { inTextOrder, shifted, type Span } from '../../../text/span';
import type { Local } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { keyAt } from '../module/outline';
import { blockAddressesIn, blockOrdersIn, type BlockAddress } from '../syntax/block-addresses';
import { Kind } from '../syntax/grammar';
import { spanOfToken, tokensOfKind, type Token } from './cursor';
import { impliedComdat, referentOf, startOf, type LocalReferent, type ModuleReferent } from './referent';

/** Every token that spells a module's name, its definitions included. */
export function* tokensNaming({ module, key, kind }: ModuleReferent, within?: Span): Iterable<Token> {
  const all = kind === Kind.globalName ? inTextOrder(module.symbols.unitsMentioning(String(key))) : module.units;
  for (const found of tokensOfKind(within ? unitsIn(all, within) : all, kind)) {
    const spelt = keyAt(found.unit.chunk.tokens, found.token);
    if (spelt === key && (kind !== Kind.localName || 'key' in referentOf(found)!)) yield found;
  }
}

/** The bare `comdat` of the global that has a comdat's name. */
export function impliedUsesOf({ module, key }: Pick<ModuleReferent, 'module' | 'key'>): Token[] {
  const units = new Set(module.symbols.sitesOf(`@${String(key).slice(1)}`).map(({ unit }) => unit));
  return [...tokensOfKind(units, Kind.comdat)].filter((token) => impliedComdat(token) === key);
}

/** Where a function's blocks are named from outside its instructions. */
export function blockAddressesOf({ header, scope }: LlvmFunction): (Token & BlockAddress)[] {
  return [...(header ? scope.module.symbols.unitsMentioning(header.name) : [])].flatMap((unit) =>
    [...blockAddressesIn(unit.chunk.tokens), ...blockOrdersIn(unit.chunk.tokens)]
      .filter(({ owner }) => owner === header!.name)
      .map((address) => ({ ...address, unit })),
  );
}

export function usesOfLocal({ fn, name, local }: LocalReferent): Span[] {
  const uses = local?.uses ?? fn.uses.filter((use) => use.name === name);
  const addresses = local?.kind === 'block' ? blockAddressesOf(fn) : [];
  return [
    ...uses.map((use) => shifted(use, fn.scope.unit.start)),
    ...addresses.filter(({ label }) => label === name).map(spanOfToken),
  ].sort((a, b) => a.start - b.start);
}

/** A local's name or, where that is implied, the place where it would stand. In document offsets. */
export const definitionOf = (fn: LlvmFunction, local: Local): Span =>
  shifted(local.nameAt ?? { start: startOf(fn, local), end: startOf(fn, local) }, fn.scope.unit.start);
