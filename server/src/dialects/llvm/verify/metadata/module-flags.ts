import { abridged } from '../../../../text/wording';
import type { Metadata } from '../../model/values';
import type { LlvmUnit } from '../../module/unit';
import { Kind } from '../../syntax/grammar';
import { until } from '../../vocabulary/releases';
import { complain, type Complaint } from '../faults';
import type { Report } from '../report';
import { integerIn, isNode, mayBeInteger } from './operands';

const [REQUIRE, APPEND, APPEND_UNIQUE, MAX, MIN] = [3n, 5n, 6n, 7n, 8n];
const INTEGER_FLAGS = new Set(['wchar_size', 'SemanticInterposition']);

function complaintAbout(operands: readonly Metadata[], keys: Set<string>): Complaint {
  const [first, key, value] = operands;
  if (operands.length !== 3 || !mayBeInteger(first) || key.kind !== 'string')
    return 'A module flag holds a behaviour, a name and a value, as in !{i32 1, !"wchar_size", i32 4}';
  const behaviour = integerIn(first)?.value ?? 0n;
  const name = `"${abridged(key.text)}"`;
  if (behaviour < 1n || behaviour > MIN) return `The behaviour of ${name} must lie between 1 and ${MIN}`;
  if (behaviour !== REQUIRE) {
    if (keys.has(key.text)) return `The module flag ${name} is given twice`;
    keys.add(key.text);
  }
  if ((behaviour >= MAX || INTEGER_FLAGS.has(key.text)) && !mayBeInteger(value))
    return `The value of ${name} must be an integer`;
  if ([REQUIRE, APPEND, APPEND_UNIQUE].includes(behaviour) && !isNode(value))
    return `The value of ${name} must be a node`;
  return (
    behaviour === MIN && { message: `The behaviour of ${name} must lie between 1 and ${MAX}`, rejectedBy: until(14) }
  );
}

export function checkModuleFlags(unit: LlvmUnit, report: Report): void {
  const { scope, chunk } = unit;
  const { tokens } = chunk;
  for (const statement of chunk.statements) {
    const { firstToken } = statement;
    if (tokens.kinds[firstToken] !== Kind.metadataName || tokens.textOf(firstToken) !== '!llvm.module.flags') continue;
    const list = unit.entityOf(statement);
    const keys = new Set<string>();
    for (const entry of list?.kind === 'metadata' && list.node.kind === 'tuple' ? list.node.elements : []) {
      const flag = scope.resolve(entry);
      if (entry.kind !== 'reference' || flag?.kind !== 'tuple') continue;
      report.nextStatement();
      complain(report, entry, complaintAbout(flag.elements, keys), scope.relatedTo(entry.id, 'The flag'));
    }
  }
}
