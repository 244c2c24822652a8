import { isIntrinsic } from '../../intrinsics/table';
import type { Attribute, Call, Instruction, Value } from '../../model/code';
import type { AttributeGroup, FunctionHeader } from '../../model/entities';
import { findNamed } from '../../model/values';
import type { LlvmUnit, Module } from '../../module/module';
import { Kind, kindSet } from '../../syntax/grammar';
import type { Report } from '../report';
import type { Unusual } from '../sound-forms';
import { checkCallSite } from './calls';
import { checkConventionOfCall } from './conventions';
import { checkHeader, faultsOfSet } from './functions';
import { checkPlacement } from './placement';
import { checkValues, type Signed } from './values';

/** How the statements that can hold attributes start. */
const MAY_HAVE_ATTRIBUTES = kindSet(['define', 'declare', 'attributes', 'globalName']);

const isGroup = ({ name }: Attribute): boolean => name[0] === '#';

function calleeKind(callee: Value): Signed['callee'] {
  if (callee.kind === 'asm') return 'asm';
  return callee.kind === 'global' && isIntrinsic(callee.name) ? 'intrinsic' : 'other';
}

/** The members of groups are judged where the group is defined, and here only as company. */
function checkFunctionAttributes(list: readonly Attribute[], report: Report): void {
  if (list.every(isGroup)) return;
  const own = list.filter((attribute) => !isGroup(attribute));
  checkPlacement(own, 'function', report);
  for (const fault of faultsOfSet(own, report.scope.expand(list))) report.add(fault);
}

export function checkAttributesOfHeader(header: FunctionHeader, report: Report): void {
  const { valueType: type, returnAttributes, parameters: values, name } = header;
  if (isIntrinsic(name)) {
    // LLVM gives an intrinsic its own attributes, so those that are written need only parse.
    checkPlacement(returnAttributes, 'result', report);
    for (const { attributes } of values) checkPlacement(attributes, 'parameter', report);
    return checkPlacement(header.attributes, 'function', report);
  }
  checkValues({ type, returnAttributes, values, isCall: false, callee: 'other' }, report);
  checkFunctionAttributes(header.attributes, report);
  checkHeader(header, report);
}

export function checkAttributesOfCall(instruction: Instruction, call: Call, report: Report): void {
  const { type, returnAttributes, attributes, callee, arguments: args } = call;
  const values = args.map(({ value, attributes }) => ({ type: value.type, attributes }));
  checkValues({ type, returnAttributes, values, isCall: true, callee: calleeKind(callee) }, report);
  checkFunctionAttributes(attributes, report);
  checkCallSite(instruction, call, report);
  checkConventionOfCall(call, report);
}

const startsFunction = (kinds: Uint16Array, first: number): boolean =>
  kinds[first] === Kind.define || kinds[first] === Kind.declare;

/** The name of the first function that has a group. */
function firstUserOf(group: string, { units }: Module): string | undefined {
  for (const unit of units) {
    for (const statement of unit.chunk.statementList.where(startsFunction)) {
      const header = unit.entityOf(statement);
      if (header?.kind === 'function' && !isIntrinsic(header.name) && findNamed(header.attributes, group))
        return header.name;
    }
  }
  return undefined;
}

function checkGroup({ name, nameAt, attributes }: AttributeGroup, report: Report): void {
  const { scope } = report;
  if (!attributes.length) report.add({ at: nameAt, message: 'An attribute group cannot be empty' });
  for (const member of attributes)
    if (isGroup(member)) report.add({ at: member, message: 'A group cannot hold another group' });
  checkPlacement(attributes, 'function', report, true);

  // LLVM judges a group only as part of a function, which may add what the group lacks.
  if (!faultsOfSet(attributes, attributes).length) return;
  const user = scope.watch((module) => firstUserOf(name, module));
  if (user === undefined) return;
  const related = scope.relatedTo(user, 'This function has the group');
  const others = scope.expand(scope.global(user)?.attributes.filter((each) => each.name !== name) ?? []);
  for (const fault of faultsOfSet(attributes, [...attributes, ...others])) report.add({ ...fault, related });
}

/** Of a function's header and instructions, only the `unusual` ones are left to check. */
export function checkAttributes(unit: LlvmUnit, unusual: Unusual, report: Report): void {
  if (unit.chunk.info.isFunction) {
    if (unusual.header) checkAttributesOfHeader(unusual.header, report);
    for (const instruction of unusual.instructions) {
      if (!instruction.call) continue;
      report.nextStatement();
      checkAttributesOfCall(instruction, instruction.call, report);
    }
    return;
  }
  for (const statement of unit.chunk.statementList.where((kinds, first) => MAY_HAVE_ATTRIBUTES[kinds[first]])) {
    report.nextStatement();
    const entity = unit.entityOf(statement);
    if (entity?.kind === 'function') checkAttributesOfHeader(entity, report);
    if (entity?.kind === 'attributes') checkGroup(entity, report);
    if (entity?.kind === 'variable') checkPlacement(entity.attributes, 'function', report);
  }
}
