export interface ScalarType {
  readonly bits: number;
  readonly reading: 'signed' | 'unsigned' | 'float';
}

/** By the JIT's names, in which `byte` is signed. */
const SCALARS = new Map<string | undefined, ScalarType>([
  ['bool', { bits: 8, reading: 'unsigned' }],
  ['byte', { bits: 8, reading: 'signed' }],
  ['ubyte', { bits: 8, reading: 'unsigned' }],
  ['short', { bits: 16, reading: 'signed' }],
  ['ushort', { bits: 16, reading: 'unsigned' }],
  ['char', { bits: 16, reading: 'unsigned' }],
  ['int', { bits: 32, reading: 'signed' }],
  ['uint', { bits: 32, reading: 'unsigned' }],
  ['long', { bits: 64, reading: 'signed' }],
  ['ulong', { bits: 64, reading: 'unsigned' }],
  ['float', { bits: 32, reading: 'float' }],
  ['double', { bits: 64, reading: 'float' }],
]);

/** Values of a smaller type are widened to this. */
export const INT_BITS = 32;

export const scalarType = (name: string | undefined): ScalarType | undefined => SCALARS.get(name);

export function integerType(name: string | undefined): ScalarType | undefined {
  const type = scalarType(name);
  return type?.reading === 'float' ? undefined : type;
}

/** 16 for `simd16`. */
export const vectorBytes = (name: string | undefined): number | undefined =>
  (name?.startsWith('simd') && Number(name.slice('simd'.length))) || undefined;
