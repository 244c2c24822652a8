/** Which types can be written at all. */
import type { SyntaxNode } from '../../../../syntax/node';
import type { Span } from '../../../../text/span';
import { isScalable, PTR, type FunctionType, type TargetType, type Type } from '../../model/types';
import { isOpaque } from '../../semantics/sizes';
import { canonicalName } from '../../syntax/names';
import { EVERY_RELEASE, since } from '../../vocabulary/releases';
import { reportUndefined } from '../names/module';
import { quoted, type Report } from '../report';
import { SCALAR } from './classes';

const WIDEST_INTEGER = 2 ** 23;
const ADDRESS_SPACES = 2 ** 24;

const NEVER_STORED = new Set<Type['kind']>(['void', 'label', 'metadata', 'token']);

/** What a global can hold or a typed pointer can point to, functions aside. */
export const isStorable = ({ kind }: Type): boolean => !NEVER_STORED.has(kind) && kind !== 'x86_amx';

/** The type of a value or a parameter. */
export function checkValueType(type: Type, at: SyntaxNode, report: Report): void {
  checkIsValue(type, at, report);
  checkType(type, at, report);
}

function checkIsValue(type: Type, at: SyntaxNode, report: Report): void {
  if (type.kind === 'void') report.add({ at, code: 'type', message: "Only a function's result can be 'void'" });
  if (type.kind === 'function')
    report.add({
      at,
      code: 'type',
      message: `Expected the type of a value, but found the function type ${report.show(type)}`,
    });
}

function partsOf(type: Type): readonly Type[] {
  switch (type.kind) {
    case 'pointer':
      return type.pointee ? [type.pointee] : [];
    case 'vector':
    case 'array':
      return [type.element];
    case 'struct':
      return type.fields;
    case 'function':
      return [type.returns, ...type.parameters];
    case 'target':
      return type.parameters.filter((part) => typeof part !== 'bigint');
    default:
      return [];
  }
}

/** Checks the parts first, and without recursion, as types nest deeply. */
export function checkType(type: Type, at: SyntaxNode, report: Report): void {
  if (type === PTR) return;
  if (type.kind === 'integer' || type.kind === 'named') return checkOutermost(type, at, report);
  const types: Type[] = [];
  for (const waiting: Type[] = [type]; waiting.length;) {
    const next = waiting.pop()!;
    types.push(next);
    for (const part of partsOf(next)) waiting.push(part);
  }
  for (const each of types.reverse()) checkOutermost(each, at, report);
}

function checkOutermost(type: Type, at: SyntaxNode, report: Report): void {
  switch (type.kind) {
    case 'integer':
    case 'byte':
      if (type.bits < 1 || type.bits > WIDEST_INTEGER)
        report.add({
          at,
          code: 'type',
          message: `Expected 1 to ${WIDEST_INTEGER} bits, but found ${report.show(type)}`,
        });
      return;
    case 'unknown':
      return void (report.isSettled = true);
    case 'named':
      return checkNamed(type.key, at, report);
    case 'pointer':
      checkAddressSpace(type.addressSpace, at, report);
      return type.pointee && checkPart(type.pointee, isStorable(type.pointee), 'A pointer cannot point to', at, report);
    case 'vector': {
      const { length, element } = type;
      if (!length)
        report.add({ at, code: 'type', message: `A vector cannot have ${/-?\d+/.exec(type.text)?.[0]} lanes` });
      const isLane = SCALAR.has(element) || element.key === 'target("llvm.test.vectorelement")';
      return checkPart(element, isLane, 'A vector cannot hold', at, report);
    }
    case 'array': {
      const { length, element } = type;
      if (length < 0n || length >= 2n ** 64n)
        report.add({ at, code: 'type', message: `An array cannot have ${length} elements` });
      if (isScalable(element)) report.added(18, at, 'arrays of scalable vectors');
      return checkPart(element, isStorable(element) && element.kind !== 'function', 'An array cannot hold', at, report);
    }
    case 'struct':
      for (const field of type.fields)
        checkPart(
          field,
          !NEVER_STORED.has(field.kind) && field.kind !== 'function',
          'A struct cannot hold',
          at,
          report,
        );
      return;
    case 'function':
      return checkFunctionType(type, at, report);
    case 'target':
      return checkTargetType(type, at, report);
  }
}

function checkPart(part: Type, isAllowed: boolean, refusal: string, at: SyntaxNode, report: Report): void {
  if (!isAllowed) report.add({ at, code: 'type', message: `${refusal} ${report.show(part)}` });
}

export function checkAddressSpace(space: number, at: Span, report: Report): void {
  if (space >= 0 && space < ADDRESS_SPACES) return;
  const releases = space < 0 || space >= 2 ** 32 ? EVERY_RELEASE : since(16);
  report.add({
    at,
    code: 'type',
    message: `Expected an address space below ${ADDRESS_SPACES}, but found ${space}`,
    rejectedBy: releases,
  });
}

function checkNamed(name: string, at: SyntaxNode, report: Report): void {
  if (report.scope.isPartial || report.scope.entity(name)) return;
  report.isSettled = true;
  if (report.scope.isDefined(name)) return;
  const { tokens, firstToken, endToken } = at;
  // A name that comes through a type alias is reported at the alias.
  for (let token = firstToken; token < endToken; token++)
    if (tokens.text[tokens.starts[token]] === '%' && canonicalName(tokens.textOf(token)) === name)
      return reportUndefined(name, tokens.spanOf(token), report);
}

export function checkResultType(type: Type, at: SyntaxNode, report: Report): void {
  checkType(type, at, report);
  checkIsResult(type, at, report);
}

function checkIsResult(type: Type, at: SyntaxNode, report: Report): void {
  const isAllowed = type.kind !== 'function' && type.kind !== 'label' && type.kind !== 'metadata';
  checkPart(type, isAllowed, 'A function cannot return', at, report);
}

export function checkParameterType(type: Type, at: SyntaxNode, report: Report): void {
  checkValueType(type, at, report);
  checkHasValues(type, at, report);
}

function checkHasValues(type: Type, at: SyntaxNode, report: Report): void {
  if (type.kind === 'label' || isOpaque(type, report.scope))
    report.add({
      at,
      code: 'type',
      message: `A parameter cannot have the type ${report.show(type)}, which has no values`,
      rejectedBy: since(21),
    });
}

function checkFunctionType({ returns, parameters }: FunctionType, at: SyntaxNode, report: Report): void {
  checkIsResult(returns, at, report);
  for (const parameter of parameters) {
    checkIsValue(parameter, at, report);
    checkHasValues(parameter, at, report);
  }
}

/** How many types and integers the target types that LLVM knows take. */
const TARGET_TYPE_PARAMETERS: ReadonlyMap<string, readonly [types: number, integers: number]> = new Map([
  ['aarch64.svcount', [0, 0]],
  ['riscv.vector.tuple', [1, 1]],
  ['amdgcn.named.barrier', [0, 1]],
]);

function checkTargetType({ name, parameters }: TargetType, at: SyntaxNode, report: Report): void {
  let integers = 0;
  for (const parameter of parameters) {
    if (typeof parameter === 'bigint') integers++;
    else if (integers) report.add({ at, code: 'type', message: "A target type's integers must come after its types" });
  }
  const wanted = TARGET_TYPE_PARAMETERS.get(name);
  if (!wanted || (parameters.length - integers === wanted[0] && integers === wanted[1])) return;
  const message = `${quoted(name)} takes ${wanted[0]} type and ${wanted[1]} integer parameters`;
  report.add({ at, code: 'type', message, rejectedBy: since(20) });
}
