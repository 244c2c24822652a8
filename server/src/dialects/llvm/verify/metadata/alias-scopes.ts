import type { Metadata } from '../../model/code';
import type { Scope } from '../../module/module';
import { nodeIn, sharedVerdict } from './nodes';
import { isNode } from './operands';

const isDescription = (operand: Metadata | undefined): boolean => !operand || operand.kind === 'string';

const scopeComplaint = sharedVerdict((scope, module) => {
  const isIdentified = ([first]: readonly Metadata[], owner: Metadata): boolean =>
    first?.kind === 'string' ||
    (first?.kind === 'reference' && (!nodeIn(module, first) || (owner.kind === 'reference' && first.id === owner.id)));
  const node = nodeIn(module, scope);
  if (node?.kind !== 'tuple') return undefined;
  const [, domainAt, description, extra] = node.elements;
  if (!isIdentified(node.elements, scope) || !domainAt || !isNode(domainAt) || !isDescription(description) || extra)
    return 'An alias scope holds itself or a name, then its domain, and may end with a description';
  const domain = nodeIn(module, domainAt);
  if (domain?.kind !== 'tuple') return undefined;
  const isSound =
    isIdentified(domain.elements, domainAt) && isDescription(domain.elements[1]) && domain.elements.length < 3;
  return isSound ? undefined : 'The domain of an alias scope holds itself or a name, and may end with a description';
});

export function scopeListComplaint(operands: readonly Metadata[], scope: Scope): string | undefined {
  if (!operands.every(isNode)) return 'A list of alias scopes holds only nodes';
  for (const operand of operands) {
    const complaint = scopeComplaint(operand, scope);
    if (complaint) return complaint;
  }
  return undefined;
}
