/** Where names are written. Names outside functions are found from tokens, so no function is read to find them. */
import { shifted, type Span } from '../../../text/span';
import type { LlvmFunction, Local } from '../model/function';
import type { LlvmUnit } from '../module/unit';
import { Kind } from '../syntax/grammar';
import { canonicalName, numberAt } from '../syntax/names';
import { meetsUnit, spanOfToken, tokensOfKind, type Token } from './cursor';
import {
  functionBeforeBlock,
  impliedComdat,
  referentOf,
  startOf,
  type LocalReferent,
  type ModuleReferent,
} from './referent';

const inOrder = (units: Iterable<LlvmUnit>): LlvmUnit[] => [...units].sort((a, b) => a.start - b.start);

/** Every token that spells a module's name, its definitions included. */
export function* tokensNaming({ module, key, kind }: ModuleReferent, within?: Span): Iterable<Token> {
  const all = kind === Kind.globalName ? inOrder(module.symbols.unitsMentioning(String(key))) : module.units;
  for (const found of tokensOfKind(within ? all.filter((unit) => meetsUnit(unit, within)) : all, kind)) {
    const { tokens } = found.unit.chunk;
    const [start, end] = [tokens.starts[found.token], tokens.ends[found.token]];
    const spelt =
      kind === Kind.metadataId ? numberAt(tokens.text, start, end) : canonicalName(tokens.text.slice(start, end));
    if (spelt === key && (kind !== Kind.localName || 'key' in referentOf(found)!)) yield found;
  }
}

/** The bare `comdat` of the global that has a comdat's name. */
export function impliedUsesOf({ module, key }: Pick<ModuleReferent, 'module' | 'key'>): Token[] {
  const units = new Set(module.symbols.sitesOf(`@${String(key).slice(1)}`).map(({ unit }) => unit));
  return [...tokensOfKind(units, Kind.comdat)].filter((token) => impliedComdat(token) === key);
}

/** Where a function's blocks are named from outside its instructions. */
export function blockAddressesOf({ header, scope }: LlvmFunction): Token[] {
  const units = header ? inOrder(scope.module.symbols.unitsMentioning(header.name)) : [];
  return [...tokensOfKind(units, Kind.localName)].filter((token) => functionBeforeBlock(token) === header!.name);
}

export function usesOfLocal({ fn, name, local }: LocalReferent): Span[] {
  const uses = local?.uses ?? fn.uses.filter((use) => use.name === name);
  const addresses = local?.kind === 'block' ? blockAddressesOf(fn) : [];
  return [
    ...uses.map((use) => shifted(use, fn.scope.unit.start)),
    ...addresses.filter(({ unit, token }) => canonicalName(unit.chunk.tokens.textOf(token)) === name).map(spanOfToken),
  ].sort((a, b) => a.start - b.start);
}

/** A local's name or, where that is implied, the place where it would stand. In document offsets. */
export const definitionOf = (fn: LlvmFunction, local: Local): Span =>
  shifted(local.nameAt ?? { start: startOf(fn, local), end: startOf(fn, local) }, fn.scope.unit.start);
