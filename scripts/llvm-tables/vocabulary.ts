/** Writes the attributes, calling conventions and debug-info enumerators that each release takes. */
import { includes, type Releases } from '../../server/src/dialects/llvm/vocabulary/releases';
import {
  assembles,
  groupedLines,
  readHeader,
  readTableGen,
  releasesByItem,
  releasesWhere,
  spellReleases,
  writeTable,
} from './installs';

const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, word]) => word);

/** Arguments with which an attribute is well formed. */
const SAMPLE_ARGUMENTS: Readonly<Record<string, string>> = {
  align: ' 4',
  alignstack: '(4)',
  allockind: '("alloc")',
  allocsize: '(0)',
  byref: '(i32*)',
  byval: '(i32*)',
  captures: '(none)',
  dereferenceable: '(4)',
  dereferenceable_or_null: '(4)',
  elementtype: '(i32*)',
  inalloca: '(i32*)',
  initializes: '((0, 4))',
  memory: '(none)',
  nofpclass: '(nan)',
  preallocated: '(i32*)',
  range: '(i32 0, 4)',
  sret: '(i32*)',
  vscale_range: '(1, 2)',
};

const SAMPLE_TYPES: Readonly<Record<string, string>> = {
  integer: 'i32',
  integers: '<2 x i32>',
  float: 'float',
  floats: '<2 x float>',
  pointer: 'i32**',
  pointers: '<2 x i32*>',
  aggregate: '[2 x float]',
  void: 'void',
};

function attributeNames(release: number): string[] {
  const records = readTableGen<{ AttrString: string; '!superclasses': string[] }>(release, 'IR/Attributes.td');
  const keywords = records['!instanceof'].Attr.map((name) => records[name]);
  return keywords.filter((it) => !it['!superclasses'].some((kind) => kind.includes('Str'))).map((it) => it.AttrString);
}

const calling = (declared: string, call: string): string =>
  `declare void ${declared} define void @caller() { call void ${call} ret void }`;

/** A module that is valid whenever the attribute fits the type. Some attributes ask for more than that. */
function moduleWith(name: string, written: string, type: string): string {
  if (type === 'void') return `declare ${written} void @f()`;
  if (name === 'elementtype') return calling(`@llvm.probe(${type})`, `@llvm.probe(${type} ${written} undef)`);
  return `declare ${name === 'returned' ? type : 'void'} @${name === 'immarg' ? 'llvm.probe' : 'f'}(${type} ${written})`;
}

function probeAttribute(name: string): string {
  const written = name + (SAMPLE_ARGUMENTS[name] ?? '');
  const parsedBy = (input: string): Releases => releasesWhere((it) => assembles(it, input, '-disable-verify'));
  const onFunction = parsedBy(calling('@f(i32)', `@f(i32 0) ${written}`)) | parsedBy(`declare void @f(i32) ${written}`);
  const onParameter = parsedBy(`declare void @f(i32* ${written})`);
  const onResult = parsedBy(`declare ${written} i32* @f()`);
  const misfits = Object.entries(SAMPLE_TYPES).flatMap(([kind, type]) => {
    const placed = type === 'void' ? onResult : onParameter;
    const input = moduleWith(name, written, type);
    const refused = releasesWhere((release) => includes(placed, release) && !assembles(release, input));
    return refused ? [`${kind}:${spellReleases(refused)}`] : [];
  });
  return [...[onFunction, onParameter, onResult].map(spellReleases), misfits.join(' ')].join('|');
}

function callingConventions(release: number): string[] {
  const [section] = captures(readHeader(release, 'AsmParser/LLToken.h'), /kw_cc,(.*?)kw_attributes,/gs);
  const takes = (word: string): boolean =>
    [word, `${word}(128)`].some((written) => assembles(release, `declare ${written} void @f()`, '-disable-verify'));
  return captures(section, /kw_(\w+),/g).filter(takes);
}

function enumerators(release: number): string[] {
  const dwarf = readHeader(release, 'BinaryFormat/Dwarf.def');
  const extras = readHeader(release, 'BinaryFormat/Dwarf.h');
  const flags = readHeader(release, 'IR/DebugInfoFlags.def');
  const listed = (group: string): string[] =>
    captures(dwarf, new RegExp(`^HANDLE_DW_${group}\\(\\w+,\\s*(\\w+)`, 'gm')).map((name) => `DW_${group}_${name}`);
  // The first and last flag are markers, which the parser refuses.
  return [
    ...['TAG', 'ATE', 'LANG', 'LNAME', 'CC', 'OP', 'VIRTUALITY', 'APPLE_ENUM_KIND'].flatMap(listed),
    ...captures(extras, /^ {2}(DW_(?:OP_LLVM|MACINFO)_\w+) = 0x/gm),
    ...captures(flags, /^HANDLE_DI_FLAG\(.*,\s*(\w+)\)/gm).map((name) => `DIFlag${name}`),
    ...captures(flags, /^HANDLE_DISP_FLAG\(.*,\s*(\w+)\)/gm).map((name) => `DISPFlag${name}`),
  ].filter((word) => !/Flag(Zero|Largest)$/.test(word));
}

const wordLines = (wordsOf: (release: number) => string[]): string =>
  groupedLines([...releasesByItem(wordsOf)].map(([word, releases]) => [spellReleases(releases), word]));

const attributes = [...releasesByItem(attributeNames).keys()];

writeTable(
  'vocabulary/words.generated.ts',
  'vocabulary.ts',
  `/** Lines of \`on a function|on a parameter|on a result|types that it does not fit|names\`. */
export const ATTRIBUTE_TABLE: string = \`${groupedLines(attributes.map((name) => [probeAttribute(name), name]))}\`;

/** Lines of \`releases|words\`. */
export const CALLING_CONVENTION_TABLE: string = \`${wordLines(callingConventions)}\`;

/** Lines of \`releases|words\`. */
export const ENUMERATOR_TABLE: string = \`${wordLines(enumerators)}\`;`,
);
