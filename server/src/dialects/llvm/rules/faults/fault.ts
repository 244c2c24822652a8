import { reasonsFor, textOfReason, type Reason } from '../../../../analysis/reasons';
import { describe } from '../../../../range/describe';
import { isFull, type Range } from '../../../../range/range';
import type { Related } from '../../../../text/problem';
import { shifted, type Span } from '../../../../text/span';
import { abridged } from '../../../../text/wording';
import type { Instruction, Value } from '../../model/code';
import type { Subject } from '../rule';

/** What goes wrong each time that an instruction runs. */
export interface Fault {
  readonly outcome: 'poison' | 'undefined';
  /** The instruction's callee or opcode when absent. */
  readonly at?: Span;
  readonly message: string;
  readonly related?: readonly Related[];
  /** It follows from a test on the way to the instruction. */
  readonly restsOnCondition?: boolean;
}

export const nameOf = (span: Span, { fn }: Subject): string => abridged(fn.textOf(span), 30);

/** A copy, which keeps no model alive. A place in another unit is left out, as it may move. */
export const pointAt = (at: Span | undefined, message: string, { fn }: Subject): Related[] =>
  at && at.start >= 0 && at.end <= fn.chunk.text.length ? [{ at: shifted(at, 0), message }] : [];

/** What is known of some operands. */
export interface Evidence extends Pick<Fault, 'related' | 'restsOnCondition'> {
  /** Ends a sentence: ", as %x is at least 128". Empty when the operands speak for themselves. */
  readonly clause: string;
}

export function evidenceOf(
  operands: readonly Value[],
  user: Instruction,
  subject: Subject,
  wording: (range: Range) => string = describe,
): Evidence {
  const facts = new Set<string>();
  const reasons: Reason<Span>[] = [];
  for (const operand of operands) {
    const range = operand.kind === 'local' ? subject.ranges.ofOperandIfAny(operand, user) : undefined;
    const fact = range && !isFull(range) && `${nameOf(operand, subject)} is ${wording(range)}`;
    if (!fact || facts.has(fact)) continue;
    facts.add(fact);
    reasons.push(...reasonsFor(subject.ranges.lanesAt(operand, user)![0]));
  }
  return {
    clause: facts.size ? `, as ${[...facts].join(' and ')}` : '',
    related: reasons.flatMap((reason) => pointAt(reason.origin, textOfReason(reason), subject)),
    restsOnCondition: reasons.some(({ isCondition }) => isCondition),
  };
}

export const poisonResult = ({ name }: Instruction, why: string, { clause, ...grounds }: Evidence): Fault => ({
  outcome: 'poison',
  message: `${abridged(name, 30)} is always poison: ${why}${clause}`,
  ...grounds,
});

export const undefinedBehaviour = (why: string, { clause, ...grounds }: Evidence, at?: Span): Fault => ({
  outcome: 'undefined',
  at,
  message: `Undefined behaviour: ${why}${clause}`,
  ...grounds,
});

export const NO_EVIDENCE: Evidence = { clause: '' };
