/** Which constant expressions each release has. */
import type { Operation } from '../../model/code';
import { readInteger } from '../../read/types';
import type { Report } from '../report';
import { POINTER } from '../types/classes';
import { checkFlags } from './flags';

export const REMOVED_IN: ReadonlyMap<string, number> = new Map(
  Object.entries({
    15: 'extractvalue insertvalue udiv sdiv urem srem fadd fsub fmul fdiv frem',
    16: 'fneg',
    17: 'select',
    18: 'and or lshr ashr zext sext fptrunc fpext fptoui fptosi uitofp sitofp',
    19: 'icmp fcmp shl',
    21: 'mul',
  }).flatMap(([release, opcodes]) => opcodes.split(' ').map((opcode) => [opcode, Number(release)] as const)),
);

const READ_AS_ENGLISH = ['and', 'or', 'select'];
const TAKE_FLAGS = 'getelementptr add sub mul shl udiv sdiv lshr ashr'.split(' ');

export function checkExpressionForm(operation: Operation, report: Report): void {
  const { opcode, opcodeAt, syntax, flags } = operation;
  const removal = REMOVED_IN.get(opcode);
  if (removal)
    report.removed(
      removal,
      opcodeAt,
      `${READ_AS_ENGLISH.includes(opcode) ? `'${opcode}'` : opcode} constant expressions`,
    );
  if (opcode === 'ptrauth') checkSignedPointer(operation, report);
  if (flags.length && !TAKE_FLAGS.includes(opcode))
    report.add({ at: flags[0], message: `A constant '${opcode}' takes no flags` });
  checkFlags(operation, report);
  if (opcode !== 'getelementptr') return;
  const [bounds, marker] = [syntax.find('InRange'), syntax.find('inrange')];
  if (bounds) report.added(19, bounds, "'inrange' with bounds");
  const [start, end] = bounds?.children('integer').map(readInteger) ?? [];
  if (bounds && end <= start) report.add({ at: bounds, message: "The end of an 'inrange' must be above its start" });
  if (marker) report.removed(19, marker, "'inrange' indices");
}

function checkSignedPointer({ operands, opcodeAt }: Operation, report: Report): void {
  const [pointer, key, discriminator, ...addresses] = operands;
  if (!key || addresses.length > 2)
    return report.add({
      at: opcodeAt,
      message: `Expected 2 to 5 operands for 'ptrauth', but found ${operands.length}`,
    });
  if (addresses[1]) report.added(22, addresses[1], 'deactivation symbols');
  for (const operand of [pointer, ...addresses]) report.expect(operand, POINTER, "in 'ptrauth'");
  if (key.type.key !== 'i32') report.unexpected(key, key.type, "'i32'", 'for the key');
  const computed = [key, discriminator].find((operand) => operand?.kind === 'undef' || operand?.kind === 'poison');
  if (computed) report.add({ at: computed, message: "Expected a number in 'ptrauth'" });
  if (discriminator && discriminator.type.key !== 'i64')
    report.unexpected(discriminator, discriminator.type, "'i64'", 'for the discriminator');
}
