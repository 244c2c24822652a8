/** The operations that walk into a type: `getelementptr`, `extractvalue` and `insertvalue`. */
import type { Span } from '../../../../text/span';
import { plural } from '../../../../text/wording';
import type { Operation, Value } from '../../model/code';
import { constantIndex } from '../../model/result-type';
import { isScalable, scalarOf, type Type } from '../../model/types';
import { contentsOf, Holds, isOpaque, unsizedIn } from '../../semantics/sizes';
import { since } from '../../vocabulary/releases';
import { typeSpan, type Report } from '../report';
import { AGGREGATE, haveSameLanes, INTEGERS, POINTERS } from '../types/classes';
import { checkDefinedAbove, reportUnsized } from '../types/sizes';

/** With typed pointers, the type that an instruction names must be the one that its pointer points to. */
export function checkPointee(pointer: Value, accessed: Type, report: Report): void {
  const type = scalarOf(pointer.type);
  if (type.kind !== 'pointer' || !type.pointee) return;
  const releases = report.conflict(type.pointee, accessed);
  if (!releases || !report.typedPointerReleases) return;
  const message = `Expected a pointer to ${report.show(accessed)}, but found ${report.show(pointer.type)}`;
  report.mismatch(releases & report.typedPointerReleases, typeSpan(pointer), message);
}

/** Nothing after an error, or for a struct whose definition is not to be had. */
function memberAt(type: Type, index: bigint, at: Span, report: Report): Type | undefined {
  const { scope } = report;
  const fields = isOpaque(type, scope) ? [] : scope.structOf(type)?.fields;
  if (type.kind === 'named' && !fields) return undefined;
  const count = type.kind === 'array' ? type.length : fields?.length;
  if (count === undefined)
    return void report.add({ at, code: 'type', message: `One index too many: ${report.show(type)} has no members` });
  if (index >= 0 && index < count) return type.kind === 'array' ? type.element : fields![Number(index)];
  const related = type.kind === 'named' ? [scope.relatedTo(type.key, 'The type is defined here')] : undefined;
  const members = plural(Number(count), fields ? 'field' : 'element');
  return void report.add({
    at,
    code: 'type',
    message: `Index ${index} is out of range: ${report.show(type)} has ${members}`,
    related,
  });
}

function stepInto(type: Type, index: Value, report: Report): Type | undefined {
  if (type.kind === 'array' || type.kind === 'vector') return type.element;
  if (!AGGREGATE.has(type)) return memberAt(type, 0n, index, report);
  // LLVM folds an expression first, and may get a number.
  if (index.kind === 'expression') return undefined;
  const field = constantIndex(index);
  const isUniform = index.kind !== 'vector' || index.elements.every((lane) => constantIndex(lane) === field);
  if (scalarOf(index.type).key !== 'i32' || isScalable(index.type))
    report.unexpected(typeSpan(index), index.type, "'i32'", 'to choose a field');
  else if (field === undefined || !isUniform)
    report.add({ at: index, code: 'type', message: `Expected one constant to choose a field of ${report.show(type)}` });
  else return memberAt(type, field, index, report);
  return undefined;
}

export function checkAddress({ operands, typeOperand, syntax }: Operation, report: Report): void {
  const base = operands[0];
  const source = typeOperand!;
  report.expect(base, POINTERS, 'for the base');
  checkPointee(base, source, report);
  const isInstruction = syntax.rule !== 'ConstantExpression';
  if (isInstruction || operands.length > 1) {
    const isScalableStruct = source.kind !== 'array' && contentsOf(source, report.scope) & Holds.scalableStruct;
    const releases = unsizedIn(source, report.scope) | (isInstruction && isScalableStruct ? since(17) : 0);
    if (releases) reportUnsized(releases, source, syntax.get('Type'), 'index into', report);
  }
  if (source.kind === 'named' && operands.length > 1) checkDefinedAbove(source, syntax.get('Type'), report);
  let shape = base.type;
  let member: Type | undefined = source;
  for (let at = 1; at < operands.length; at++) {
    const index = operands[at];
    report.expect(index, INTEGERS, 'for an index');
    if (shape.kind !== 'vector') shape = index.type;
    else if (index.type.kind === 'vector' && !haveSameLanes(shape, index.type))
      report.unexpected(typeSpan(index), index.type, `as many lanes as ${report.show(shape)}`, 'for an index');
    if (at > 1 && member) member = stepInto(member, index, report);
  }
}

export function checkMemberAccess({ opcode, operands, indices, syntax }: Operation, report: Report): void {
  const [aggregate, inserted] = operands;
  report.expect(aggregate, AGGREGATE, `for '${opcode}'`);
  const places = syntax.children('Index');
  let member: Type | undefined = aggregate.type;
  for (let at = 0; member && at < indices.length; at++) member = memberAt(member, indices[at], places[at], report);
  if (member && inserted) report.expectType(inserted, member, 'for that member', aggregate.typeAt);
}
