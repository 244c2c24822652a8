import { scalarOf, type Type } from '../../model/types';
import type { TypeClass } from '../report';

const ofKind = (name: string, ...kinds: Type['kind'][]): TypeClass => ({
  name,
  has: ({ kind }) => kinds.includes(kind),
});

const orVector = ({ name, has }: TypeClass): TypeClass => ({
  name: `${name} or a vector of them`,
  has: (type) => has(scalarOf(type)),
});

export const INTEGER = ofKind('an integer', 'integer');
export const FLOAT = ofKind('a floating-point number', 'float');
export const POINTER = ofKind('a pointer', 'pointer');
export const VECTOR = ofKind('a vector', 'vector');
export const ARRAY = ofKind('an array', 'array');
export const AGGREGATE = ofKind('a struct or an array', 'struct', 'named', 'array');
export const INTEGER_OR_POINTER = ofKind('an integer or a pointer', 'integer', 'byte', 'pointer');
export const SCALAR = ofKind('an integer, a floating-point number or a pointer', 'integer', 'byte', 'float', 'pointer');

export const INTEGERS = orVector(INTEGER);
export const FLOATS = orVector(FLOAT);
export const POINTERS = orVector(POINTER);
export const COMPARABLE: TypeClass = { ...orVector(INTEGER_OR_POINTER), name: 'integers or pointers' };

export const BOOLEAN: TypeClass = { name: "'i1'", has: ({ key }) => key === 'i1' };
export const BOOLEANS = orVector(BOOLEAN);

/** Both are scalars, or vectors with the same number of lanes. */
export const haveSameLanes = (a: Type, b: Type): boolean =>
  a.kind === 'vector' && b.kind === 'vector'
    ? a.length === b.length && a.isScalable === b.isScalable
    : a.kind !== 'vector' && b.kind !== 'vector';

/** 0 for pointers, whose size rests on the data layout, and for types that are not a row of bits. */
export function bitsOf(type: Type): number {
  if (type.kind === 'vector') return type.length * bitsOf(type.element);
  if (type.kind === 'x86_mmx') return 64;
  if (type.kind === 'x86_amx') return 8192;
  return 'bits' in type ? type.bits : 0;
}
