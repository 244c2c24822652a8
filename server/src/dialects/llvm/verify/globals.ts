/** Variables, aliases and the headers of functions. */
import type { SyntaxNode } from '../../../syntax/node';
import { alternatives } from '../../../text/spelling';
import { isIntrinsic } from './intrinsic-names';
import type { Alias, FunctionHeader, Global, Variable } from '../model/entities';
import type { Type } from '../model/types';
import type { GlobalUse, Value } from '../model/values';
import { canonicalName, numberOf, textOfString } from '../syntax/names';
import { since } from '../vocabulary/releases';
import { isForIntrinsics } from './calls';
import { checkComdat, checkLinkage, isDeclaration } from './linkage';
import { checkPointee } from './members';
import { quoted, type Report } from './report';
import { contentsOf, Holds, isOpaque } from './sizes';
import { POINTER } from './type-classes';
import { checkAddressSpace, checkParameterType, checkResultType, checkType, checkValueType, isStorable } from './types';
import { checkConstant, checkMetadata } from './values';

const SANITIZER_FLAGS = ['no_sanitize_address', 'no_sanitize_hwaddress', 'sanitize_memtag', 'sanitize_address_dyninit'];
const CODE_MODELS = ['tiny', 'small', 'kernel', 'medium', 'large'];
const INTERPOSABLE = ['weak', 'linkonce', 'common', 'extern_weak'];
const LONGEST_ALIAS_CHAIN = 100;

export function checkGlobal(global: Global, report: Report): void {
  if (global.kind === 'function') checkHeader(global, report);
  else if (global.kind === 'variable') checkVariable(global, report);
  else checkAlias(global, report);
  const { pointer, syntax } = global;
  if (pointer.kind === 'pointer')
    checkAddressSpace(pointer.addressSpace, syntax.find('AddressSpace') ?? global.nameAt, report);
  checkLinkage(global, report);
  for (const property of syntax.children('GlobalProperty')) checkProperty(global, property.first, report);
  for (const { node } of global.attachments) checkMetadata(node, false, report);
}

function checkProperty(global: Global, property: SyntaxNode, report: Report): void {
  const { rule, text } = property;
  if (global.kind !== 'variable') {
    if (rule === 'Attachment' && global.kind === 'ifunc') report.added(22, property, 'attachments on an ifunc');
    else if (rule !== 'Partition') report.error(property, 'invalid', `An ${global.kind} cannot have ${quoted(text)}`);
  } else if (rule === 'Comdat') checkComdat(global, property, report);
  else if (rule === 'Flag') {
    if (SANITIZER_FLAGS.includes(text)) report.added(15, property, `'${text}'`);
    else report.unknownWord(property, text, 'property', [...SANITIZER_FLAGS, 'align', 'section', 'comdat']);
  } else if (rule === 'CodeModel' && !CODE_MODELS.includes(textOfString(property.last.text))) {
    const expected = alternatives(CODE_MODELS.map((model) => `"${model}"`));
    report.error(property.last, 'invalid', `Expected ${expected}, but found ${quoted(property.last.text)}`);
  }
}

