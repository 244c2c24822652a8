/** Attributes, sorted by how the prover treats them. One that is listed nowhere must be the same on both sides. */
import { wordSet } from '../../../text/word-lists';
import type { Attribute, Instruction } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { sameType } from '../model/types';
import type { Scope } from '../module/module';

/** They change how code is made, and never what it does. */
export const HINTS = wordSet(
  'alwaysinline builtin ccc cold hot inlinehint minsize nobuiltin noduplicate noimplicitfloat noinline nomerge ' +
    'nonlazybind noprofile noredzone optdebug optnone optsize skipprofile ssp sspreq sspstrong uwtable immarg ' +
    '"frame-pointer" "min-legal-vector-width" "no-trapping-math" "stack-protector-buffer-size" "tune-cpu"',
);

/** What holds of a value, or else it is poison or the behaviour is undefined. */
export const GUARANTEES = wordSet('noundef nonnull align dereferenceable dereferenceable_or_null range nofpclass');

/** Of a function, or of a pointer. */
export const ACCESS_LIMITS = wordSet(
  'memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly',
);
export const CAPTURE_LIMITS = wordSet('nocapture captures');

/** What a function may promise about its course, and is held to. */
export const COURSE_PROMISES = wordSet('nounwind willreturn noreturn nofree');

/** Only a call, or a loop that does not end, can break these. */
export const CALL_PROMISES = wordSet('mustprogress norecurse nosync nocallback');

/** Promises about a pointer that are not modelled. The target may drop one, and not add one. */
export const POINTER_PROMISES = wordSet('noalias nofree writable initializes dead_on_unwind dead_on_return');

/** They change what the function, or a call, does in ways that are not modelled. */
export const UNMODELLED = wordSet(
  'byval inalloca preallocated swifterror returns_twice naked presplitcoroutine "coroutine.presplit" strictfp',
);

export const has = (attributes: readonly Attribute[], wanted: string): boolean =>
  attributes.some(({ name }) => name === wanted);

export const spelt = ({ syntax }: Attribute): string =>
  syntax.text.replace(/\s+/g, ' ').replace(/ ?([(),:=]) ?/g, '$1');

/** Those that are none of the `kinds`, in an order that does not depend on the text's. */
export const othersAmong = (attributes: readonly Attribute[], ...kinds: ReadonlySet<string>[]): string[] =>
  [...new Set(attributes.filter(({ name }) => !kinds.some((kind) => kind.has(name))).map(spelt))].sort();

export type Access = 'read' | 'write';
/** What the pointer arguments point into, what no code of the module can reach, and the rest. */
export type Region = 'argmem' | 'inaccessiblemem' | 'other';

export const ACCESSES: readonly Access[] = ['read', 'write'];
export const REGIONS: readonly Region[] = ['argmem', 'inaccessiblemem', 'other'];

function permits(attribute: Attribute, access: Access, region: Region): boolean {
  const { name } = attribute;
  if (name === 'readnone' || name === 'readonly' || name === 'writeonly') return name === `${access}only`;
  if (name !== 'memory') return name.includes(region);
  const entries = spelt(attribute)
    .slice('memory('.length, -1)
    .split(',')
    .map((entry) => entry.split(':').reverse());
  const own = entries.find(([, named]) => named === region) ?? entries.find(([, named]) => !named);
  // Regions that have no model of their own, such as `errnomem`, count with the rest.
  const parts = entries.filter(([, named]) => named && region !== 'argmem' && !REGIONS.includes(named as Region));
  return [own, ...parts].some((entry) => entry?.[0].includes(access));
}

export const allows = (attributes: readonly Attribute[], access: Access, region: Region = 'argmem'): boolean =>
  attributes.every((each) => !ACCESS_LIMITS.has(each.name) || permits(each, access, region));

export const allowsAny = (attributes: readonly Attribute[], access: Access): boolean =>
  REGIONS.some((region) => allows(attributes, access, region));

/** A `memory(…)` that `allows` reads as wider than it is. */
export const namesOtherRegions = (attribute: Attribute): boolean =>
  attribute.name === 'memory' && /[(,](?!argmem:|inaccessiblemem:)\w+:/.test(spelt(attribute));

/** Those of them that are new. */
export const narrowedIn = (attributes: readonly Attribute[], before: readonly Attribute[]): string[] =>
  attributes
    .filter(namesOtherRegions)
    .map(spelt)
    .filter((text) => !before.map(spelt).includes(text));

export const isNeverCaptured = (attributes: readonly Attribute[]): boolean =>
  attributes.some((each) => each.name === 'nocapture' || spelt(each) === 'captures(none)');

/** The declaration of the function that is called by name, and with its own type. */
export function calleeOf({ call, callee }: Instruction, scope: Scope): FunctionHeader | undefined {
  const header = callee ? scope.global(callee) : undefined;
  return header?.kind === 'function' && sameType(header.valueType, call!.type) ? header : undefined;
}

/** Those of the call and those of its callee. */
export const attributesOfCall = (instruction: Instruction, scope: Scope): readonly Attribute[] =>
  scope.expand([...instruction.call!.attributes, ...(calleeOf(instruction, scope)?.attributes ?? [])]);
