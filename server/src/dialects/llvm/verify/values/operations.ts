/** The operand types of what can be both an instruction and a constant expression. */
import type { Operation, Value } from '../../model/code';
import { scalarOf } from '../../model/types';
import { CASTS, FLOAT_BINARY, INTEGER_BINARY } from '../../syntax/opcodes';
import { typeSpan, type Report, type TypeClass } from '../report';
import { BOOLEANS, COMPARABLE, FLOATS, haveSameLanes, INTEGER, INTEGERS, VECTOR } from '../types/classes';
import { checkCast } from './casts';
import { checkFastMathResult } from './flags';
import { checkAddress, checkMemberAccess } from './members';

export function checkOperation(operation: Operation, report: Report): void {
  const { opcode } = operation;
  switch (opcode) {
    case 'getelementptr':
      return checkAddress(operation, report);
    case 'icmp':
      return checkArithmetic(operation, COMPARABLE, report);
    case 'fcmp':
    case 'fneg':
      return checkArithmetic(operation, FLOATS, report);
    case 'select':
      return checkSelect(operation, report);
    case 'extractvalue':
    case 'insertvalue':
      return checkMemberAccess(operation, report);
    case 'extractelement':
    case 'insertelement':
      return checkLaneAccess(operation, report);
    case 'shufflevector':
      return checkShuffle(operation, report);
    default:
      if (CASTS.has(opcode)) checkCast(operation, report);
      else if (INTEGER_BINARY.has(opcode)) checkArithmetic(operation, INTEGERS, report);
      else if (FLOAT_BINARY.has(opcode)) checkArithmetic(operation, FLOATS, report);
  }
}

function checkArithmetic({ opcode, operands }: Operation, types: TypeClass, report: Report): void {
  const left = operands[0];
  if (!types.has(left.type)) report.unexpected(typeSpan(left), left.type, types.name, `for '${opcode}'`);
  if (operands.length > 1) report.expectType(operands[1], left.type, 'like the first operand', left.typeAt);
}

function checkSelect(operation: Operation, report: Report): void {
  const [condition, chosen, other] = operation.operands;
  report.expect(condition, BOOLEANS, 'for the condition');
  report.expectType(other, chosen.type, 'like the other choice', chosen.typeAt);
  if (chosen.type.kind === 'token')
    report.add({ at: typeSpan(chosen), code: 'type', message: "'select' cannot choose between tokens" });
  if (condition.type.kind === 'vector' && !haveSameLanes(condition.type, chosen.type))
    report.unexpected(typeSpan(chosen), chosen.type, 'a vector', `with the lanes of ${report.show(condition.type)}`);
  checkFastMathResult(operation, chosen.type, report);
}

function checkLaneAccess({ opcode, operands }: Operation, report: Report): void {
  const [vector, inserted] = operands;
  report.expect(vector, VECTOR, `for '${opcode}'`);
  if (operands.length === 3) report.expectType(inserted, scalarOf(vector.type), 'for a lane', vector.typeAt);
  report.expect(operands.at(-1)!, INTEGER, 'for the index');
}

function checkShuffle({ operands: [left, right, mask] }: Operation, report: Report): void {
  report.expect(left, VECTOR, "for 'shufflevector'");
  report.expectType(right, left.type, 'like the first operand', left.typeAt);
  if (left.type.kind !== 'vector') return;
  const { length, isScalable } = left.type;
  if (mask.type.kind !== 'vector' || mask.type.element.key !== 'i32' || mask.type.isScalable !== isScalable)
    report.unexpected(
      typeSpan(mask),
      mask.type,
      `a ${isScalable ? 'scalable' : 'fixed'} vector of 'i32'`,
      'for the mask',
    );
  if (mask.kind === 'local') report.add({ at: mask, message: 'Expected a constant for the mask' });
  const lanes: readonly Value[] = 'elements' in mask ? mask.elements : [];
  const limit = isScalable ? 1 : 2 * length;
  for (const lane of lanes)
    if (lane.kind === 'integer' && BigInt.asUintN(32, lane.value) >= limit)
      report.add({
        at: lane,
        message: `Expected a lane from 0 to ${limit - 1}, 'poison' or 'undef', but found ${lane.value}`,
      });
}
