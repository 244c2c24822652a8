/** The attributes of parameters, arguments and results, held against the types that carry them. */
import { alternatives } from '../../../../text/spelling';
import { integerBitsOf, type FunctionType, type Type } from '../../model/types';
import type { Attribute } from '../../model/values';
import { attributes, type AttributeFacts, type Place, type TypeClass } from '../../vocabulary/attributes';
import { allBut, includes, until } from '../../vocabulary/releases';
import type { Verdicts } from '../verdicts';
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
  return `'${name}' applies to ${wanted}, not to ${type.text}`;
}

function checkTypeArgument(attribute: Attribute, argument: Type, type: Type, verdicts: Verdicts): void {
  const { name } = attribute;
  const { scope } = verdicts;
  const bits = integerBitsOf(type);
  if (name === 'range' && bits && argument.kind === 'integer' && argument.bits !== bits)
    verdicts.reject('attribute', {
      at: attribute,
      message: `This range is of ${argument.text}, but the value is ${type.text}`,
    });
  const definition = argument.kind === 'named' && NEED_A_SIZE.has(name) ? scope.entity(argument.key) : undefined;
  if (definition?.kind === 'type' && !definition.body) {
    const related = scope.relatedTo(argument.key, 'Defined as opaque here');
    verdicts.reject('attribute', {
      at: attribute,
      message: `'${name}' needs a size, but ${argument.text} is opaque`,
      related,
    });
  }
  if (type.kind === 'pointer' && type.pointee && type.pointee.text !== argument.text && name !== 'range') {
    const message = `'${name}' names ${argument.text}, but the pointer is to ${type.pointee.text}`;
    verdicts.reject('attribute', { at: attribute, message, rejectedBy: until(14) });
  }
}

function checkValue(list: readonly Attribute[], place: Place, type: Type, verdicts: Verdicts): void {
  checkPlacement(list, place, verdicts);
  const typeClass = classOf(type);
  for (const attribute of list) {
    const facts = attributes().get(attribute.name);
    if (!facts || !includes(facts.places[place], verdicts.release)) continue;
    const misfit = typeClass && facts.misfits[typeClass];
    if (misfit) {
      const rejectedBy = misfit | allBut(facts.places[place]);
      verdicts.reject('attribute', { at: attribute, message: misfitMessage(attribute, facts, type), rejectedBy });
    } else if (attribute.type) {
      checkTypeArgument(attribute, attribute.type, type, verdicts);
    }
  }
  for (const fault of conflictsAmong(list, list, VALUE_CONFLICTS)) verdicts.reject('attribute', fault);
}

/** Only a change of pointee, or of the lanes of a vector, loses nothing. */
const mayBeReturnedAs = (a: Type, b: Type): boolean =>
  a.key === b.key || [a, b].some(({ kind }) => ['unknown', 'vector', 'x86_mmx', 'x86_amx'].includes(kind));

/** Why an attribute cannot be on the parameter with this index. */
function roleComplaint(name: string, index: number, { type, values, isCall, callee }: Signed): string | false {
  switch (name) {
    case 'sret':
      if (index > 1) return "'sret' belongs on the first or second parameter";
      return !isCall && type.returns.kind !== 'void' && `A function with 'sret' returns void, not ${type.returns.text}`;
    case 'returned':
      return (
        !mayBeReturnedAs(values[index].type, type.returns) &&
        `'returned' is on ${values[index].type.text}, but the function returns ${type.returns.text}`
      );
    case 'inalloca':
      return index < type.parameters.length - 1 && "'inalloca' belongs on the last parameter";
    case 'immarg':
      return callee !== 'intrinsic' && "'immarg' is only for intrinsics";
    case 'elementtype':
      return callee === 'other' && "'elementtype' is only for calls of intrinsics and inline assembly";
    default:
      return false;
  }
}

export function checkValues(signed: Signed, verdicts: Verdicts): void {
  if (signed.returnAttributes.length) checkValue(signed.returnAttributes, 'result', signed.type.returns, verdicts);
  let owners: Map<string, number> | undefined;
  signed.values.forEach(({ type, attributes: list }, index) => {
    if (list.length) checkValue(list, 'parameter', type, verdicts);
    if (index >= signed.type.parameters.length) return;
    for (const attribute of list) {
      const { name } = attribute;
      const isTaken = (owners?.get(name) ?? index) !== index;
      if (ON_ONE_PARAMETER.has(name)) (owners ??= new Map()).set(name, index);
      const message = isTaken ? `Only one parameter can be '${name}'` : roleComplaint(name, index, signed);
      if (message) verdicts.reject('attribute', { at: attribute, message });
    }
  });
}
