/** Attached hints in forms that an older verifier refuses. */
import { Kind } from '../../syntax/grammar';
import { nodesOver, tokensSpelt } from '../search';
import type { Step } from '../step';
import { dropItem, runOf } from '../token-edits';

const RANGE = new Set(['!range']);
const WEIGHTS = new Set(['"branch_weights"']);

export const attachments: Step = {
  id: 'attachments',
  *find(unit, release) {
    const { tokens } = unit.chunk;
    for (const token of release < 19 ? tokensSpelt(tokens, Kind.string, WEIGHTS) : []) {
      const origin = runOf(tokens, token + 2, token + 4);
      if (tokens.textOf(token + 3) === '"expected"')
        yield { at: tokens.spanOf(token + 3), title: 'Drop !"expected"', edits: [dropItem(origin)] };
    }
    let isVector = false;
    for (const node of nodesOver(unit, release < 17 ? tokensSpelt(tokens, Kind.metadataName, RANGE) : [])) {
      if (node.rule === 'Instruction') {
        const operation = node.get('Operation').first;
        isVector = (operation.find('CallSite') ?? operation).find('Type')?.first.variant === 'vector';
      }
      if (node.rule === 'Attachment' && isVector) yield { at: node, title: "Drop '!range'", edits: [dropItem(node)] };
    }
  },
};
