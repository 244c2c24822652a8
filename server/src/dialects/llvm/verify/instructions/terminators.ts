import type { Instruction, Value } from '../../model/code';
import type { LlvmFunction } from '../../module/module';
import { alsoAt } from '../related';
import { quoted, typeSpan, type Report } from '../report';
import { INTEGER } from '../types/classes';

export function checkReturn(instruction: Instruction, { header }: LlvmFunction, report: Report): void {
  if (!header) return;
  const found = instruction.form.returned!;
  const expected = header.valueType.returns;
  const releases = report.conflict(found, expected);
  // Several returns that agree with each other are one slip in the header.
  if (!releases || !report.isFirstReport(`ret ${found.text}`)) return;
  const message = `${quoted(header.name)} returns ${report.show(expected)}, but this returns ${report.show(found)}`;
  const related = [{ at: header.syntax.get('Type'), message: 'The result type is declared here' }];
  const {
    operands: [value],
    syntax,
  } = instruction;
  report.mismatch(releases, value ? typeSpan(value) : syntax.last, message, { related });
}

export function checkSwitch(operands: readonly Value[], report: Report): void {
  const [condition] = operands;
  const { type } = condition;
  if (type.kind !== 'integer' && type.kind !== 'byte') return report.expect(condition, INTEGER, "for 'switch'");
  const cases = new Map<bigint, Value>();
  for (let at = 2; at < operands.length && !report.isSettled; at += 2) {
    const value = operands[at];
    report.expectType(value, type, 'like the value that is tested', condition.typeAt);
    if (value.kind === 'expression') continue;
    if (value.kind !== 'integer' && value.kind !== 'zeroinitializer')
      return report.add({ at: value, message: 'Expected an integer constant for a case' });
    const written = value.kind === 'integer' ? value.value : 0n;
    const number = BigInt.asIntN(type.bits, written);
    const first = cases.get(number);
    if (first)
      report.add({
        at: value,
        message: `There is already a case for ${written}`,
        related: alsoAt([first], 'The first one'),
      });
    cases.set(number, value);
  }
}
