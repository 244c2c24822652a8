interface Named {
  /** As LLVM would print it, with typed pointers where the file has them. */
  readonly text: string;
  /** As `text`, but with every pointer opaque. Types with one key are the same type from LLVM 17 on. */
  readonly key: string;
}

export interface IntegerType extends Named {
  readonly kind: 'integer' | 'byte';
  readonly bits: number;
}
export interface FloatType extends Named {
  readonly kind: 'float';
  readonly bits: number;
}
export interface PointerType extends Named {
  readonly kind: 'pointer';
  readonly addressSpace: number;
  /** Absent for `ptr`. */
  readonly pointee: Type | undefined;
}
export interface VectorType extends Named {
  readonly kind: 'vector';
  /** The least number of lanes, if scalable. */
  readonly length: number;
  readonly isScalable: boolean;
  readonly element: Type;
}
export interface ArrayType extends Named {
  readonly kind: 'array';
  readonly length: bigint;
  readonly element: Type;
}
export interface StructType extends Named {
  readonly kind: 'struct';
  readonly isPacked: boolean;
  readonly fields: readonly Type[];
}
/** A struct with a name, which is its `key`. `Scope.structOf` gives the body. Names for other types never show. */
export interface NamedType extends Named {
  readonly kind: 'named';
}
export interface FunctionType extends Named {
  readonly kind: 'function';
  readonly returns: Type;
  readonly parameters: readonly Type[];
  readonly isVariadic: boolean;
}
export interface TargetType extends Named {
  readonly kind: 'target';
  readonly name: string;
  readonly parameters: readonly (Type | bigint)[];
}
/** `unknown` is the type of what an error hides. Nothing should be reported about it. */
export interface PlainType extends Named {
  readonly kind: 'void' | 'label' | 'metadata' | 'token' | 'x86_mmx' | 'x86_amx' | 'unknown';
}

export type Type =
  | IntegerType
  | FloatType
  | PointerType
  | VectorType
  | ArrayType
  | StructType
  | NamedType
  | FunctionType
  | TargetType
  | PlainType;

const plain = (kind: PlainType['kind']): PlainType => ({ kind, text: kind, key: kind });
const float = (name: string, bits: number): FloatType => ({ kind: 'float', text: name, key: name, bits });

export const VOID = plain('void');
export const LABEL = plain('label');
export const METADATA = plain('metadata');
export const TOKEN = plain('token');
export const UNKNOWN = plain('unknown');
export const PTR: PointerType = { kind: 'pointer', text: 'ptr', key: 'ptr', addressSpace: 0, pointee: undefined };

/** The types that one keyword names. */
export const KEYWORD_TYPES: ReadonlyMap<string, Type> = new Map(
  [
    ...[VOID, LABEL, METADATA, TOKEN, plain('x86_mmx'), plain('x86_amx')],
    ...[float('half', 16), float('bfloat', 16), float('float', 32), float('double', 64)],
    ...[float('x86_fp80', 80), float('fp128', 128), float('ppc_fp128', 128)],
  ].map((type) => [type.text, type]),
);

const sized = (kind: IntegerType['kind'], bits: number): IntegerType => {
  const text = kind[0] + bits;
  return { kind, text, key: text, bits };
};
const COMMON_INTEGERS = Array.from({ length: 129 }, (_, bits) => sized('integer', bits));

export const integerType = (bits: number): IntegerType => COMMON_INTEGERS[bits] ?? sized('integer', bits);
export const byteType = (bits: number): IntegerType => sized('byte', bits);

/** Spells a type made of others once, or twice if a typed pointer is among them. */
function spelt(parts: readonly Type[], spell: (names: string[]) => string): Named {
  const text = spell(parts.map((part) => part.text));
  return { text, key: parts.every((part) => part.key === part.text) ? text : spell(parts.map((part) => part.key)) };
}

export function pointerType(addressSpace: number, pointee?: Type): PointerType {
  if (!addressSpace && !pointee) return PTR;
  const space = addressSpace ? ` addrspace(${addressSpace})` : '';
  const key = `ptr${space}`;
  return { kind: 'pointer', text: pointee ? `${pointee.text}${space}*` : key, key, addressSpace, pointee };
}

export function vectorType(length: number, element: Type, isScalable: boolean = false): VectorType {
  const { text, key } = spelt([element], ([name]) => `<${isScalable ? 'vscale x ' : ''}${length} x ${name}>`);
  return { kind: 'vector', text, key, length, isScalable, element };
}

export function arrayType(length: bigint, element: Type): ArrayType {
  const { text, key } = spelt([element], ([name]) => `[${length} x ${name}]`);
  return { kind: 'array', text, key, length, element };
}

export function structType(fields: readonly Type[], isPacked: boolean = false): StructType {
  const { text, key } = spelt(fields, (names) => {
    const body = names.length ? `{ ${names.join(', ')} }` : '{}';
    return isPacked ? `<${body}>` : body;
  });
  return { kind: 'struct', text, key, isPacked, fields };
}

export const namedType = (name: string): NamedType => ({ kind: 'named', text: name, key: name });

export function functionType(returns: Type, parameters: readonly Type[], isVariadic: boolean): FunctionType {
  const { text, key } = spelt(
    [returns, ...parameters],
    ([result, ...names]) => `${result} (${(isVariadic ? [...names, '...'] : names).join(', ')})`,
  );
  return { kind: 'function', text, key, returns, parameters, isVariadic };
}

export function targetType(name: string, parameters: readonly (Type | bigint)[]): TargetType {
  const spell = (form: keyof Named): string =>
    `target(${[`"${name}"`, ...parameters.map((part) => (typeof part === 'bigint' ? part : part[form]))].join(', ')})`;
  return { kind: 'target', text: spell('text'), key: spell('key'), name, parameters };
}

export const sameType = (a: Type, b: Type): boolean => a.key === b.key;

export const isScalable = (type: Type): boolean => type.kind === 'vector' && type.isScalable;

/** A vector's element; any other type itself. */
export const scalarOf = (type: Type): Type => (type.kind === 'vector' ? type.element : type);

/** `scalar`, or a vector of it with the lanes of `shape`. */
export const shapedLike = (shape: Type, scalar: Type): Type =>
  shape.kind === 'vector' ? vectorType(shape.length, scalar, shape.isScalable) : scalar;

/** The width of an integer, or of a vector's integer lanes. */
export function integerBitsOf(type: Type): number | undefined {
  const scalar = scalarOf(type);
  return scalar.kind === 'integer' ? scalar.bits : undefined;
}
