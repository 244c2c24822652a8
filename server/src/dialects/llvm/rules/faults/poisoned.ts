// Operands that are always poison, whatever made them so.
import { poisonBehind } from '../../../../analysis/poison';
import { reasonsFor } from '../../../../analysis/reasons';
import type { Instruction, Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import { traceAddress } from '../../ranges/displacements';
import type { Lanes } from '../../ranges/lanes';
import type { Subject } from '../rule';
import { NO_EVIDENCE, pointAt, type Evidence } from './fault';

const ARISES = 'The poison arises here';

/** Where the poison comes from, if some lane always is poison. */
export function poisonOf(lanes: Lanes, subject: Subject): Evidence | undefined {
  const source = lanes.map(poisonBehind).find(Boolean);
  if (!source) return undefined;
  const origin = source.kind === 'declared' ? source.inputs[1].origin : source.origin;
  const restsOnCondition = source.inputs.flatMap(reasonsFor).some(({ isCondition }) => isCondition);
  return { clause: '', related: pointAt(origin, ARISES, subject), restsOnCondition };
}

export const holdsLiteral = (value: Value, kind: 'poison' | 'undef'): boolean =>
  value.kind === kind || ('elements' in value && value.elements.some((element) => holdsLiteral(element, kind)));

/** The same for an operand of any type. */
export function poisonIn(operand: Value, user: Instruction, subject: Subject): Evidence | undefined {
  if (holdsLiteral(operand, 'poison')) return NO_EVIDENCE;
  if (operand.type.kind !== 'pointer') return poisonOf(subject.ranges.lanesAt(operand, user) ?? [], subject);
  const { base, steps } = traceAddress(operand);
  if (base.kind === 'poison') return { clause: '', related: pointAt(instructionOf(operand), ARISES, subject) };
  const indices = steps.flatMap((step) => step.indices);
  return poisonOf(
    indices.flatMap((index) => subject.ranges.lanesAt(index, user) ?? []),
    subject,
  );
}
