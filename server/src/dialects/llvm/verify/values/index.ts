/** Whether a value can have the type that is written before it. */
import { plural } from '../../../../text/wording';
import type {
  AggregateConstant,
  ConstantExpression,
  GlobalUse,
  LiteralConstant,
  Metadata,
  Value,
} from '../../model/code';
import { resultType } from '../../model/result-type';
import type { Type } from '../../model/types';
import type { Scope } from '../../module/module';
import { isOpaque } from '../../semantics/sizes';
import { bytesOf, canonicalName, numberOf, utf8Of } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { quoted, typeSpan, type Report } from '../report';
import { checkTargetTypeUse } from '../types/target-types';
import { checkType, checkValueType } from '../types/validity';
import { checkExpressionForm } from './expressions';
import { checkFloat } from './floats';
import { checkOperation } from './operations';

const textOf = ({ start, end }: Value, report: Report): string => quoted(report.scope.unit.text.slice(start, end));

function refuse(value: Value, found: string, report: Report): void {
  if (value.type.kind === 'unknown') return;
  report.add({
    at: value,
    code: 'type',
    message: `Expected a value of type ${report.show(value.type)}, but ${textOf(value, report)} is ${found}`,
  });
}

/** An operand of an instruction. What a local name stands for is left to the function's checks. */
export function checkValue(value: Value, report: Report): void {
  const { type, typeAt } = value;
  if (typeAt) checkValueType(type, typeAt, report);
  switch (value.kind) {
    case 'local':
      return;
    case 'integer':
      if (value.isBoolean ? type.key === 'i1' : type.kind === 'integer' || type.kind === 'byte') return;
      return refuse(value, value.isBoolean ? "an 'i1'" : 'an integer', report);
    case 'float':
      return type.kind === 'float' ? checkFloat(value, type, report) : refuse(value, 'a floating-point number', report);
    case 'global':
      return checkGlobalUse(value, report);
    case 'null':
      return type.kind === 'pointer' ? undefined : refuse(value, 'a pointer', report);
    case 'none':
      return type.kind === 'token' ? undefined : refuse(value, 'a token', report);
    case 'undef':
    case 'poison':
    case 'zeroinitializer':
      if (type.kind === 'label') refuse(value, 'a constant', report);
      if (value.kind === 'zeroinitializer') checkTargetTypeUse(type, 'zero', value, report);
      if (isOpaque(type, report.scope))
        report.add({
          at: value,
          code: 'type',
          message: `The opaque type ${report.show(type)} has no constants`,
          rejectedBy: since(21),
        });
      return;
    case 'string':
      return checkString(value, report);
    case 'blockaddress':
    case 'wrapped':
      return checkFunctionAddress(value, report);
    case 'asm':
      return report.add({ at: value, message: 'Inline assembly can only be called' });
    case 'expression':
      return checkExpression(value, report);
    case 'metadata':
      return checkMetadata(value.metadata, true, report);
    default:
      return checkAggregate(value, report);
  }
}

export function checkConstant(value: Value, report: Report): void {
  if (value.kind === 'local')
    report.add({ at: value, message: `Expected a constant, but found ${quoted(value.name)}` });
  if (value.kind === 'metadata') report.add({ at: value, message: 'Expected a constant, but found metadata' });
  checkValue(value, report);
}

/** Local values may be wrapped directly, or in a `!DIArgList`, but only as an operand in a function. */
export function checkMetadata(metadata: Metadata, isOperand: boolean, report: Report): void {
  if (metadata.kind === 'value')
    (isOperand && metadata.value.kind === 'local' ? checkValue : checkConstant)(metadata.value, report);
  if (metadata.kind === 'tuple') for (const element of metadata.elements) checkMetadata(element, false, report);
  if (metadata.kind !== 'specialized') return;
  const isArgumentList = metadata.name === '!DIArgList';
  for (const { value } of metadata.fields) {
    if (isArgumentList && value.kind !== 'value')
      report.add({ at: value, message: "Expected a typed value in '!DIArgList'" });
    checkMetadata(value, isArgumentList && report.scope.unit.chunk.info.isFunction, report);
  }
}

function checkGlobalUse(use: GlobalUse, report: Report): void {
  if (use.type.kind !== 'pointer') return refuse(use, 'a pointer', report);
  const global = report.scope.global(use.name);
  const releases = global && report.conflict(use.type, global.pointer);
  if (!releases) return;
  const message = `${quoted(use.name)} has type ${report.show(global.pointer)}, but is used as ${report.show(use.type)}`;
  report.mismatch(releases, use, message, { related: [report.scope.relatedTo(use.name, 'It is defined here')] });
}

