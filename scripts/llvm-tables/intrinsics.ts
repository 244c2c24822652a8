/** Writes the name and signature of every intrinsic of every release, in the notation of `intrinsics/type-pattern.ts`. */
import { readFileSync } from 'node:fs';
import { EVERY_RELEASE } from '../../server/src/dialects/llvm/vocabulary/releases';
import { groupedLines, readTableGen, releasesByItem, spellReleases, writeTable, type Records } from './installs';

const GENX_HEADER = '/usr/include/llvm-14/llvm/GenXIntrinsics/GenXIntrinsicDescription.gen';

interface Reference {
  readonly def: string;
}

/** The fields that are read, of intrinsics, their types and their properties. */
interface Fields {
  readonly '!superclasses': string[];
  readonly LLVMName: string;
  readonly TargetPrefix: string;
  readonly RetTypes: Reference[];
  readonly ParamTypes: Reference[];
  readonly IntrProperties: Reference[];
  readonly ArgNo: number;
  readonly VT: Reference;
  readonly Number: number;
  /** Until release 16. */
  readonly ElTy?: Reference;
  readonly AddrSpace?: number;
  /** From release 17: the type's encoding, which alone keeps some template arguments. */
  readonly Sig: number[];
}

const VALUE_TYPES: Readonly<Record<string, string>> = {
  Any: 'any',
  iAny: 'anyint',
  fAny: 'anyfloat',
  vAny: 'anyvector',
  pAny: 'anyptr',
  iPTRAny: 'anyptr',
  isVoid: '...',
  OtherVT: '{}',
  MetadataVT: 'metadata',
  externref: 'p10',
  funcref: 'p20',
  // LLVM has no encoding for this type, and checks nothing.
  exnref: 'unchecked',
};

const DERIVED_TYPES: Readonly<Record<string, string>> = {
  LLVMMatchType: 'same',
  LLVMExtendedType: 'wider',
  LLVMTruncatedType: 'narrower',
  LLVMVectorElementType: 'element',
  LLVMVectorOfBitcastsToInt: 'bits',
  LLVMVectorOfAnyPointersToElt: 'anypointers',
  LLVMPointerToElt: 'elementpointer',
  LLVMAnyPointerToElt: 'anyelementpointer',
};

/** The element of `LLVMScalarOrSameVectorWidth`, by the first number of its encoding, if it is a plain scalar. */
function laneType(records: Records<Fields>, code: number): string {
  const encoding = records['!instanceof'].IIT_Base.find((name) => records[name].Number === code);
  return encoding?.match(/^IIT_((?:I|F|BF)\d+)$/)?.[1].toLowerCase() ?? 'unchecked';
}

function spellType(records: Records<Fields>, { def }: Reference): string {
  const type = records[def];
  const kind = type['!superclasses'].at(-1) ?? '';
  switch (kind) {
    case 'LLVMType':
    case 'LLVMAnyType':
    case 'LLVMAnyPointerType':
      return VALUE_TYPES[type.VT.def] ?? type.VT.def;
    case 'LLVMPointerType':
    case 'LLVMQualPointerType':
      return type.ElTy ? `p${type.AddrSpace}${spellType(records, type.ElTy)}` : `p${type.Sig[1] ?? 0}`;
    case 'LLVMScalarOrSameVectorWidth':
      return `lanes:${type.Number}:${type.ElTy?.def.replace('OtherVT', 'unchecked') ?? laneType(records, type.Sig[2])}`;
    case 'LLVMHalfElementsVectorType':
      return `part:${type.Number}:2`;
    case 'LLVMOneNthElementsVectorType':
      return `part:${type.Number}:${type.Sig[2]}`;
    case 'LLVMSubdivide2VectorType':
      return `split:${type.Number}:2`;
    case 'LLVMSubdivide4VectorType':
      return `split:${type.Number}:4`;
  }
  if (!(kind in DERIVED_TYPES)) throw new Error(`Unknown kind of intrinsic type: ${kind}`);
  return `${DERIVED_TYPES[kind]}:${type.Number}`;
}

function spellSignature(records: Records<Fields>, intrinsic: Fields): string {
  const properties = intrinsic.IntrProperties.map(({ def }) => records[def]);
  const immediates = properties.filter((it) => it['!superclasses'].includes('ImmArg')).map((it) => it.ArgNo - 1);
  const results = intrinsic.RetTypes.filter(({ def }) => def !== 'llvm_void_ty').map((it) => spellType(records, it));
  const parameters = intrinsic.ParamTypes.map(
    (it, at) => spellType(records, it) + (immediates.includes(at) ? '!' : ''),
  );
  return `${results.join(' ')}|${parameters.join(' ')}`;
}

function* intrinsicsOf(release: number): Iterable<string> {
  const records = readTableGen<Fields>(release, 'IR/Intrinsics.td');
  const defs = records['!instanceof'].Intrinsic;
  const families = new Set(defs.map((def) => records[def].TargetPrefix));
  for (const def of defs) {
    const [, ...parts] = (records[def].LLVMName || def.replaceAll('_', '.')).split('.');
    // A few definitions forget their own `TargetPrefix`, so the name decides.
    const family = families.has(parts[0]) ? parts.shift() : 'generic';
    yield [family, parts.join('.'), spellSignature(records, records[def])].join('\t');
  }
}

function genxLines(): string {
  const names = [...readFileSync(GENX_HEADER, 'utf8').matchAll(/MANGLE\("llvm\.genx\.([^"]+)"\)/g)].map(([, it]) => it);
  const real = names.filter((name) => !/^(aaaabegin|zzzzend)$/.test(name));
  return groupedLines(real.map((name) => [`${spellReleases(EVERY_RELEASE)}|?|?`, name]));
}

const rows = [...releasesByItem(intrinsicsOf)].map(([item, releases]) => {
  const [family, name, signature] = item.split('\t');
  return { family, name, key: `${spellReleases(releases)}|${signature}` };
});
const families = [...new Set(rows.map(({ family }) => family))].sort();
const linesOf = (family: string): string =>
  groupedLines(rows.filter((row) => row.family === family).map(({ key, name }) => [key, name]));
const entries = [...families.map((family) => [family, linesOf(family)]), ['genx', genxLines()]];

writeTable(
  'intrinsics/table.generated.ts',
  'intrinsics.ts',
  `/** For each family, lines of \`releases|results|parameters|names\`. */
export const INTRINSIC_TABLE: Readonly<Record<string, string>> = {
${entries.map(([family, lines]) => `${family}: \`${lines}\`,`).join('\n')}
};`,
);
