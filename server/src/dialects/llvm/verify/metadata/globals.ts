/** The attachments of functions and variables whose shape LLVM's verifier prescribes. */
import type { Metadata } from '../../model/code';
import type { Global } from '../../model/entities';
import { since } from '../../vocabulary/releases';
import { faultAt, type Complaint } from '../faults';
import type { Report } from '../report';
import { integerIn, mayBeInteger } from './operands';
import { entryCountComplaint } from './profiles';

type Check = (operands: readonly Metadata[], global: Global) => Complaint;

const isRepeated = ({ attachments }: Global, kind: string): boolean =>
  attachments.filter(({ name }) => name === kind).length > 1;

const profile: Check = (operands, global) => {
  if (global.kind !== 'function') return false;
  if (!global.hasBody) return 'A declaration cannot have !prof';
  return isRepeated(global, '!prof') ? 'A function can have only one !prof' : entryCountComplaint(operands);
};

const typeHash: Check = ([hash, extra], global) => {
  if (global.kind !== 'function') return false;
  const isSound = !extra && hash?.kind === 'value' && hash.value.type.key === 'i32';
  if (isSound && !(global.hasBody && isRepeated(global, '!kcfi_type'))) return false;
  return { message: 'A function can have one !kcfi_type, which holds one i32', rejectedBy: since(16) };
};

const associated: Check = ([other, extra], { name }) => {
  const value = other?.kind === 'value' && !extra ? other.value : undefined;
  if (value?.type.kind === 'pointer' && (value.kind !== 'global' || value.name !== name)) return false;
  return { message: '!associated holds one pointer, to another global', rejectedBy: since(17) };
};

const absoluteSymbol: Check = (operands) => {
  const rejectedBy = since(17);
  if (!operands.length || operands.length % 2 || !operands.every(mayBeInteger))
    return { message: '!absolute_symbol holds pairs of integers', rejectedBy };
  const [low, high] = operands.map(integerIn);
  if (low && high && low.type.key !== high.type.key) return { message: 'The bounds must have one type', rejectedBy };
  return low?.value === 0n && high?.value === 0n && { message: 'The bounds of a range must differ', rejectedBy };
};

const CHECKS: ReadonlyMap<string, Check> = new Map([
  ['!prof', profile],
  ['!kcfi_type', typeHash],
  ['!associated', associated],
  ['!absolute_symbol', absoluteSymbol],
]);

export const hasGlobalCheck = (attachment: string): boolean => CHECKS.has(attachment);

export function checkGlobalAttachments(global: Global, report: Report): void {
  const { scope } = report;
  for (const attachment of global.attachments) {
    const { name, node } = attachment;
    const check = CHECKS.get(name);
    if (!check || global.attachments.find((other) => other.name === name) !== attachment) continue;
    const tuple = scope.resolve(node);
    if (tuple?.kind !== 'tuple') continue;
    const related = node.kind === 'reference' ? scope.relatedTo(node.id, 'The node') : undefined;
    report.add(faultAt(attachment, check(tuple.elements, global), related));
  }
}
