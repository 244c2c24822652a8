import type { Span } from '../../../text/span';
import type { Name } from '../../editor-support';
import { Kind } from '../syntax/grammar';
import { spanOfToken, type Cursor } from './cursor';
import { definitionOf, impliedUsesOf, tokensNaming, usesOfLocal } from './occurrences';
import { referentOf, type ModuleReferent } from './referent';
import { obstacleToRenaming, renamingOfLocal, renamingOfModuleName } from './rename';

export function nameAt(cursor: Cursor): Name | undefined {
  const referent = referentOf(cursor);
  if (!referent) return undefined;
  const { start, end } = spanOfToken(cursor);
  const at = { start, end: cursor.unit.chunk.tokens.kinds[cursor.token] === Kind.labelName ? end - 1 : end };
  if ('fn' in referent) {
    const { fn, local } = referent;
    return {
      at,
      definitions: local ? [definitionOf(fn, local)] : [],
      uses: () => usesOfLocal(referent),
      renaming: local && renamingOfLocal(cursor.text, fn, local),
    };
  }
  const definitions = referent.module.symbols.sitesOf(referent.key).map(spanOfToken);
  const whyFixed = obstacleToRenaming(referent);
  return {
    at,
    definitions,
    uses: (within) => usesOfModuleName(referent, definitions, within),
    renaming: definitions.length && !whyFixed ? renamingOfModuleName(referent) : undefined,
    whyFixed,
  };
}

function usesOfModuleName(referent: ModuleReferent, definitions: readonly Span[], within: Span | undefined): Span[] {
  const defined = new Set(definitions.map(({ start }) => start));
  return [...tokensNaming(referent, within), ...(referent.kind === Kind.comdatName ? impliedUsesOf(referent) : [])]
    .map(spanOfToken)
    .filter(({ start }) => !defined.has(start))
    .sort((a, b) => a.start - b.start);
}
