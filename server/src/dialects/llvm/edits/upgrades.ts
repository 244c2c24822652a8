/** The calls that a release's reader would upgrade, and the changes that do the same to the text. */
import { upgradeOf, upgradesNamed } from '../intrinsics/upgrades';
import { Misfit, type Operand } from '../intrinsics/upgrades/operand';
import { Recipe } from '../intrinsics/upgrades/recipe';
import type { Upgrade } from '../intrinsics/upgrades/upgrade';
import { intrinsicUsesIn, type IntrinsicUse } from '../intrinsics/uses';
import { sameType } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { meaningIf } from '../semantics/interpret';
import { layoutOf } from '../semantics/layout';
import { includes, since, type Releases } from '../vocabulary/releases';
import { remove, replaceValue, type LlvmChange } from './change';
import { canBeReplaced } from './constraints';
import { replaceBySteps } from './recipes';

export interface OutdatedCall extends IntrinsicUse {
  readonly upgrade: Upgrade;
}

export interface Replacement {
  /** Those that take the new code, and compile it as well as the old. */
  readonly releases: Releases;
  /** It gives the old name another type, so every call of that name must change at once. */
  readonly redeclares: boolean;
  readonly change: LlvmChange;
}

export function* outdatedCallsIn(fn: LlvmFunction, release: number): Iterable<OutdatedCall> {
  for (const use of intrinsicUsesIn(fn)) {
    const upgrade = upgradesNamed(use.name).length ? upgradeOf(use.name, use.call.type, release) : undefined;
    if (upgrade) yield { ...use, upgrade };
  }
}

/** Nothing where irlens only warns, where the call is not what LLVM expects, or where the release lacks the new code. */
export function replacementOf(outdated: OutdatedCall, fn: LlvmFunction, release: number): Replacement | undefined {
  const { instruction, call, name, upgrade } = outdated;
  const { build, keeps } = upgrade;
  const meaning = meaningIf(instruction, 'intrinsic');
  if (!build || !meaning || meaning.isMustTail || (meaning.hasBundles && keeps !== 'everything')) return undefined;
  const count = call.arguments.length;
  if (count !== call.type.parameters.length || (build.length > 1 && build.length !== count + 1)) return undefined;

  const recipe = new Recipe(name, call.arguments, instruction.type, release, (type) =>
    layoutOf(fn.scope).alignmentOf(type),
  );
  if (upgrade.needsItsBackEnd) recipe.releases &= since(upgrade.since!);
  try {
    const change = changeTo(build(recipe, ...recipe.arguments), recipe, outdated, fn);
    const { steps, releases } = recipe;
    const redeclares = steps.some((step) => step.kind === 'call' && step.callee === name);
    return change && includes(releases, release) ? { releases, redeclares, change } : undefined;
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}

function changeTo(
  result: Operand | undefined,
  { steps }: Recipe,
  { instruction, upgrade }: OutdatedCall,
  fn: LlvmFunction,
): LlvmChange | undefined {
  if (!result) return instruction.type.kind === 'void' ? remove(instruction) : undefined;
  if (!sameType(result.type, instruction.type)) return undefined;
  if (result.kind === 'step') return replaceBySteps(instruction, steps, upgrade.keeps);
  if (result.kind === 'keyword') return replaceValue(instruction, result.text);
  const isPossible = result.kind === 'written' && canBeReplaced(instruction, fn, result.value);
  return isPossible ? replaceValue(instruction, result.value) : undefined;
}
