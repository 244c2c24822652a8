/** Debug records, as far as LLVM's parser goes. It drops debug info that is wrong in other ways, with a warning. */
import { calleeOf, type DebugRecord, type LlvmFunction } from '../model/function';
import { OLDEST_RELEASE } from '../vocabulary/releases';
import type { Report } from './report';
import { checkMetadata } from './values';

/** For each operand, whether it may be a value instead of a node. */
const [VALUE, NODE] = [true, false];
const VARIABLE = [VALUE, NODE, NODE, NODE];

const RECORDS: ReadonlyMap<string, readonly [operands: readonly boolean[], since: number]> = new Map([
  ['#dbg_value', [VARIABLE, OLDEST_RELEASE]],
  ['#dbg_declare', [VARIABLE, OLDEST_RELEASE]],
  ['#dbg_declare_value', [VARIABLE, 22]],
  ['#dbg_assign', [[VALUE, NODE, NODE, NODE, VALUE, NODE, NODE], OLDEST_RELEASE]],
  ['#dbg_label', [[NODE, NODE], OLDEST_RELEASE]],
]);

const DEBUG_INTRINSIC = /^@llvm\.dbg\.(?:value|declare|assign)$/;

export function checkDebugRecord(
  { name, operands, before, syntax }: DebugRecord,
  fn: LlvmFunction,
  report: Report,
): void {
  report.nextStatement();
  if (report.lacks(19)) return report.isNews('records') ? report.added(19, syntax.first, 'debug records') : undefined;
  const known = RECORDS.get(name);
  if (!known) return report.unknownWord(syntax.first, name, 'debug record', RECORDS.keys());
  const [wanted, since] = known;
  if (report.lacks(since)) report.added(since, syntax.first, `'${name}'`);
  if (operands.length !== wanted.length)
    report.error(
      syntax.first,
      'invalid',
      `Expected ${wanted.length} operands for '${name}', but found ${operands.length}`,
    );
  operands.forEach((operand, index) => {
    if (!wanted[index] && (operand.kind === 'value' || operand.kind === 'string'))
      report.error(operand, 'invalid', 'Expected a metadata node');
    checkMetadata(operand, true, report);
  });
  const intrinsic =
    report.isNews('formats') &&
    fn.instructions.find((instruction) => DEBUG_INTRINSIC.test(calleeOf(instruction) ?? ''));
  if (intrinsic) {
    const related = [{ at: intrinsic, message: 'The call' }];
    report.error(
      syntax.first,
      'invalid',
      `A module cannot have both debug records and calls of '${calleeOf(intrinsic)}'`,
      { related },
    );
  }
  const [previous, next] = [fn.instructions[before - 1], fn.instructions[before]];
  const isBeforeLabel = !next || (next.block.nameAt?.start ?? 0) > syntax.start;
  // After any other instruction, what is missing is the terminator.
  if (
    isBeforeLabel &&
    fn.isWhole &&
    previous?.isTerminator &&
    previous.block === (next ? fn.blocks[next.block.index - 1] : fn.blocks.at(-1))
  )
    report.error(syntax.first, 'control-flow', 'Expected an instruction after this debug record');
}
