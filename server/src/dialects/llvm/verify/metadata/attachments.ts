/** The attachments of instructions whose shape LLVM's verifier prescribes. */
import { plural } from '../../../../text/wording';
import type { Instruction, LlvmFunction } from '../../model/function';
import { scalarOf } from '../../model/types';
import type { Metadata } from '../../model/values';
import { since, until } from '../../vocabulary/releases';
import { alignmentComplaint } from '../attributes/alignment';
import { complain, type Complaint } from '../faults';
import { quoted, type Report } from '../report';
import { integerIn, isNode, mayBeInteger } from './operands';

type Check = (operands: readonly Metadata[], instruction: Instruction) => Complaint;

/** Each interval must start above the last one's start, and apart from it. Only the last may wrap round. */
function areApart(bounds: readonly bigint[]): boolean {
  const starts = bounds.filter((_, at) => at % 2 === 0);
  return starts.every((start, at) => at === 0 || (start > starts[at - 1] && start > bounds[2 * at - 1]));
}

const range: Check = (operands, { opcode, type }) => {
  if (!/^(load|call|invoke)$/.test(opcode)) return '!range belongs on a load, a call or an invoke';
  if (!operands.length || operands.length % 2 || !operands.every(mayBeInteger)) return '!range holds pairs of integers';
  const scalar = scalarOf(type);
  const stranger = operands.map(integerIn).find((bound) => bound && bound.type.key !== scalar.key);
  if (stranger)
    return `The bounds of this !range are ${quoted(stranger.type.text)}, but the value is ${quoted(type.text)}`;
  if (scalar.kind !== 'integer' || !operands.every(integerIn)) return false;
  const bounds = operands.map((operand) => BigInt.asIntN(scalar.bits, integerIn(operand)!.value));
  const empty = bounds.find((low, at) => at % 2 === 0 && low === bounds[at + 1]);
  if (empty !== undefined) {
    const message = 'The bounds of a range must differ';
    return empty === 0n || empty === -1n ? message : { message, rejectedBy: since(17) };
  }
  if (!areApart(bounds)) return 'The intervals of a !range must ascend, and may not touch';
  return type !== scalar && { message: '!range applies to an integer, not to a vector', rejectedBy: until(16) };
};

const onLoadedPointer =
  (name: string, check: Check, alsoOn?: string): Check =>
  (operands, instruction) => {
    const { opcode, type } = instruction;
    if (opcode !== 'load' && opcode !== alsoOn) return `${name} belongs on a load; on a call, use the attribute`;
    return type.kind === 'pointer'
      ? check(operands, instruction)
      : `${name} applies to a pointer, not to ${quoted(type.text)}`;
  };

const oneI64: Check = ([first, ...rest]) =>
  (rest.length > 0 || first?.kind !== 'value' || first.value.type.key !== 'i64') && 'Expected one i64 in the node';

const alignment: Check = (operands, instruction) => {
  const bytes = integerIn(operands[0]);
  return oneI64(operands, instruction) || (bytes && alignmentComplaint(bytes.value));
};

function weightsNeeded({ opcode, operands }: Instruction): number | undefined {
  if (opcode === 'select') return 2;
  return /^(br|switch|indirectbr)$/.test(opcode)
    ? operands.filter(({ type }) => type.kind === 'label').length
    : undefined;
}

const profile: Check = ([kind, ...rest], instruction) => {
  if (kind?.kind !== 'string' || kind.text !== 'branch_weights') return false;
  const hasOrigin = rest[0]?.kind === 'string';
  const weights = hasOrigin ? rest.slice(1) : rest;
  const needed = weightsNeeded(instruction) ?? weights.length;
  if (weights.length !== needed) return `Expected ${plural(needed, 'branch weight')}, not ${weights.length}`;
  if (!weights.every(mayBeInteger)) return 'Branch weights are integers';
  return hasOrigin && { message: 'Branch weights are integers', rejectedBy: until(18) };
};

const accuracy: Check = ([first, ...rest], { type }) => {
  if (scalarOf(type).kind !== 'float') return `!fpmath applies to a floating-point result, not to ${quoted(type.text)}`;
  return (
    (rest.length > 0 || first?.kind !== 'value' || first.value.type.key !== 'float') && 'Expected one float in the node'
  );
};

const scopes: Check = (operands) => !operands.every(isNode) && 'A list of alias scopes holds only nodes';

const annotations: Check = (operands) =>
  (!operands.length || operands.some(({ kind }) => kind === 'value')) && '!annotation holds one or more strings';

const CHECKS: ReadonlyMap<string, Check> = new Map([
  ['!range', range],
  [
    '!nonnull',
    onLoadedPointer(
      '!nonnull',
      ({ length }) => length > 0 && { message: 'Expected an empty node', rejectedBy: since(16) },
    ),
  ],
  ['!align', onLoadedPointer('!align', alignment)],
  ['!dereferenceable', onLoadedPointer('!dereferenceable', oneI64, 'inttoptr')],
  ['!dereferenceable_or_null', onLoadedPointer('!dereferenceable_or_null', oneI64, 'inttoptr')],
  ['!prof', profile],
  ['!fpmath', accuracy],
  ['!alias.scope', scopes],
  ['!noalias', scopes],
  ['!annotation', annotations],
]);

export function checkAttachments({ instructions, scope }: LlvmFunction, report: Report): void {
  for (const instruction of instructions)
    for (const attachment of instruction.attachments) {
      const check = attachment.name !== '!dbg' && CHECKS.get(attachment.name);
      if (!check || instruction.type.kind === 'unknown') continue;
      // Of two attachments of one kind, the later counts.
      if (instruction.attachments.findLast(({ name }) => name === attachment.name) !== attachment) continue;
      const { node } = attachment;
      const tuple = scope.resolve(node);
      const complaint = tuple?.kind === 'tuple' && check(tuple.elements, instruction);
      if (!complaint) continue;
      report.nextStatement();
      const related = node.kind === 'reference' ? scope.relatedTo(node.id, 'The node') : undefined;
      complain(report, attachment, complaint, related);
    }
}
