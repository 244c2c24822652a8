import type { Statement } from '../../../../syntax/statement';
import type { Span } from '../../../../text/span';
import { isIntrinsicName } from '../../intrinsics/table';
import type { AttributeGroup, FunctionHeader } from '../../model/entities';
import type { Call } from '../../model/function';
import { findNamed, type Attribute, type Value } from '../../model/values';
import type { Module } from '../../module/module';
import type { LlvmUnit } from '../../module/unit';
import { Kind, kindSet } from '../../syntax/grammar';
import { bareName } from '../../syntax/names';
import type { Verdicts } from '../verdicts';
import { checkHeader, faultsOfSet } from './functions';
import { checkPlacement } from './placement';
import { checkValues, type Signed } from './values';

/** How the statements that can hold attributes start. */
const MAY_HAVE_ATTRIBUTES = kindSet(['define', 'declare', 'attributes', 'globalName']);

const isIntrinsic = (name: string): boolean => isIntrinsicName(bareName(name));

function calleeKind(callee: Value): Signed['callee'] {
  if (callee.kind === 'asm') return 'asm';
  return callee.kind === 'global' && isIntrinsic(callee.name) ? 'intrinsic' : 'other';
}

/** The members of groups are judged where the group is defined, and here only as company. */
function checkFunctionAttributes(list: readonly Attribute[], verdicts: Verdicts): void {
  const own = list.filter(({ name }) => name[0] !== '#');
  if (!own.length) return;
  checkPlacement(own, 'function', verdicts);
  for (const fault of faultsOfSet(own, verdicts.scope.expand(list))) verdicts.reject('attribute', fault);
}

function checkFunction(header: FunctionHeader, verdicts: Verdicts): void {
  const { valueType: type, returnAttributes, parameters: values, name } = header;
  if (isIntrinsic(name)) {
    // LLVM gives an intrinsic its own attributes, so those that are written need only parse.
    checkPlacement(returnAttributes, 'result', verdicts);
    for (const { attributes } of values) checkPlacement(attributes, 'parameter', verdicts);
    return checkPlacement(header.attributes, 'function', verdicts);
  }
  checkValues({ type, returnAttributes, values, isCall: false, callee: 'other' }, verdicts);
  checkFunctionAttributes(header.attributes, verdicts);
  checkHeader(header, verdicts);
}

function checkCall({ type, returnAttributes, attributes, callee, arguments: args }: Call, verdicts: Verdicts): void {
  const values = args.map(({ value, attributes }) => ({ type: value.type, attributes }));
  checkValues({ type, returnAttributes, values, isCall: true, callee: calleeKind(callee) }, verdicts);
  checkFunctionAttributes(attributes, verdicts);
}

const startsFunction = ({ tokens, firstToken }: Statement): boolean =>
  tokens.kinds[firstToken] === Kind.define || tokens.kinds[firstToken] === Kind.declare;

/** The name of the first function that has a group. */
function firstUserOf(group: string, { units }: Module): string | undefined {
  for (const unit of units) {
    const { statements, info } = unit.chunk;
    for (const statement of (info.isFunction ? statements.slice(0, 1) : statements).filter(startsFunction)) {
      const header = unit.entityOf(statement);
      if (header?.kind === 'function' && !isIntrinsic(header.name) && findNamed(header.attributes, group))
        return header.name;
    }
  }
  return undefined;
}

function checkGroup({ name, nameAt, attributes }: AttributeGroup, verdicts: Verdicts): void {
  const { scope } = verdicts;
  const reject = (at: Span, message: string): void => verdicts.reject('attribute', { at, message });
  if (!attributes.length) reject(nameAt, 'An attribute group cannot be empty');
  for (const member of attributes) if (member.name[0] === '#') reject(member, 'A group cannot hold another group');
  checkPlacement(attributes, 'function', verdicts, true);

  // LLVM judges a group only as part of a function, which may add what the group lacks.
  if (!faultsOfSet(attributes, attributes).length) return;
  const user = scope.watch(() => firstUserOf(name, scope.module));
  if (user === undefined) return;
  const related = scope.relatedTo(user, 'This function has the group');
  const others = scope.expand(scope.global(user)?.attributes.filter((each) => each.name !== name) ?? []);
  for (const fault of faultsOfSet(attributes, [...attributes, ...others]))
    verdicts.reject('attribute', { ...fault, related });
}

export function checkAttributes(unit: LlvmUnit, verdicts: Verdicts): void {
  const fn = unit.function;
  if (fn) {
    if (fn.header) checkFunction(fn.header, verdicts);
    for (const { call } of fn.instructions) if (call) checkCall(call, verdicts);
    return;
  }
  for (const statement of unit.chunk.statements) {
    if (!MAY_HAVE_ATTRIBUTES[statement.tokens.kinds[statement.firstToken]]) continue;
    const entity = unit.entityOf(statement);
    if (entity?.kind === 'function') checkFunction(entity, verdicts);
    if (entity?.kind === 'attributes') checkGroup(entity, verdicts);
    if (entity?.kind === 'variable') checkPlacement(entity.attributes, 'function', verdicts);
  }
}
