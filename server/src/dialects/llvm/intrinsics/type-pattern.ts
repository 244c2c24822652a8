/**
 * The types of the intrinsic table. A pattern is one of:
 * - a type as LLVM mangles it, such as `i32`, `v4f32` or `p3`;
 * - an overloaded type, such as `anyint`, which each use chooses;
 * - a type derived from the overloaded type with some number, such as `same:0` or `lanes:0:i1`.
 */
import {
  integerType,
  KEYWORD_TYPES,
  pointerType,
  scalarOf,
  shapedLike,
  structType,
  targetType,
  vectorType,
  type Type,
} from '../model/types';

interface Overload {
  readonly description: string;
  readonly accepts: (type: Type) => boolean;
}

const isPointer = (type: Type): boolean => type.kind === 'pointer';

const OVERLOADS: Readonly<Record<string, Overload>> = {
  any: { description: 'any type', accepts: () => true },
  anyint: { description: 'an integer or a vector of them', accepts: (type) => scalarOf(type).kind === 'integer' },
  anyfloat: { description: 'a float or a vector of them', accepts: (type) => scalarOf(type).kind === 'float' },
  anyvector: { description: 'a vector', accepts: (type) => type.kind === 'vector' },
  anyptr: { description: 'a pointer', accepts: isPointer },
  anyelementpointer: { description: 'a pointer', accepts: isPointer },
  anypointers: {
    description: 'a vector of pointers',
    accepts: (type) => type.kind === 'vector' && isPointer(type.element),
  },
};

/** The keywords of the types whose mangled name differs. */
const KEYWORDS: Readonly<Record<string, string>> = {
  f16: 'half',
  bf16: 'bfloat',
  f32: 'float',
  f64: 'double',
  f80: 'x86_fp80',
  f128: 'fp128',
  ppcf128: 'ppc_fp128',
  x86mmx: 'x86_mmx',
  x86amx: 'x86_amx',
};

/** Each of these adds a suffix to the intrinsic's name. */
export const isOverloaded = (pattern: string): boolean => pattern.startsWith('any');

/** Derived types count only the overloaded types that depend on no other. */
export const isReferable = (pattern: string): boolean => isOverloaded(pattern) && !pattern.includes(':');

function scaled(type: Type, factor: number): Type | undefined {
  if (type.kind === 'integer') return integerType(type.bits * factor);
  return type.kind === 'float' ? KEYWORD_TYPES.get(KEYWORDS[`f${type.bits * factor}`]) : undefined;
}

function derived(kind: string, from: Type, argument: string): Type | undefined {
  const scalar = scalarOf(from);
  const withLanes = (factor: number, element: Type | undefined): Type | undefined =>
    from.kind === 'vector' && element ? vectorType(from.length * factor, element, from.isScalable) : undefined;
  const withElement = (element: Type | undefined): Type | undefined => element && shapedLike(from, element);
  switch (kind) {
    case 'same':
      return from;
    case 'element':
      return scalar;
    case 'wider':
      return withElement(scaled(scalar, 2));
    case 'narrower':
      return withElement(scaled(scalar, 1 / 2));
    case 'bits':
      return withElement('bits' in scalar ? integerType(scalar.bits) : undefined);
    case 'lanes':
      return withElement(typeOf(argument, []));
    case 'part':
      return from.kind === 'vector' && from.length % +argument === 0
        ? vectorType(from.length / +argument, scalar, from.isScalable)
        : undefined;
    case 'split':
      return withLanes(+argument, scaled(scalar, 1 / +argument));
    case 'elementpointer':
      return pointerType(0, scalar);
    default:
      return undefined;
  }
}

/** The one type that a pattern stands for, given the referable overloaded types; nothing when that is not known. */
export function typeOf(pattern: string, overloads: readonly Type[]): Type | undefined {
  const [, space, pointee] = /^p(\d+)(.*)/.exec(pattern) ?? [];
  if (space) return pointerType(Number(space), pointee ? typeOf(pointee, overloads) : undefined);
  const [, scalable, length, element] = /^(nx)?v(\d+)(.+)/.exec(pattern) ?? [];
  const elementType = element && typeOf(element, overloads);
  if (elementType) return vectorType(Number(length), elementType, Boolean(scalable));
  const [kind, from, argument] = pattern.split(':');
  if (from) return overloads[Number(from)] && derived(kind, overloads[Number(from)], argument);
  if (/^i\d+$/.test(pattern)) return integerType(Number(pattern.slice(1)));
  if (pattern === '{}') return structType([]);
  if (pattern === 'aarch64svcount') return targetType('aarch64.svcount', []);
  return KEYWORD_TYPES.get(KEYWORDS[pattern] ?? pattern);
}

/** What a pattern asks for, in words, if `actual` is not that. Pointees are not compared, as they mean nothing from 17 on. */
export function unmetExpectation(pattern: string, actual: Type, overloads: readonly Type[]): string | undefined {
  const [kind] = pattern.split(':');
  if (actual.kind === 'unknown') return undefined;
  if (isOverloaded(kind)) return OVERLOADS[kind].accepts(actual) ? undefined : OVERLOADS[kind].description;
  if (kind === 'elementpointer') return isPointer(actual) ? undefined : 'a pointer';
  // Release 20 replaced the MMX type, and its table kept the name.
  if (kind === 'x86mmx' && actual.key === '<1 x i64>') return undefined;
  const expected = typeOf(pattern, overloads);
  return !expected || expected.key === actual.key || expected.kind === 'unknown' ? undefined : `'${expected.text}'`;
}

const MANGLED_TYPE = /^\.(([ifbpva]|bf|nxv|ppcf)\d|sl?_|f_|t\w|x86|isVoid|Metadata)/;

/** Whether what follows an intrinsic's own name starts like a mangled type, if anything follows. */
export const hasOnlyTypeSuffixes = (mangled: string, name: string): boolean =>
  mangled === name || MANGLED_TYPE.test(mangled.slice(name.length));

/** The suffix that names an overloaded type. */
export function mangle(type: Type): string {
  switch (type.kind) {
    case 'pointer':
      return `p${type.addressSpace}${type.pointee ? mangle(type.pointee) : ''}`;
    case 'vector':
      return `${type.isScalable ? 'nx' : ''}v${type.length}${mangle(type.element)}`;
    case 'array':
      return `a${type.length}${mangle(type.element)}`;
    case 'struct':
      return `sl_${type.fields.map(mangle).join('')}s`;
    case 'named':
      return `s_${type.key.replace(/^%"?|"$/g, '')}s`;
    case 'function':
      return `f_${[type.returns, ...type.parameters].map(mangle).join('')}${type.isVariadic ? 'vararg' : ''}f`;
    case 'target':
      return `t${[type.name, ...type.parameters.map((it) => (typeof it === 'bigint' ? it : mangle(it)))].join('_')}t`;
    case 'void':
      return 'isVoid';
    case 'metadata':
      return 'Metadata';
    default:
      return Object.keys(KEYWORDS).find((word) => KEYWORDS[word] === type.key) ?? type.key;
  }
}
