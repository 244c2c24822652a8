/** The attributes of parameters, arguments and results, held against the types that carry them. */
import { alternatives } from '../../../../text/wording';
import type { Attribute } from '../../model/code';
import { integerBitsOf, type FunctionType, type Type } from '../../model/types';
import { unsizedIn } from '../../semantics/sizes';
import { attributes, type AttributeFacts, type Place, type TypeClass } from '../../vocabulary/attributes';
import { allBut, since, until } from '../../vocabulary/releases';
import { quoted, type Report } from '../report';
import { bitsOf } from '../types/classes';
import { reportUnsized } from '../types/sizes';
import { checkTargetTypeUse } from '../types/target-types';
import { conflictsAmong, VALUE_CONFLICTS } from './conflicts';
import { checkPlacement } from './placement';

/** A function's header or a call, as far as the attributes of its values go. */
export interface Signed {
  readonly type: FunctionType;
  readonly returnAttributes: readonly Attribute[];
  /** Of a call, the variadic arguments too. */
  readonly values: readonly { readonly type: Type; readonly attributes: readonly Attribute[] }[];
  readonly isCall: boolean;
  readonly callee: 'intrinsic' | 'asm' | 'other';
}

const CLASS_NAMES: Readonly<Partial<Record<TypeClass, string>>> = {
  integer: 'an integer',
  float: 'a floating-point value',
  pointer: 'a pointer',
};

const ON_ONE_PARAMETER = new Set(['nest', 'returned', 'sret', 'swiftself', 'swiftasync', 'swifterror']);
const JUDGED_WHEN_VARIADIC = new Set(['nest', 'returned', 'sret', 'inalloca']);
const NEED_A_SIZE = new Set(['byval', 'byref', 'inalloca', 'preallocated']);

function classOf(type: Type): TypeClass | undefined {
  const { kind } = type.kind === 'vector' ? type.element : type;
  if (kind === 'integer' || kind === 'float' || kind === 'pointer') return type.kind === 'vector' ? `${kind}s` : kind;
  if (kind === 'array' || kind === 'struct' || kind === 'named') return 'aggregate';
  return kind === 'void' ? kind : undefined;
}

function misfitMessage({ name }: Attribute, { misfits }: AttributeFacts, type: Type): string {
  const fitting = Object.entries(CLASS_NAMES).filter(([kind]) => !misfits[kind as TypeClass]);
  const wanted = type.kind === 'void' ? 'a value' : alternatives(fitting.map(([, noun]) => noun));
  return `'${name}' applies to ${wanted}, not to ${quoted(type.text)}`;
}

const leastBytesOf = (type: Type): number =>
  type.kind === 'array' ? Number(type.length) * leastBytesOf(type.element) : bitsOf(type) / 8;

function checkTypeArgument(attribute: Attribute, argument: Type, type: Type, report: Report): void {
  const { name } = attribute;
  const bits = integerBitsOf(type);
  if (name === 'range' && bits && argument.kind === 'integer' && argument.bits !== bits)
    report.add({
      at: attribute,
      message: `This range is of ${quoted(argument.text)}, but the value is ${quoted(type.text)}`,
    });
  if (argument.kind === 'void') report.add({ at: attribute, message: `'${name}' cannot name 'void'` });
  const unsized = NEED_A_SIZE.has(name) && unsizedIn(argument, report.scope);
  if (unsized) reportUnsized(unsized, argument, attribute, `use '${name}' with`, report);
  if (NEED_A_SIZE.has(name) && leastBytesOf(argument) >= 2 ** 32)
    report.add({ at: attribute, message: `'${name}' is for less than 4 GiB`, rejectedBy: since(19) });
  if (name === 'byval') checkTargetTypeUse(argument, 'stack', attribute, report);
  const pointee = type.kind === 'pointer' && name !== 'range' && type.pointee;
  const rejectedBy = pointee && report.conflict(pointee, argument) & report.typedPointerReleases & until(15);
  if (!rejectedBy) return;
  const message = `'${name}' names ${quoted(argument.text)}, but the pointer is to ${quoted(pointee.text)}`;
  report.add({ at: attribute, message, rejectedBy });
}

function checkValue(list: readonly Attribute[], place: Place, type: Type, report: Report): void {
  checkPlacement(list, place, report);
  const typeClass = classOf(type);
  for (const attribute of list) {
    const facts = attributes().get(attribute.name);
    if (!facts || !report.judgesBy(facts.places[place])) continue;
    const misfit = typeClass && facts.misfits[typeClass];
    if (misfit) {
      const rejectedBy = misfit | allBut(facts.places[place]);
      report.add({ at: attribute, message: misfitMessage(attribute, facts, type), rejectedBy });
    } else if (attribute.type) {
      checkTypeArgument(attribute, attribute.type, type, report);
    }
  }
  if (list.length > 1) for (const fault of conflictsAmong(list, list, VALUE_CONFLICTS)) report.add(fault);
}

/** Only a change of pointee, or of the lanes of a vector, loses nothing. */
const mayBeReturnedAs = (a: Type, b: Type): boolean =>
  a.key === b.key ||
  (b.kind !== 'void' && [a, b].some(({ kind }) => ['unknown', 'vector', 'x86_mmx', 'x86_amx'].includes(kind)));

/** Why an attribute cannot be on the parameter with this index. */
function roleComplaint(name: string, index: number, { type, values, isCall, callee }: Signed): string | false {
  switch (name) {
    case 'sret':
      if (index >= type.parameters.length) return callee !== 'intrinsic' && "A variadic argument cannot be 'sret'";
      if (index > 1) return "'sret' belongs on the first or second parameter";
      return (
        !isCall &&
        type.returns.kind !== 'void' &&
        `A function with 'sret' returns void, not ${quoted(type.returns.text)}`
      );
    case 'returned':
      return (
        !mayBeReturnedAs(values[index].type, type.returns) &&
        `'returned' is on ${quoted(values[index].type.text)}, but the function returns ${quoted(type.returns.text)}`
      );
    case 'inalloca':
      return (
        index < (index < type.parameters.length ? type.parameters : values).length - 1 &&
        "'inalloca' belongs on the last parameter"
      );
    case 'immarg':
      return callee !== 'intrinsic' && "'immarg' is only for intrinsics";
    case 'elementtype':
      return callee === 'other' && "'elementtype' is only for calls of intrinsics and inline assembly";
    default:
      return false;
  }
}

export function checkValues(signed: Signed, report: Report): void {
  if (signed.returnAttributes.length) checkValue(signed.returnAttributes, 'result', signed.type.returns, report);
  let owners: Map<string, number> | undefined;
  signed.values.forEach(({ type, attributes: list }, index) => {
    if (list.length) checkValue(list, 'parameter', type, report);
    const isVariadic = index >= signed.type.parameters.length;
    for (const attribute of list) {
      const { name } = attribute;
      if (isVariadic && !JUDGED_WHEN_VARIADIC.has(name)) continue;
      const isTaken = (owners?.get(name) ?? index) !== index;
      if (ON_ONE_PARAMETER.has(name)) (owners ??= new Map()).set(name, index);
      const message = isTaken ? `Only one parameter can be '${name}'` : roleComplaint(name, index, signed);
      if (message) report.add({ at: attribute, message });
    }
  });
}
