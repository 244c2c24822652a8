import { nearestWord } from '../../../text/spelling';
import { words } from '../../../text/word-lists';
import { EVERY_RELEASE, NO_RELEASE, parseReleases, type Releases } from '../vocabulary/releases';
import { INTRINSIC_TABLE } from './table.generated';
import { hasOnlyTypeSuffixes } from './type-pattern';

/** The family of the intrinsics that belong to no back end. The others go by their prefix, such as `nvvm`. */
export const GENERIC = 'generic';

export interface Intrinsic {
  /** With `llvm.`, and without the suffixes that name overloaded types. */
  readonly name: string;
  readonly family: string;
  readonly releases: Releases;
  /** Oldest first. The `genx` family has none. */
  readonly signatures: readonly Signature[];
}

/** Types are in the notation that `type-pattern.ts` reads. */
export interface Signature {
  readonly releases: Releases;
  /** None is `void`, and several are a struct. */
  readonly results: readonly string[];
  readonly parameters: readonly string[];
  /** The parameters that take only constants, by index. */
  readonly immediates: readonly number[];
  readonly variadic: boolean;
  readonly overloaded: boolean;
}

function parseSignature(releases: Releases, results: string, parameterText: string): Signature {
  const parameters = words(parameterText).filter((word) => word !== '...');
  return {
    releases,
    results: words(results),
    parameters: parameters.map((word) => word.replace('!', '')),
    immediates: parameters.flatMap((word, at) => (word.endsWith('!') ? [at] : [])),
    variadic: parameterText.endsWith('...'),
    overloaded: `${results} ${parameterText}`.includes('any'),
  };
}

function parseFamily(family: string): Map<string, Intrinsic> {
  const intrinsics = new Map<string, Intrinsic>();
  const prefix = family === GENERIC ? 'llvm.' : `llvm.${family}.`;
  for (const line of INTRINSIC_TABLE[family].split('\n')) {
    const [releaseText, results, parameters, names] = line.split('|');
    const releases = parseReleases(releaseText);
    const added = results === '?' ? [] : [parseSignature(releases, results, parameters)];
    for (const name of words(names).map((rest) => prefix + rest)) {
      const known = intrinsics.get(name);
      const signatures = [...(known?.signatures ?? []), ...added].sort((a, b) => a.releases - b.releases);
      intrinsics.set(name, { name, family, releases: releases | (known?.releases ?? NO_RELEASE), signatures });
    }
  }
  return intrinsics;
}

const parsed = new Map<string, Map<string, Intrinsic>>();

/** A family's intrinsics by name. Each family is read on first use. */
export function intrinsicsOf(family: string): ReadonlyMap<string, Intrinsic> {
  let intrinsics = parsed.get(family);
  if (!intrinsics) parsed.set(family, (intrinsics = parseFamily(family)));
  return intrinsics;
}

export const intrinsicFamilies = (): string[] => Object.keys(INTRINSIC_TABLE);

/** For a name with its sigil. LLVM relaxes several rules for anything that is named like an intrinsic. */
export const isIntrinsic = (name: string): boolean => name.startsWith('@llvm.') || name.startsWith('@"llvm.');

export function familyOf(name: string): string {
  const prefix = name.split('.', 2)[1];
  return Object.hasOwn(INTRINSIC_TABLE, prefix) ? prefix : GENERIC;
}

/** No intrinsic's own name has more parts, however long its suffixes are. */
const MOST_PARTS = 24;

/** `llvm.a.b`, then `llvm.a`. */
function prefixesOf(name: string): string[] {
  const parts = name.split('.', MOST_PARTS);
  return parts.slice(1).map((_, dropped) => parts.slice(0, parts.length - dropped).join('.'));
}

const takesSuffixes = ({ signatures }: Intrinsic, among: Releases): boolean =>
  !signatures.length || signatures.some(({ overloaded, releases }) => overloaded && releases & among);

/** The intrinsic that a mangled name such as `llvm.abs.v4i32` stands for. As in LLVM, the longest name wins. */
export function findIntrinsic(mangled: string, among: Releases = EVERY_RELEASE): Intrinsic | undefined {
  if (!mangled.startsWith('llvm.')) return undefined;
  const intrinsics = intrinsicsOf(familyOf(mangled));
  for (const name of prefixesOf(mangled)) {
    const intrinsic = intrinsics.get(name);
    if (!intrinsic || !(intrinsic.releases & among)) continue;
    return name === mangled || takesSuffixes(intrinsic, among) ? intrinsic : undefined;
  }
  return undefined;
}

/** Each function that calls an unknown name asks again, and a search compares it with a whole family. */
const suggestions = new Map<string, string | undefined>();
const KEPT_SUGGESTIONS = 1000;

/** What an unknown name was probably meant to be, with its suffixes kept. */
export function nearestIntrinsic(mangled: string): string | undefined {
  if (suggestions.size >= KEPT_SUGGESTIONS) suggestions.clear();
  if (!suggestions.has(mangled)) suggestions.set(mangled, searchNearest(mangled));
  return suggestions.get(mangled);
}

function searchNearest(mangled: string): string | undefined {
  const written = mangled.split('.', 2)[1];
  const meant = familyOf(mangled) === GENERIC ? nearestWord(written, intrinsicFamilies()) : undefined;
  const inOtherFamily = meant && mangled.replace(`llvm.${written}`, `llvm.${meant}`);
  if (inOtherFamily && findIntrinsic(inOtherFamily)) return inOtherFamily;

  // What all names of the family start with would only make them look alike.
  const family = familyOf(mangled);
  const start = family === GENERIC ? 'llvm.' : `llvm.${family}.`;
  const candidates = [...intrinsicsOf(family).keys()].map((name) => name.slice(start.length));
  for (const name of prefixesOf(mangled).filter((prefix) => hasOnlyTypeSuffixes(mangled, prefix))) {
    const stem = name.slice(start.length);
    const nearest = candidates.includes(stem) ? stem : nearestWord(stem, candidates);
    if (nearest === undefined) continue;
    const suffixed = start + nearest + mangled.slice(name.length);
    return findIntrinsic(suffixed) ? suffixed : start + nearest;
  }
  return undefined;
}
