/** Named lists of metadata, such as `!llvm.ident`. */
import type { Metadata } from '../../model/code';
import type { LlvmUnit } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import type { Report } from '../report';
import { checkKeptDebugInfo } from './kept-debug-info';
import { checkModuleFlags } from './module-flags';

const LISTS_OF_STRINGS = ['!llvm.ident', '!llvm.commandline'];
/** LLVM drops these, and all that only they lead to, if the debug info is broken. */
const DROPPED = /^!llvm\.(dbg\.|gcov$)/;

function checkStrings(name: string, entries: readonly Metadata[], report: Report): void {
  const { scope } = report;
  for (const entry of entries) {
    const node = scope.resolve(entry);
    if (entry.kind !== 'reference' || node?.kind !== 'tuple') continue;
    if (node.elements.length === 1 && node.elements[0].kind === 'string') continue;
    report.nextStatement();
    report.add({
      at: entry,
      message: `Each node of ${name} holds one string`,
      related: scope.relatedTo(entry.id, 'The node'),
    });
  }
}

export function checkNamedMetadata(unit: LlvmUnit, report: Report): void {
  const { tokens, statementList } = unit.chunk;
  for (const statement of statementList.where((kinds, first) => kinds[first] === Kind.metadataName)) {
    const name = tokens.textOf(statement.firstToken);
    const list = DROPPED.test(name) ? undefined : unit.entityOf(statement);
    if (list?.kind !== 'metadata' || list.node.kind !== 'tuple') continue;
    const { elements } = list.node;
    if (name === '!llvm.module.flags') checkModuleFlags(elements, report);
    else if (LISTS_OF_STRINGS.includes(name)) checkStrings(name, elements, report);
    else checkKeptDebugInfo(elements, report);
  }
}
