/** Variables and the headers of functions. */
import type { SyntaxNode } from '../../../../syntax/node';
import { abridged, alternatives } from '../../../../text/wording';
import { isIntrinsic } from '../../intrinsics/table';
import type { Value } from '../../model/code';
import type { FunctionHeader, Global, Variable } from '../../model/entities';
import type { Type } from '../../model/types';
import { contentsOf, Holds } from '../../semantics/sizes';
import { numberOf, textOfString } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { isForIntrinsics } from '../calls';
import { checkReference, SPECIAL_LISTS } from '../intrinsics/references';
import { checkGlobalAttachments } from '../metadata/globals';
import { checkParameterNames } from '../names/parameters';
import { quoted, type Report } from '../report';
import { POINTER } from '../types/classes';
import { reportUnsized } from '../types/sizes';
import { checkTargetTypeUse } from '../types/target-types';
import { checkAddressSpace, checkParameterType, checkResultType, checkValueType, isStorable } from '../types/validity';
import { checkConstant, checkMetadata } from '../values';
import { checkAlias, PLACEHOLDERS } from './aliases';
import { checkComdat, checkLinkage, isDeclaration } from './linkage';

const SANITIZER_FLAGS = ['no_sanitize_address', 'no_sanitize_hwaddress', 'sanitize_memtag', 'sanitize_address_dyninit'];
const CODE_MODELS = ['tiny', 'small', 'kernel', 'medium', 'large'];

export function checkGlobal(global: Global, report: Report, { withoutOwnComdat = false } = {}): void {
  if (global.kind === 'function') checkHeader(global, report, withoutOwnComdat);
  else if (global.kind === 'variable') checkVariable(global, report);
  else checkAlias(global, report);
  const { pointer, syntax } = global;
  if (pointer.kind === 'pointer')
    checkAddressSpace(pointer.addressSpace, syntax.find('AddressSpace') ?? global.nameAt, report);
  if (global.name.includes('\\00')) report.add({ at: global.nameAt, message: 'A name cannot hold a zero byte' });
  checkLinkage(global, report);
  for (const property of syntax.children('GlobalProperty')) checkProperty(global, property.first, report);
  for (const { node } of global.attachments) checkMetadata(node, false, report);
  checkGlobalAttachments(global, report);
}

function checkProperty(global: Global, property: SyntaxNode, report: Report): void {
  const { rule, text } = property;
  if (global.kind !== 'variable') {
    if (rule === 'Attachment' && global.kind === 'ifunc') report.added(22, property, 'attachments on an ifunc');
    else if (rule !== 'Partition')
      report.add({ at: property, message: `An ${global.kind} cannot have ${quoted(text)}` });
  } else if (rule === 'Comdat') checkComdat(global, property, report);
  else if (rule === 'Flag') {
    if (SANITIZER_FLAGS.includes(text)) report.added(15, property, `'${text}'`);
    else report.unknownWord(property, text, 'property', [...SANITIZER_FLAGS, 'align', 'section', 'comdat']);
  } else if (rule === 'CodeModel' && !CODE_MODELS.includes(textOfString(property.last.text))) {
    const expected = alternatives(CODE_MODELS.map((model) => `"${model}"`));
    report.add({ at: property.last, message: `Expected ${expected}, but found ${abridged(property.last.text)}` });
  }
}

function checkHeader(header: FunctionHeader, report: Report, withoutOwnComdat: boolean): void {
  const { syntax, valueType, name, hasBody } = header;
  const forIntrinsicsOnly = (type: Type, at: SyntaxNode, verb: string): void => {
    if ((isForIntrinsics(type) || type.kind === 'x86_amx') && !isIntrinsic(name))
      report.add({ at, code: 'type', message: `Only an intrinsic can ${verb} ${report.show(type)}` });
  };
  checkResultType(valueType.returns, syntax.get('Type'), report);
  forIntrinsicsOnly(valueType.returns, syntax.get('Type'), 'return');
  const written = syntax.children('Parameter').filter(({ variant }) => variant === 'fixed');
  checkParameterNames(header, report);
  header.parameters.forEach(({ type }, index) => {
    const typeAt = written[index].first;
    checkParameterType(type, typeAt, report);
    forIntrinsicsOnly(type, typeAt, 'take');
  });
  for (const value of [header.prefix, header.prologue, header.personality]) if (value) checkConstant(value, report);
  if (header.personality && !hasBody)
    report.add({ at: syntax.get('Personality'), message: "A declaration cannot have a 'personality'" });
  const comdat = syntax.find('Comdat');
  if (comdat) checkComdat(header, comdat, report, withoutOwnComdat);
}

