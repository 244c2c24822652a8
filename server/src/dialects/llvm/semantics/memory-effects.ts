// What calls do to the memory that they are handed.
import type { Attribute, Instruction, Value } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { findNamed } from '../model/values';
import { moduleFact } from '../module/facts';
import type { LlvmFunction, Scope } from '../module/module';
import { effectsOf } from './effects';
import type { Meaning } from './meaning';

/** An intrinsic that changes the bytes at `address`, and does nothing else. */
export type BulkWrite = { readonly address: Value } & (
  | { readonly kind: 'fill'; readonly length: Value; readonly byte: Value }
  | { readonly kind: 'copy'; readonly length: Value; readonly source: Value }
  /** A lifetime marker, after which the whole object is as if it had never been written. */
  | { readonly kind: 'reset' }
);

const BULK_INTRINSIC = /^mem(set|cpy|move)\.(?:inline\.)?p\d/;
const LIFETIME_MARKER = /^lifetime\.(?:start|end)(?:$|\.p\d)/;

export function bulkWriteOf(meaning: Meaning): BulkWrite | undefined {
  if (meaning.kind !== 'intrinsic' || meaning.hasBundles) return undefined;
  const values = meaning.arguments.map(({ value }) => value);
  if (LIFETIME_MARKER.test(meaning.name))
    return values.length ? { kind: 'reset', address: values[values.length - 1] } : undefined;
  const operation = BULK_INTRINSIC.exec(meaning.name)?.[1];
  if (!operation || values.length !== 4) return undefined;
  const [address, from, length, isVolatile] = values;
  if (isVolatile.kind !== 'integer' || isVolatile.value) return undefined;
  return operation === 'set'
    ? { kind: 'fill', address, length, byte: from }
    : { kind: 'copy', address, length, source: from };
}

/** These must stay where they are, but change no byte. */
const MARKER_INTRINSIC = /^(?:dbg\.|expect\.|assume$|is\.constant\.|experimental\.noalias\.scope\.decl$)/;

export const isMarker = (meaning: Meaning): boolean =>
  meaning.kind === 'intrinsic' && MARKER_INTRINSIC.test(meaning.name);

/** What a callee may do with a pointer, besides reading through it. */
export interface Loan {
  readonly mayWrite: boolean;
  /** It may hold on to the pointer, so that later code can write through it. */
  readonly mayKeep: boolean;
}

const NEVER_KEPT = /^(?:nocapture|captures\s*\((?![^]*\bprovenance))/;
const LEAVES_UNDEFINED = ['inalloca', 'preallocated', 'dead_on_return', 'dead_on_unwind'];

/** `callee` is the declaration of the function that is called, if the call has its type. */
export function loanOf(call: Instruction, argument: number, callee: FunctionHeader | undefined, scope: Scope): Loan {
  const attributes: Attribute[] = [
    ...call.call!.arguments[argument].attributes,
    ...(callee?.parameters.at(argument)?.attributes ?? []),
  ];
  const has = (name: string): boolean => !!findNamed(attributes, name);
  if (has('byval')) return { mayWrite: false, mayKeep: false };
  const mayKeep = has('returned') || !attributes.some(({ syntax }) => NEVER_KEPT.test(syntax.text));
  const onlyReads = has('readonly') || has('readnone') || !effectsOf(call, scope).writesMemory;
  return { mayWrite: !onlyReads || LEAVES_UNDEFINED.some(has), mayKeep };
}

const RETURNS_TWICE = 'returns_twice';
/** Older compilers, and logs without attribute groups, leave the attribute out. */
const KNOWN_TO_RETURN_TWICE =
  /^@(?:_*(?:sig|q)?setjmp(?:3|ex)?|_*(?:savectx|vfork|getcontext)|llvm\.eh\.sjlj\.setjmp)$/;

const namesTheAttribute = moduleFact(({ units }) => units.some(({ text }) => text.includes(RETURNS_TWICE)));

/** After the second return of a call like `setjmp`, memory holds what any later code may have left there. */
export function callsWhatReturnsTwice({ scope, chunk, instructions }: LlvmFunction): boolean {
  for (const name of scope.unit.outline.mentions.keys()) if (KNOWN_TO_RETURN_TWICE.test(name)) return true;
  if (!scope.watch(namesTheAttribute) && !chunk.text.includes(RETURNS_TWICE)) return false;
  return instructions.some(({ call }) => {
    if (!call) return false;
    const callee = call.callee.kind === 'global' ? scope.global(call.callee.name) : undefined;
    return findNamed(scope.expand([...call.attributes, ...(callee?.attributes ?? [])]), RETURNS_TWICE);
  });
}
