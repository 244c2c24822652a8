/** Older verifiers throw away all of a module's debug info if a subprogram retains a kind of node that they do not expect. */
import { Kind } from '../../syntax/grammar';
import { numberAt } from '../../syntax/names';
import { moduleFact } from '../../module/facts';
import type { Module } from '../../module/module';
import { NodeFields } from '../../verify/metadata/node-fields';
import { tokensSpelt } from '../search';
import type { Step } from '../step';
import { dropItem, runOf } from '../token-edits';

const SUBPROGRAM = new Set(['!DISubprogram']);

/** The first release that retains each kind of node besides variables and labels. */
const RETAINED_FROM: Readonly<Record<string, number | undefined>> = { '!DIImportedEntity': 17 };

const retainingLists = moduleFact(({ units }) => {
  const lists = new Set<number>();
  for (const { chunk } of units)
    for (const head of tokensSpelt(chunk.tokens, Kind.metadataName, SUBPROGRAM)) {
      const label = chunk.statementWith(head)!.isBroken
        ? -1
        : new NodeFields(chunk.tokens, head).labelOf('retainedNodes');
      if (label >= 0 && chunk.tokens.kinds[label + 1] === Kind.metadataId) lists.add(numberAt(chunk.tokens, label + 1));
    }
  return lists;
});

function kindOfNode({ symbols }: Module, id: number): string {
  const site = symbols.siteOf(id);
  const tokens = site?.unit.chunk.tokens;
  return tokens?.textOf(site!.token + (tokens.kinds[site!.token + 2] === Kind.distinct ? 3 : 2)) ?? '';
}

export const retainedNodes: Step = {
  id: 'debug-info',
  *find({ chunk, outline, module }, release) {
    if (release >= 17) return;
    const { tokens } = chunk;
    for (const [index, key] of outline.keys.entries()) {
      if (typeof key !== 'number' || !retainingLists(module).has(key)) continue;
      const { firstToken, endToken } = chunk.statementWith(outline.tokens[index])!;
      const members = Array.from({ length: endToken - firstToken - 1 }, (_, at) => firstToken + 1 + at).filter(
        (token) => tokens.kinds[token] === Kind.metadataId,
      );
      for (const token of members)
        if (release < (RETAINED_FROM[kindOfNode(module, numberAt(tokens, token))] ?? 0))
          yield { at: tokens.spanOf(token), title: 'Drop this retained node', edits: [dropItem(runOf(tokens, token))] };
    }
  },
};
