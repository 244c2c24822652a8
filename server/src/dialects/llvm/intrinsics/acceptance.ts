/** Which releases accept a function type under an intrinsic's name. */
import { mismatchOf, type Mismatch } from './signature';
import { findIntrinsic, type Intrinsic, type Signature } from './table';
import { isUpgradedName, upgradeOf } from './upgrades';
import type { Upgrade } from './upgrades/upgrade';
import type { StructOf } from '../model/result-type';
import type { FunctionType } from '../model/types';
import { ALL_RELEASES, NO_RELEASE, only, type Releases } from '../vocabulary/releases';

export interface Acceptance {
  readonly intrinsic: Intrinsic | undefined;
  /** The releases that read the name as an intrinsic, by itself or by an upgrade. */
  readonly knownTo: Releases;
  /** Those of them that take the type. */
  readonly fits: Releases;
  /** Those that replace the declaration, and do not hold calls against it. */
  readonly upgradedBy: Releases;
  /** How the type differs, in each release that refuses it. */
  readonly mismatches: ReadonlyMap<number, Mismatch>;
  /** By parameter, the releases that want a constant there. */
  readonly immediates: ReadonlyMap<number, Releases>;
}

/** An old name that a known release had must have the type that it had there. */
const takesOldType = (upgrade: Upgrade | undefined, fitsEarlier: Releases): boolean =>
  !!upgrade && (!!upgrade.when || !upgrade.since || fitsEarlier !== NO_RELEASE);

export function acceptanceOf(name: string, type: FunctionType, structOf: StructOf): Acceptance {
  const mismatches = new Map<number, Mismatch>();
  const immediates = new Map<number, Releases>();
  const matched = new Map<Signature, Mismatch | undefined>();
  let [knownTo, fits, upgradedBy] = [NO_RELEASE, NO_RELEASE, NO_RELEASE];
  const isOldName = isUpgradedName(name);
  for (const release of ALL_RELEASES) {
    const bit = only(release);
    const signature = findIntrinsic(name, bit)?.signatures.find(({ releases }) => releases & bit);
    if (!signature) {
      if (!isOldName) continue;
      // An upgrade expects what the last release with that name did.
      const inherited = mismatches.get(release - 1);
      if (inherited) mismatches.set(release, inherited);
      [knownTo, upgradedBy, fits] = [knownTo | bit, upgradedBy | bit, inherited ? fits : fits | bit];
      continue;
    }
    if (!matched.has(signature)) matched.set(signature, mismatchOf(signature, type, structOf));
    const mismatch = matched.get(signature);
    knownTo |= bit;
    if (!mismatch) {
      fits |= bit;
      for (const index of signature.immediates) immediates.set(index, (immediates.get(index) ?? NO_RELEASE) | bit);
      continue;
    }
    const upgrade = upgradeOf(name, type, release);
    const isUpgraded = takesOldType(upgrade, fits);
    if (isUpgraded) upgradedBy |= bit;
    if (isUpgraded && upgrade?.givesValidCall?.(type) !== false) fits |= bit;
    else mismatches.set(release, mismatch);
  }
  return { intrinsic: findIntrinsic(name), knownTo, fits, upgradedBy, mismatches, immediates };
}
