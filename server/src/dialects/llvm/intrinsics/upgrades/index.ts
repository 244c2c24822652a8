/** What LLVM's reader silently upgrades (`AutoUpgrade.cpp`): old names of intrinsics, and old signatures. */
import { memoised } from '../../../../collections/memoised';
import type { FunctionType } from '../../model/types';
import { familyOf, GENERIC } from '../table';
import { AARCH64_UPGRADES } from './aarch64';
import { AMDGCN_UPGRADES } from './amdgcn';
import { ARM_UPGRADES } from './arm';
import { GENERIC_UPGRADES } from './generic';
import { NVVM_UPGRADES } from './nvvm';
import { RISCV_UPGRADES } from './riscv';
import type { Upgrade } from './upgrade';
import { WASM_UPGRADES } from './wasm';
import { X86_ARITHMETIC_UPGRADES } from './x86-arithmetic';
import { X86_MASK_UPGRADES } from './x86-masks';
import { X86_MOVE_UPGRADES } from './x86-moves';
import { X86_SIGNATURE_UPGRADES } from './x86-signatures';

/** By family. The first that matches a call counts. */
export const UPGRADES: Readonly<Record<string, readonly Upgrade[]>> = {
  [GENERIC]: GENERIC_UPGRADES,
  aarch64: AARCH64_UPGRADES,
  amdgcn: AMDGCN_UPGRADES,
  arm: ARM_UPGRADES,
  nvvm: NVVM_UPGRADES,
  riscv: RISCV_UPGRADES,
  wasm: WASM_UPGRADES,
  x86: [...X86_ARITHMETIC_UPGRADES, ...X86_MOVE_UPGRADES, ...X86_SIGNATURE_UPGRADES, ...X86_MASK_UPGRADES],
};

const patternOf = memoised(({ names }: Upgrade): RegExp => {
  const choices = names.trim().replace(/\s+/g, '|').replaceAll('.', '\\.').replaceAll('*', '.*');
  return new RegExp(`^(?:${choices})$`);
});

/** Each function that calls a name asks again. */
const byName = new Map<string, readonly Upgrade[]>();
const KEPT_NAMES = 10_000;

/** Those that may apply to a mangled name, depending on its type. */
export function upgradesNamed(name: string): readonly Upgrade[] {
  let upgrades = byName.get(name);
  if (upgrades) return upgrades;
  const family = familyOf(name);
  const rest = name.slice(family === GENERIC ? 'llvm.'.length : `llvm.${family}.`.length);
  upgrades = (UPGRADES[family] ?? []).filter((upgrade) => patternOf(upgrade).test(rest));
  if (byName.size >= KEPT_NAMES) byName.clear();
  byName.set(name, upgrades);
  return upgrades;
}

/** What a release does to a function of this name and type, if anything. */
export const upgradeOf = (name: string, type: FunctionType, release: number): Upgrade | undefined =>
  upgradesNamed(name).find(({ since = release, when }) => since <= release && (when?.(type) ?? true));

const renamingOf = (name: string): Upgrade | undefined => upgradesNamed(name).find(({ when }) => !when);

/** Whether the newest release rewrites every call of a name. */
export const isUpgradedName = (name: string): boolean => renamingOf(name) !== undefined;

/** Whether it rewrites them to code that needs no back end's intrinsic. */
export const isUpgradedToGenericIr = (name: string): boolean =>
  renamingOf(name)?.use.includes(`llvm.${familyOf(name)}.`) === false;

/** The intrinsics that `upgrade-nvvm-rotate` reports and rewrites. */
export const isNvvmRotate = (name: string): boolean =>
  /^llvm\.nvvm\.(rotate\.(b32|b64|right\.b64)|swap\.lo\.hi\.b64)$/.test(name);

/** Whether putting the name's suffixes right also builds each call anew, from the arguments that it needs. */
export const isRebuiltWhenRenamed = (name: string): boolean =>
  /^llvm\.(bitreverse|ctpop|ct[lt]z|convert\.from\.fp16|objectsize|lifetime\.)/.test(name);