function checkHeader(header: FunctionHeader, report: Report): void {
  const { syntax, valueType, name, hasBody } = header;
  const forIntrinsicsOnly = (type: Type, at: SyntaxNode, verb: string): void => {
    if ((isForIntrinsics(type) || type.kind === 'x86_amx') && !isIntrinsic(name))
      report.error(at, 'type', `Only an intrinsic can ${verb} ${report.show(type)}`);
  };
  checkResultType(valueType.returns, syntax.get('Type'), report);
  forIntrinsicsOnly(valueType.returns, syntax.get('Type'), 'return');
  const written = syntax.children('Parameter').filter(({ variant }) => variant === 'fixed');

  const names = new Set<string>();
  header.parameters.forEach(({ type, nameAt }, index) => {
    const typeAt = written[index].first;
    checkParameterType(type, typeAt, report);
    forIntrinsicsOnly(type, typeAt, 'take');
    if (isOpaque(type, report.scope))
      report.rejectedBy(since(21), typeAt, 'type', `A parameter cannot have the opaque type ${report.show(type)}`);
    if (!nameAt || hasBody) return;
    const own = canonicalName(nameAt.text);
    if (names.has(own) && numberOf(own) === undefined)
      report.error(nameAt, 'duplicate-name', `${quoted(own)} is already defined`);
    names.add(own);
  });
  for (const value of [header.prefix, header.prologue, header.personality]) if (value) checkConstant(value, report);
  if (header.personality && !hasBody)
    report.error(syntax.get('Personality'), 'invalid', "A declaration cannot have a 'personality'");
  const comdat = syntax.find('Comdat');
  if (comdat) checkComdat(header, comdat, report);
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
  if (!isStorable(valueType)) report.error(typeAt, 'type', `A global cannot hold ${report.show(valueType)}`);
  if (contentsOf(valueType, report.scope) & Holds.scalableVector)
    report.rejectedBy(
      since(valueType.kind === 'array' ? 17 : 14),
      typeAt,
      'type',
      'A global cannot hold scalable vectors',
    );
  if (!initializer) {
    if (!isDeclaration(variable))
      report.error(typeAt, 'invalid', "Expected an initial value after this, or 'external' before it");
    return;
  }
  if (isDeclaration(variable))
    report.error(initializer, 'invalid', `An '${linkage}' global cannot have an initial value`);
  checkConstant(initializer, report);
  if (linkage === 'common' && variable.isConstant)
    report.error(syntax.get('constant'), 'invalid', "A 'common' global cannot be constant");
  if (linkage === 'common' && isNonZero(initializer))
    report.error(initializer, 'invalid', "A 'common' global must start as zero");
  if (/^@llvm\.(used|compiler\.used|global_[cd]tors)$/.test(variable.name)) checkSpecialList(variable, typeAt, report);
}

function checkSpecialList({ name, nameAt, linkage, valueType }: Variable, typeAt: SyntaxNode, report: Report): void {
  if (linkage !== 'appending') report.error(nameAt, 'invalid', `'${name}' must be 'appending'`);
  if (valueType.kind !== 'array') return;
  const { element } = valueType;
  if (name.endsWith('used'))
    return POINTER.has(element)
      ? undefined
      : report.unexpected(typeAt, valueType, 'an array of pointers', `for '${name}'`);
  const fields = report.scope.structOf(element)?.fields;
  if (!fields && element.kind === 'named') return;
  if (fields?.length !== 3 || fields[0].key !== 'i32' || !fields.slice(1).every(POINTER.has))
    report.unexpected(typeAt, valueType, "an array of '{ i32, ptr, ptr }'", `for '${name}'`);
}

/** The global that a value is, casts and offsets aside. */
function baseOf(value: Value): GlobalUse | undefined {
  if (value.kind !== 'expression') return value.kind === 'global' ? value : undefined;
  const { opcode, operands } = value.operation;
  return ['bitcast', 'addrspacecast', 'getelementptr'].includes(opcode) ? baseOf(operands[0]) : undefined;
}

function checkAlias(alias: Alias, report: Report): void {
  const { kind, aliasee, valueType, syntax } = alias;
  const { scope } = report;
  checkType(valueType, syntax.get('Type'), report);
  checkConstant(aliasee, report);
  report.expect(aliasee, POINTER, `for an ${kind}`);
  if (kind === 'alias') checkPointee(aliasee, valueType, report);
  if (['null', 'undef', 'poison'].includes(aliasee.kind))
    report.error(aliasee, 'invalid', `Expected a global for an ${kind}`);
  const use = baseOf(aliasee);
  const target = use && scope.global(use.name);
  if (!target) return;
  const refuse = (message: string): void =>
    report.error(use, 'invalid', message, { related: [scope.relatedTo(use.name, 'It is defined here')] });
  if (isDeclaration(target) && alias.linkage !== 'available_externally')
    refuse(`Expected a definition, but ${quoted(use.name)} is only declared`);
  if (kind === 'ifunc') {
    if (target.kind === 'variable')
      refuse(`Expected a function as the resolver, but ${quoted(use.name)} is a variable`);
    if (target.kind === 'function' && !POINTER.has(target.valueType.returns))
      report.rejectedBy(since(16), use, 'type', 'A resolver must return a pointer');
    return;
  }
  if (target.kind === 'alias' && INTERPOSABLE.includes(target.linkage ?? ''))
    refuse(`An alias cannot point to one that is '${target.linkage}'`);
  let link: Global | undefined = target;
  for (let steps = 0; link?.kind === 'alias' && steps < LONGEST_ALIAS_CHAIN; steps++) {
    if (link.name === alias.name) return refuse(`${quoted(alias.name)} is an alias of itself`);
    link = scope.global(baseOf(link.aliasee)?.name ?? '');
  }
}