/** False where that takes constant folding to tell. */
function isNonZero(value: Value): boolean {
  if (value.kind === 'integer')
    return value.type.kind === 'integer' && BigInt.asUintN(value.type.bits, value.value) !== 0n;
  if ('elements' in value) return value.elements.some(isNonZero);
  return value.kind === 'global' || value.kind === 'undef' || value.kind === 'poison';
}

function checkVariable(variable: Variable, report: Report): void {
  const { syntax, valueType, initializer, linkage } = variable;
  const typeAt = syntax.get('Type');
  checkValueType(valueType, typeAt, report);
  if (!isStorable(valueType))
    report.add({ at: typeAt, code: 'type', message: `A global cannot hold ${report.show(valueType)}` });
  checkTargetTypeUse(valueType, 'global', typeAt, report);
  const contents = contentsOf(valueType, report.scope);
  if (contents & Holds.scalableVector) {
    const isHidden = valueType.kind === 'array' && valueType.element.kind !== 'vector';
    report.add({
      at: typeAt,
      code: 'type',
      message: 'A global cannot hold scalable vectors',
      rejectedBy: since(isHidden ? 18 : 14),
    });
  }
  if (!initializer) {
    if (!isDeclaration(variable))
      report.add({ at: typeAt, message: "Expected an initial value after this, or 'external' before it" });
    return;
  }
  if (isDeclaration(variable))
    report.add({ at: initializer, message: `An '${linkage}' global cannot have an initial value` });
  if (contents & Holds.unsized)
    return reportUnsized(since(21), valueType, typeAt, 'initialise a global of type', report);
  checkConstant(initializer, report);
  checkReference(initializer, report);
  if (linkage === 'common' && variable.isConstant)
    report.add({ at: syntax.get('constant'), message: "A 'common' global cannot be constant" });
  if (linkage === 'common' && isNonZero(initializer))
    report.add({ at: initializer, message: "A 'common' global must start as zero" });
  if (SPECIAL_LISTS.test(variable.name)) checkSpecialList(variable, typeAt, report);
}

function checkSpecialList(
  { name, nameAt, linkage, valueType, initializer }: Variable,
  typeAt: SyntaxNode,
  report: Report,
): void {
  if (linkage !== 'appending') report.add({ at: nameAt, message: `'${name}' must be 'appending'` });
  if (valueType.kind !== 'array') return;
  const { element } = valueType;
  if (name.endsWith('used')) {
    if (!POINTER.has(element)) report.unexpected(typeAt, valueType, 'an array of pointers', `for '${name}'`);
    const members = initializer?.kind === 'array' ? initializer.elements : [initializer!];
    const stray = members.find(({ kind }) => PLACEHOLDERS.includes(kind) || kind === 'zeroinitializer');
    if (stray) report.add({ at: stray, message: `Expected a global in '${name}'` });
    const unnamed = members.find((member) => member.kind === 'global' && numberOf(member.name) !== undefined);
    if (unnamed) report.add({ at: unnamed, message: `Expected a global with a name in '${name}'` });
    return;
  }
  const fields = report.scope.structOf(element)?.fields;
  if (!fields && element.kind === 'named') return;
  if (fields?.length !== 3 || fields[0].key !== 'i32' || !fields.slice(1).every(POINTER.has))
    report.unexpected(typeAt, valueType, "an array of '{ i32, ptr, ptr }'", `for '${name}'`);
}
