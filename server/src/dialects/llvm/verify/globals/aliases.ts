import type { GlobalUse, Value } from '../../model/code';
import type { Alias, Global } from '../../model/entities';
import { EVERY_RELEASE, since, type Releases } from '../../vocabulary/releases';
import { quoted, type Report } from '../report';
import { POINTER } from '../types/classes';
import { checkType } from '../types/validity';
import { checkConstant } from '../values';
import { checkPointee } from '../values/members';
import { isDeclaration } from './linkage';

/** The pointers that name no global. */
export const PLACEHOLDERS = ['null', 'undef', 'poison'];
const INTERPOSABLE = ['weak', 'linkonce', 'common', 'extern_weak'];
const LONGEST_CHAIN = 100;

type Fault = readonly [releases: Releases, message: string];

/** The global that a value is, casts and offsets aside. */
function baseOf(value: Value): GlobalUse | undefined {
  if (value.kind !== 'expression') return value.kind === 'global' ? value : undefined;
  const { opcode, operands } = value.operation;
  return ['bitcast', 'addrspacecast', 'getelementptr'].includes(opcode) ? baseOf(operands[0]) : undefined;
}

const isDefinedElsewhere = (global: Global): boolean =>
  isDeclaration(global) || global.linkage === 'available_externally';

export function checkAlias(alias: Alias, report: Report): void {
  const { kind, aliasee, valueType, syntax } = alias;
  checkType(valueType, syntax.get('Type'), report);
  checkConstant(aliasee, report);
  report.expect(aliasee, POINTER, `for an ${kind}`);
  if (kind === 'alias') checkPointee(aliasee, valueType, report);
  if (PLACEHOLDERS.includes(aliasee.kind)) report.add({ at: aliasee, message: `Expected a global for an ${kind}` });
  if (kind === 'alias' && alias.linkage === 'available_externally')
    report.added(16, syntax.get('Modifiers'), "'available_externally' aliases");
  const use = baseOf(aliasee);
  const target = use && report.scope.global(use.name);
  const fault = target && (kind === 'ifunc' ? resolverFault(alias, target) : aliaseeFault(alias, target, report));
  if (!use || !fault) return;
  const [releases, message] = fault;
  report.add({
    at: use,
    message,
    rejectedBy: releases,
    related: [report.scope.relatedTo(use.name, 'It is defined here')],
  });
}

function resolverFault({ aliasee }: Alias, resolver: Global): Fault | undefined {
  if (resolver.kind === 'variable')
    return [EVERY_RELEASE, `Expected a function as the resolver, but ${quoted(resolver.name)} is a variable`];
  if (isDefinedElsewhere(resolver))
    return [since(15), `Expected a definition, but ${quoted(resolver.name)} is only declared`];
  if (resolver.kind !== 'function' || POINTER.has(resolver.valueType.returns)) return undefined;
  // Before LLVM 16 only the type that is written here counts.
  const isWrittenOut = aliasee.kind === 'global' && aliasee.type.text === resolver.pointer.text;
  return [isWrittenOut ? EVERY_RELEASE : since(16), 'A resolver must return a pointer'];
}

function aliaseeFault(alias: Alias, target: Global, { scope }: Report): Fault | undefined {
  if (alias.linkage === 'available_externally') {
    if (target.linkage !== alias.linkage)
      return [EVERY_RELEASE, `Expected a global that is '${alias.linkage}' like its alias`];
  } else if (isDefinedElsewhere(target))
    return [EVERY_RELEASE, `Expected a definition, but ${quoted(target.name)} is only declared`];
  if (target.kind === 'alias' && INTERPOSABLE.includes(target.linkage ?? ''))
    return [EVERY_RELEASE, `An alias cannot point to one that is '${target.linkage}'`];
  let link: Global | undefined = target;
  for (let steps = 0; link?.kind === 'alias' && steps < LONGEST_CHAIN; steps++) {
    if (link.name === alias.name) return [EVERY_RELEASE, `${quoted(alias.name)} is an alias of itself`];
    const next: GlobalUse | undefined = baseOf(link.aliasee);
    link = next && scope.global(next.name);
  }
  return undefined;
}
