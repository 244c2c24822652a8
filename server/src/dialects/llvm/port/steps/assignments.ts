import { replace } from '../../../../text/edit';
import { deletion } from '../../../../text/layout';
import { functionType, VOID } from '../../model/types';
import { Kind } from '../../syntax/grammar';
import { callsOf, nodesOver, tokensSpelt } from '../search';
import type { Step } from '../step';
import { dropItem, dropRun, runOf } from '../token-edits';
import { FIRST_WITH_ASSIGNMENTS } from './debug-records';

const ASSIGN_ID = new Set(['!DIAssignID']);
const RECORD = new Set(['#dbg_assign']);
const [ASSIGN, VALUE] = ['@llvm.dbg.assign', '@llvm.dbg.value'];

/** Assignment tracking ties a variable's values to stores. Without it, the values remain. */
export const assignments: Step = {
  id: 'assignment-tracking',
  *find(unit, release) {
    if (release >= FIRST_WITH_ASSIGNMENTS) return;
    const { tokens } = unit.chunk;
    const whole = { title: 'Drop assignment tracking from the debug info', group: 'assignments' };
    for (const node of nodesOver(unit, tokensSpelt(tokens, Kind.metadataName, ASSIGN_ID))) {
      if (node.rule === 'MetadataDefinition' && ASSIGN_ID.has(node.last.first.text))
        yield { ...whole, at: node, edits: [deletion(unit.text, node)] };
      if (node.rule === 'Attachment') yield { ...whole, at: node, edits: [dropItem(node)] };
    }
    const records = tokensSpelt(tokens, Kind.debugRecordName, RECORD);
    for (const node of nodesOver(unit, records)) {
      const [, , expression, , , last] = node.rule === 'DebugRecord' ? node.children('Metadata') : [];
      if (!last) continue;
      const at = tokens.spanOf(node.firstToken);
      yield {
        ...whole,
        at,
        edits: [replace(at, '#dbg_value'), dropRun(runOf(tokens, expression.endToken, last.endToken))],
      };
    }
    for (const { call } of callsOf(unit, (name) => name === ASSIGN)) {
      const [, , expression, , , last] = call.syntax.children('Argument');
      if (!last) continue;
      const edits = [replace(call.callee, VALUE), dropRun(runOf(tokens, expression.endToken, last.endToken))];
      const type = functionType(VOID, call.type.parameters.slice(0, 3), false);
      yield { ...whole, at: call.callee, edits, needs: [VALUE, type], loses: ASSIGN };
    }
  },
};
