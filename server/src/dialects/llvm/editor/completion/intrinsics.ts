import type { Completion } from '../../../editor-support';
import { signatureIn, type Instance } from '../../intrinsics/declaration';
import { backEndFor } from '../../intrinsics/families';
import { familyOf, GENERIC, intrinsicsOf, type Intrinsic } from '../../intrinsics/table';
import type { LlvmFunction, Scope } from '../../module/module';
import { pointerStyleOf } from '../../verify/pointer-style';
import { includes, NEWEST_RELEASE } from '../../vocabulary/releases';
import { declarer } from '../declare';
import { intrinsicEntry } from '../manual/intrinsics';
import type { Prefix } from '../prefix';
import { writtenCall, type WrittenCall } from '../written-call';
import { Overloads, type Clues } from './overloads';
import { valuesInScope } from './values';

/** The last release that reads typed pointers by default. */
const TYPED_POINTER_RELEASE = 15;
/** Once the typed name leaves this few intrinsics, each is offered in several overloads. */
const FEW_INTRINSICS = 6;
const MOST_OVERLOADS = 32;
const MOST_TYPES_AT_HAND = 8;

export const hasTypedPointers = (scope: Scope): boolean =>
  scope.options.llvmVersion === 14 || pointerStyleOf(scope) === 'typed';

/** The release whose words a module is offered. */
export function releaseOf(scope: Scope): number {
  const { llvmVersion } = scope.options;
  if (llvmVersion !== 'auto') return llvmVersion;
  return hasTypedPointers(scope) ? TYPED_POINTER_RELEASE : NEWEST_RELEASE;
}

/** The instances of an intrinsic that a name may become, the likeliest first. */
export function instancesFor(
  scope: Scope,
  intrinsic: Intrinsic,
  name: string,
  overloads: Overloads,
): Iterable<Instance> {
  const release = releaseOf(scope);
  const signature = includes(intrinsic.releases, release) ? signatureIn(intrinsic, release) : undefined;
  const suffix = name.startsWith(`${intrinsic.name}.`) ? name.slice(intrinsic.name.length + 1) : '';
  return signature ? overloads.instancesOf(intrinsic.name, signature, suffix) : [];
}

const suits = ({ type }: Instance, { result, argumentTypes }: WrittenCall): boolean =>
  type.returns.key === result?.key &&
  argumentTypes.every((written, at) => !written || written.key === type.parameters[at]?.key);

function cluesAt(fn: LlvmFunction, prefix: Prefix): Clues {
  const types = new Map(valuesInScope(fn, prefix).map(({ type }) => [type.key, type]));
  return {
    ...writtenCall(prefix, prefix.end),
    typesAtHand: [...types.values()].slice(0, MOST_TYPES_AT_HAND),
    hasTypedPointers: hasTypedPointers(fn.scope),
  };
}

/** Those that are not declared yet: the generic ones, the target's, and those of the family being typed. */
export function intrinsicCompletions(text: string, fn: LlvmFunction, prefix: Prefix, typed: string): Completion[] {
  const { module, target, architecture } = fn.scope;
  const name = typed.replace('@', '');
  const families = new Set([GENERIC, ...(backEndFor(target, architecture)?.families ?? []), familyOf(name)]);
  const intrinsics = [...families].flatMap((family) => [...intrinsicsOf(family).values()]);
  const named = intrinsics.filter((each) => each.name.includes(name) || name.startsWith(`${each.name}.`));
  const expanded = named.length <= FEW_INTRINSICS ? named : named.filter((each) => name.startsWith(each.name));
  const [overloads, declare] = [new Overloads(cluesAt(fn, prefix)), declarer(text, fn)];
  const fitting: Completion[] = [];
  const others: Completion[] = [];
  for (const intrinsic of intrinsics) {
    let room = expanded.includes(intrinsic) ? MOST_OVERLOADS : 1;
    for (const instance of instancesFor(fn.scope, intrinsic, name, overloads)) {
      if (!module.symbols.has(`@${instance.name}`))
        (suits(instance, overloads.clues) ? fitting : others).push({
          label: `@${instance.name}`,
          kind: 'function',
          detail: instance.type.text,
          get documentation() {
            return intrinsicEntry(instance.name)?.summary;
          },
          alsoEdits: [declare(instance.declaration)],
        });
      if (--room === 0) break;
    }
  }
  return fitting.concat(others);
}
