/** What a release calls an intrinsic, and which parameters it gives it. */
import { mismatchOf } from '../../intrinsics/signature';
import { familyOf, findIntrinsic, intrinsicsOf, type Signature } from '../../intrinsics/table';
import { hasOnlyTypeSuffixes, isOverloaded, mangle } from '../../intrinsics/type-pattern';
import type { StructOf } from '../../model/result-type';
import { functionType, integerType, type FunctionType, type Type } from '../../model/types';
import { bareName, spellName } from '../../syntax/names';
import { firstOf, includes } from '../../vocabulary/releases';

/** The names that intrinsics had before their present ones. */
const EARLIER_NAMES: ReadonlyMap<string, string> = new Map([
  ['llvm.get.rounding', 'llvm.flt.rounds'],
  ...'stepvector vector.reverse vector.splice vector.interleave2 vector.deinterleave2 vector.partial.reduce.add'
    .split(' ')
    .map((name) => [`llvm.${name}`, `llvm.experimental.${name}`] as const),
]);

/** A parameter that only earlier releases have. */
export interface LostParameter {
  readonly index: number;
  readonly type: Type;
  /** The size of the whole object, or the alignment that is now an attribute of the pointer before it. */
  readonly holds: 'size' | 'alignment';
}

const SIZE: LostParameter = { index: 0, type: integerType(64), holds: 'size' };
const alignmentAt = (index: number): LostParameter => ({ index, type: integerType(32), holds: 'alignment' });

const LOST_PARAMETERS: ReadonlyMap<string, LostParameter> = new Map([
  ['llvm.lifetime.start', SIZE],
  ['llvm.lifetime.end', SIZE],
  ['llvm.masked.load', alignmentAt(1)],
  ['llvm.masked.gather', alignmentAt(1)],
  ['llvm.masked.store', alignmentAt(2)],
  ['llvm.masked.scatter', alignmentAt(2)],
]);

export interface Spelling {
  /** With `@`. */
  readonly name: string;
  readonly type: FunctionType;
  readonly regains: LostParameter | undefined;
}

function suffixesOf({ results, parameters }: Signature, type: FunctionType, structOf: StructOf): string[] {
  const given = results.length > 1 ? structOf(type.returns)!.fields : results.map(() => type.returns);
  const patterns = [...results, ...parameters];
  return [...given, ...type.parameters].filter((_, at) => isOverloaded(patterns[at])).map(mangle);
}

/** LLVM tells the names for unnamed structs apart by a count of its own. */
const UNNAMED_STRUCT = /s_\d+s/;

/** Nothing if the release has no such intrinsic of this type. */
export function spellingIn(
  release: number,
  name: string,
  written: FunctionType,
  structOf: StructOf,
): Spelling | undefined {
  const known = findIntrinsic(bareName(name));
  if (!known || !hasOnlyTypeSuffixes(bareName(name), known.name)) return undefined;
  const stem = (release < firstOf(known.releases) && EARLIER_NAMES.get(known.name)) || known.name;
  const { signatures } = intrinsicsOf(familyOf(stem)).get(stem)!;
  const signature = signatures.find(({ releases }) => includes(releases, release));
  if (!signature) return undefined;

  const { returns, parameters, isVariadic } = written;
  const regains = signature.parameters.length > parameters.length ? LOST_PARAMETERS.get(stem) : undefined;
  const type = regains
    ? functionType(returns, parameters.toSpliced(regains.index, 0, regains.type), isVariadic)
    : written;
  if (mismatchOf(signature, type, structOf)) return undefined;
  const mangled = [stem, ...suffixesOf(signature, type, structOf)].join('.');
  return UNNAMED_STRUCT.test(mangled) ? undefined : { name: `@${spellName(mangled)}`, type, regains };
}
