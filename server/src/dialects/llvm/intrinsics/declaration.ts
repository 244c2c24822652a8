import {
  functionType,
  integerType,
  KEYWORD_TYPES,
  pointerType,
  PTR,
  scalarOf,
  shapedLike,
  structType,
  vectorType,
  VOID,
  type FunctionType,
  type Type,
} from '../model/types';
import { includes, NEWEST_RELEASE } from '../vocabulary/releases';
import type { Intrinsic, Signature } from './table';
import { isOverloaded, isReferable, mangle, typeOf } from './type-pattern';

/** An intrinsic with its overloaded types chosen. */
export interface Instance {
  /** Mangled, without `@`. */
  readonly name: string;
  readonly type: FunctionType;
  /** The whole `declare` statement. */
  readonly declaration: string;
}

/** The signature in a release, or else the newest one. Releases 14 to 16 spell it with typed pointers. */
export const signatureIn = ({ signatures }: Intrinsic, release: number = NEWEST_RELEASE): Signature | undefined =>
  signatures.find(({ releases }) => includes(releases, release)) ?? signatures.at(-1);

/** `overloads` has one type for each suffix of the name. Gives nothing when they do not settle every type. */
export function instantiate(name: string, signature: Signature, overloads: readonly Type[]): Instance | undefined {
  const patterns = [...signature.results, ...signature.parameters];
  const slots = patterns.filter(isOverloaded);
  if (slots.length !== overloads.length) return undefined;
  const referable = overloads.filter((_, at) => isReferable(slots[at]));
  const unused = [...overloads];
  const types = patterns.map((pattern) => (isOverloaded(pattern) ? unused.shift() : typeOf(pattern, referable)));
  if (!types.every((type) => type !== undefined)) return undefined;

  const results = types.slice(0, signature.results.length);
  const parameters = types.slice(results.length);
  const returns = results.length > 1 ? structType(results) : (results[0] ?? VOID);
  const mangled = [name, ...overloads.map(mangle)].join('.');
  const written = parameters.map(({ text }, at) => (signature.immediates.includes(at) ? `${text} immarg` : text));
  return {
    name: mangled,
    type: functionType(returns, parameters, signature.variadic),
    declaration: `declare ${returns.text} @${mangled}(${[...written, ...(signature.variadic ? ['...'] : [])].join(', ')})`,
  };
}

/** The name, with its suffixes, that an intrinsic of this type should have. For one that gives at most one result. */
export function mangledName(intrinsic: Intrinsic, { returns, parameters }: FunctionType): string | undefined {
  const signature = signatureIn(intrinsic);
  if (!signature) return undefined;
  const overloads = [
    ...signature.results.filter(isOverloaded).map(() => returns),
    ...parameters.filter((_, at) => isOverloaded(signature.parameters[at] ?? '')),
  ];
  return [intrinsic.name, ...overloads.map(mangle)].join('.');
}

/** Overloaded types that suit a signature, as a start for someone who will edit them: `wanted` wherever it fits. */
export function sampleOverloads(signature: Signature, pointer: Type = PTR, wanted: Type = integerType(32)): Type[] {
  const scalar = scalarOf(wanted);
  const vector = wanted.kind === 'vector' ? wanted : vectorType(4, wanted);
  const pointerTo = pointer === PTR ? PTR : pointerType(0, scalar);
  const samples: Record<string, Type> = {
    any: wanted,
    anyint: scalar.kind === 'integer' ? wanted : integerType(32),
    anyfloat: scalar.kind === 'float' ? wanted : KEYWORD_TYPES.get('float')!,
    anyvector: vector,
    anyptr: pointer,
    anyelementpointer: pointerTo,
    anypointers: shapedLike(vector, pointerTo),
  };
  return [...signature.results, ...signature.parameters].filter(isOverloaded).map((it) => samples[it.split(':')[0]]);
}
