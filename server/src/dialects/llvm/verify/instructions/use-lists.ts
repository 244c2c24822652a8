import type { SyntaxNode } from '../../../../syntax/node';
import { plural } from '../../../../text/wording';
import { BROKEN } from '../../model/code';
import type { LlvmFunction } from '../../module/module';
import { readInteger } from '../../read/types';
import { ValueReader } from '../../read/values';
import { Kind } from '../../syntax/grammar';
import { canonicalName, numberOf } from '../../syntax/names';
import { quoted, type Report } from '../report';
import { checkConstant, checkValue } from '../values';

export function checkUseListOrders(fn: LlvmFunction, report: Report): void {
  const { tokens, statementList } = fn.chunk;
  if (!tokens.has(Kind.uselistorder)) return;
  for (const { node } of statementList.where((kinds, first) => kinds[first] === Kind.uselistorder)) {
    if (!node) continue;
    report.nextStatement();
    checkUseListOrder(node.first, fn, report);
  }
}

/** A `UseListOrder` or a `BlockUseListOrder`. Uses are counted only for a function's own values. */
export function checkUseListOrder(syntax: SyntaxNode, fn: LlvmFunction | undefined, report: Report): void {
  const order = syntax.get('Order');
  const indices = order.children('integer').map(readInteger);
  const typed = syntax.find('TypedValue');
  const value = typed && new ValueReader(report.scope.types).typed(typed);
  if (value) (fn ? checkValue : checkConstant)(value, report);
  else checkBlockOwner(syntax.get('globalName'), report);
  const label = syntax.find('localName');
  if (label && numberOf(canonicalName(label.text)) !== undefined)
    report.add({ at: label, message: "Expected a label with a name: 'uselistorder_bb' takes no number" });
  // LLVM tests only the sum and the largest, which lets a few repeats through.
  const count = BigInt(indices.length);
  const sum = indices.reduce((total, index) => total + index);
  if (indices.some((index) => index < 0n || index >= count) || 2n * sum !== count * (count - 1n))
    report.add({ at: order, message: `Expected each number from 0 to ${count - 1n} once` });
  if (indices.every((index, at) => index === BigInt(at)))
    report.add({ at: order, message: 'Expected an order that changes something' });
  if (!fn) return;
  const late = fn.instructions.at(-1);
  if (late && late.start > syntax.start)
    report.add({ at: syntax.first, message: "'uselistorder' must come after the function's last instruction" });
  const local = value?.kind === 'local' ? fn.locals.get(value.name) : undefined;
  if (!local || local.kind === 'block' || local.uses.some(({ user }) => user?.opcode === BROKEN)) return;
  const uses = local.uses.filter(({ user, isInMetadata }) => user && !isInMetadata).length;
  if (uses !== indices.length)
    report.add({
      at: order,
      message: `${quoted(local.name)} has ${plural(uses, 'use')}, but this orders ${indices.length}`,
    });
}

function checkBlockOwner(nameAt: SyntaxNode, report: Report): void {
  const owner = report.scope.global(canonicalName(nameAt.text));
  if (owner && (owner.kind !== 'function' || !owner.hasBody))
    report.add({ at: nameAt, message: `${quoted(owner.name)} is not a function with a body` });
}
