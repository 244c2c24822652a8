/** Debug records, as far as LLVM's parser goes. It drops debug info that is wrong in other ways, with a warning. */
import { calleeOf, type DebugRecord, type LlvmFunction } from '../../model/function';
import type { Report } from '../report';
import { checkMetadata } from '../values';

/** For each operand, whether it may be a value instead of a node. */
const [VALUE, NODE] = [true, false];
const VARIABLE = [VALUE, NODE, NODE, NODE];

const RECORDS: ReadonlyMap<string, readonly boolean[]> = new Map([
  ['#dbg_value', VARIABLE],
  ['#dbg_declare', VARIABLE],
  ['#dbg_declare_value', VARIABLE],
  ['#dbg_assign', [VALUE, NODE, NODE, NODE, VALUE, NODE, NODE]],
  ['#dbg_label', [NODE, NODE]],
]);

const DEBUG_INTRINSIC = /^@llvm\.dbg\.(?:value|declare|assign)$/;

export function checkDebugRecords(fn: LlvmFunction, report: Report): void {
  if (!fn.records.length) return;
  const first = fn.records[0].syntax.first;
  report.nextStatement();
  if (report.lacks(19)) return report.added(19, first, 'debug records');
  const call = fn.instructions.find(
    (instruction) => instruction.call && DEBUG_INTRINSIC.test(calleeOf(instruction) ?? ''),
  );
  if (call) {
    const related = [{ at: call, message: 'The call' }];
    report.error(first, 'invalid', `A module cannot have both debug records and calls of '${calleeOf(call)}'`, {
      related,
    });
  }
  for (const record of fn.records) {
    report.nextStatement();
    checkOperands(record, report);
    if (followsTerminator(record, fn))
      report.error(record.syntax.first, 'control-flow', 'Expected an instruction after this debug record');
  }
}

function checkOperands({ operands, syntax }: DebugRecord, report: Report): void {
  const name = syntax.tokens.textOf(syntax.firstToken);
  const wanted = RECORDS.get(name);
  if (!wanted) return report.unknownWord(syntax.first, name, 'debug record', RECORDS.keys());
  if (name === '#dbg_declare_value') report.added(22, syntax.first, `'${name}'`);
  if (operands.length !== wanted.length)
    report.error(
      syntax.first,
      'invalid',
      `Expected ${wanted.length} operands for '${name}', but found ${operands.length}`,
    );
  for (let at = 0; at < operands.length; at++) {
    const operand = operands[at];
    if (!operand) continue;
    if (!wanted[at] && (operand.kind === 'value' || operand.kind === 'string'))
      report.error(operand, 'invalid', 'Expected a metadata node');
    checkMetadata(operand, true, report);
  }
}

/** With no label in between, and no instruction after it to start a block without one. */
function followsTerminator({ before, syntax }: DebugRecord, fn: LlvmFunction): boolean {
  const previous = before > 0 ? fn.instructions[before - 1] : undefined;
  if (!previous?.isTerminator || !fn.isWhole) return false;
  const next = fn.blocks.at(previous.block.index + 1);
  return !next || (next.nameAt !== undefined && next.nameAt.start > syntax.start);
}
