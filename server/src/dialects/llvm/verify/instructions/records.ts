/** Debug records, as far as LLVM's parser goes. It drops debug info that is wrong in other ways, with a warning. */
import { intrinsicUsesIn } from '../../intrinsics/uses';
import type { DebugRecord } from '../../model/code';
import type { LlvmFunction } from '../../module/module';
import type { Report } from '../report';
import type { SoundForms } from '../sound-forms';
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

export function checkDebugRecords(fn: LlvmFunction, soundForms: SoundForms, report: Report): void {
  if (!fn.records.length) return;
  const first = fn.records[0].syntax.first;
  report.nextStatement();
  if (report.lacks(19)) return report.added(19, first, 'debug records');
  const call = intrinsicUsesIn(fn).find(({ instruction }) => DEBUG_INTRINSIC.test(instruction.callee!))?.instruction;
  if (call) {
    const related = [{ at: call, message: 'The call' }];
    report.add({
      at: first,
      message: `A module cannot have both debug records and calls of '${call.callee}'`,
      related,
    });
  }
  for (const record of fn.records) {
    report.nextStatement();
    if (!soundForms.has(record, checkForm)) checkOperands(record, report);
    if (followsTerminator(record, fn))
      report.add({
        at: record.syntax.first,
        code: 'control-flow',
        message: 'Expected an instruction after this debug record',
      });
  }
}

const checkForm = (record: DebugRecord, report: Report): boolean => (checkOperands(record, report), true);

function checkOperands({ operands, syntax }: DebugRecord, report: Report): void {
  const name = syntax.tokens.textOf(syntax.firstToken);
  const wanted = RECORDS.get(name);
  if (!wanted) return report.unknownWord(syntax.first, name, 'debug record', RECORDS.keys());
  if (name === '#dbg_declare_value') report.added(22, syntax.first, `'${name}'`);
  if (operands.length !== wanted.length)
    report.add({
      at: syntax.first,
      message: `Expected ${wanted.length} operands for '${name}', but found ${operands.length}`,
    });
  for (let at = 0; at < operands.length; at++) {
    const operand = operands[at];
    if (!operand) continue;
    if (!wanted[at] && (operand.kind === 'value' || operand.kind === 'string'))
      report.add({ at: operand, message: 'Expected a metadata node' });
    checkMetadata(operand, true, report);
  }
}

/** With no label in between, and no instruction after it to start a block without one. */
function followsTerminator(record: DebugRecord, fn: LlvmFunction): boolean {
  const { before } = record;
  const previous = before > 0 ? fn.instructions[before - 1] : undefined;
  if (!previous?.isTerminator || !fn.isWhole) return false;
  const next = fn.blocks.at(previous.block.index + 1);
  return !next || (next.nameAt !== undefined && next.nameAt.start > record.syntax.start);
}