function checkString(value: LiteralConstant, report: Report): void {
  const { type } = value;
  const literal = value.syntax.last.text;
  const length = bytesOf(literal).length;
  if (type.kind !== 'array' || !/^[ib]8$/.test(type.element.key)) return refuse(value, `a '[${length} x i8]'`, report);
  if (type.length === BigInt(length)) return;
  // The file's bytes are not known here: a character may take one to four, and a line break one or two.
  const unsure = literal.match(/[^\0-\x7f]|\r?\n/gu) ?? [];
  const sure = length - utf8Of(unsure.join('')).length;
  if (type.length >= sure + unsure.length && type.length <= sure + 4 * unsure.length) return;
  const message = `Expected ${plural(Number(type.length), 'byte')} for ${report.show(type)}, but the string has ${length}`;
  const isWrittenOut = value.typeAt?.text === type.text;
  report.add({ at: typeSpan(value), code: 'type', message, suggestion: isWrittenOut ? `[${length} x i8]` : undefined });
}

function checkFunctionAddress(value: LiteralConstant, report: Report): void {
  if (value.type.kind !== 'pointer') return refuse(value, 'a pointer', report);
  const { syntax } = value;
  const nameAt = syntax.get('globalName');
  const target = report.scope.global(canonicalName(nameAt.text));
  if (!target || syntax.has('no_cfi')) return;
  const isAddress = value.kind === 'blockaddress';
  if (isAddress ? target.kind !== 'function' || !target.hasBody : target.valueType.kind !== 'function') {
    const message = `${quoted(target.name)} is not a function${isAddress ? ' with a body' : ''}`;
    return report.add({ at: nameAt, message, related: [report.scope.relatedTo(target.name, 'It is defined here')] });
  }
  const label = syntax.find('localName');
  if (label && numberOf(canonicalName(label.text)) !== undefined && isDefinedAbove(target.name, report.scope))
    report.add({ at: label, message: 'Expected a label with a name: the numbers of a function end with it' });
}

function isDefinedAbove(name: string, scope: Scope): boolean {
  return (
    !scope.isPartial &&
    scope.watchUnit(({ module, start }) => (module.symbols.siteOf(name)?.unit.start ?? Infinity) < start)
  );
}

function checkAggregate(value: AggregateConstant, report: Report): void {
  const { kind, type, elements } = value;
  const struct = kind === 'struct' || kind === 'packed' ? report.scope.structOf(type) : undefined;
  const expectElements = (count: number | bigint, typeAt: (index: number) => Type): void => {
    if (Number(count) !== elements.length) {
      const message = `Expected ${plural(Number(count), 'element')} for ${report.show(type)}, but found ${elements.length}`;
      return report.add({ at: value, code: 'type', message });
    }
    elements.forEach((element, index) => report.expectType(element, typeAt(index), 'for this element', value.typeAt));
  };
  for (const element of elements) checkConstant(element, report);
  if (kind === 'splat' && type.kind === 'vector') expectElements(1, () => type.element);
  else if (kind === 'vector' && type.kind === 'vector' && !type.isScalable)
    expectElements(type.length, () => type.element);
  else if (kind === 'array' && type.kind === 'array') expectElements(type.length, () => type.element);
  else if (struct?.isPacked === (kind === 'packed'))
    expectElements(struct.fields.length, (index) => struct.fields[index]);
  else if (isOpaque(type, report.scope) && kind === 'struct' && !elements.length) return;
  else if (type.kind !== 'named' || report.scope.entity(type.key)) refuse(value, AGGREGATE_NAMES[kind], report);
}

const AGGREGATE_NAMES: Readonly<Record<AggregateConstant['kind'], string>> = {
  array: 'an array',
  struct: 'a struct that is not packed',
  packed: 'a packed struct',
  vector: 'a vector of fixed length',
  splat: 'a vector',
};

function checkExpression(value: ConstantExpression, report: Report): void {
  const { operation } = value;
  checkExpressionForm(operation, report);
  if (operation.typeOperand) checkType(operation.typeOperand, operation.syntax.get('Type'), report);
  for (const operand of operation.operands) checkConstant(operand, report);
  checkOperation(operation, report);
  if (report.isSettled) return;
  const result = resultType(operation, report.scope.structOf);
  const releases = report.conflict(result, value.type);
  if (!releases) return;
  const message = `Expected a value of type ${report.show(value.type)}, but this '${operation.opcode}' gives ${report.show(result)}`;
  report.mismatch(releases, operation.opcodeAt, message);
}
