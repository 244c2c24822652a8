import { listed } from '../../../../text/wording';
import type { Attribute } from '../../model/code';
import { rangedBitsOf } from '../../ranges/lanes';
import { attributes, type Place } from '../../vocabulary/attributes';
import { firstOf } from '../../vocabulary/releases';
import { sinceRelease, type Entry } from './entry';
import { FUNCTION_ATTRIBUTES } from './function-attributes';
import { VALUE_ATTRIBUTES } from './value-attributes';

type Table = Readonly<Record<string, string>>;

const lookUp = (table: Table, key: string): string | undefined => (Object.hasOwn(table, key) ? table[key] : undefined);

export function attributeEntry(attribute: Attribute, place: Place): Entry | undefined {
  const { name } = attribute;
  const table = place === 'function' ? FUNCTION_ATTRIBUTES : VALUE_ATTRIBUTES;
  const general = lookUp(table, `${place} ${name}`) ?? lookUp(table, name);
  if (!general) return undefined;
  const releases = attributes().get(name)?.places[place];
  return {
    summary:
      [general, readingOf(attribute)].filter(Boolean).join(' ') + (releases ? sinceRelease(firstOf(releases)) : ''),
    anchor: place === 'function' ? 'function-attributes' : 'parameter-attributes',
  };
}

/** What this attribute's own arguments say, where they are hard to read. Nothing if one of them is unknown. */
function readingOf(attribute: Attribute): string | undefined {
  const written = attribute.syntax.find('AttributeArguments')?.text.slice(1, -1) ?? '';
  switch (attribute.name) {
    case 'range':
      return readRange(attribute);
    case 'memory':
      return readMemory(written);
    case 'captures':
      return readCaptures(written);
    default:
      return undefined;
  }
}

function readRange({ type, integers: [first, end] }: Attribute): string | undefined {
  const bits = type && rangedBitsOf(type);
  if (!bits) return undefined;
  if (!BigInt.asUintN(bits, end - first)) return 'Here no value is allowed.';
  const readings = [BigInt.asUintN, BigInt.asIntN].map((read) => [read(bits, first), read(bits, end - 1n)]);
  const [low, high] = readings.find(([from, to]) => from <= to) ?? [];
  if (low !== undefined) return low === high ? `Here it is ${low}.` : `Here it is ${low} to ${high}.`;
  const [from, to] = [end, first - 1n].map((bound) => BigInt.asUintN(bits, bound));
  return `Here it is anything but ${from === to ? from : `${from} to ${to}`}.`;
}

const ACCESSES: Table = { none: 'not touch', read: 'read', write: 'write', readwrite: 'read and write' };
const LOCATIONS: Table = {
  argmem: 'what its pointer arguments lead to',
  inaccessiblemem: 'memory that this module cannot reach',
  errnomem: 'errno',
  target_mem0: "the target's first state",
  target_mem1: "the target's second state",
};

function readMemory(written: string): string | undefined {
  const clauses: string[] = [];
  let otherwise = 'none';
  for (const item of written.split(',')) {
    const [kind, location] = item
      .split(':')
      .map((word) => word.trim())
      .reverse();
    const [access, place] = [lookUp(ACCESSES, kind), location && lookUp(LOCATIONS, location)];
    if (!access || (location && !place)) return undefined;
    if (place) clauses.push(`may ${access} ${place}`);
    else otherwise = kind;
  }
  const other = clauses.length ? 'other ' : '';
  const rest = otherwise === 'none' ? `touches no ${other}memory` : `may ${ACCESSES[otherwise]} any ${other}memory`;
  return `This one ${listed([...clauses, rest])}. Its own stack slots do not count.`;
}

const COMPONENTS: Table = {
  none: 'nothing',
  address: 'its address',
  address_is_null: 'whether it is null',
  provenance: 'the right to read and write through it',
  read_provenance: 'the right to read through it',
};

function readCaptures(written: string): string | undefined {
  const [kept, returned] = written.split(/\bret\s*:/).map((list) =>
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => lookUp(COMPONENTS, word)),
  );
  if ([...kept, ...(returned ?? [])].includes(undefined)) return undefined;
  const told = (parts: readonly (string | undefined)[]): string => listed(parts as string[]) || COMPONENTS.none;
  return returned
    ? `Here the result may carry ${told(returned)}. In other ways the callee keeps ${kept.length ? 'at most ' : ''}${told(kept)}.`
    : `Here it keeps ${kept[0] === COMPONENTS.none ? '' : 'at most '}${told(kept)}.`;
}
