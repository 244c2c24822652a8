// Instructions that make poison themselves. Those that only hand it on are not reported.
import { poisonBehind } from '../../../../analysis/poison';
import { describe, describeSigned, describeUnsigned } from '../../../../range/describe';
import { intersect, type Range } from '../../../../range/range';
import type { Instruction } from '../../model/code';
import { guaranteeOfResult } from '../../ranges/annotations';
import { transferOf, type IntegerMeaning } from '../../ranges/arithmetic';
import { integerIntrinsicOf } from '../../ranges/intrinsics';
import { inputsOf } from '../../semantics/interpret';
import type { Meaning, Promises } from '../../semantics/meaning';
import { isShift } from '../../semantics/poison';
import type { Subject } from '../rule';
import { evidenceOf, NO_EVIDENCE, poisonResult, undefinedBehaviour, type Fault } from './fault';
import { poisonOf } from './poisoned';

/** Why a result is poison, and the reading in which its operands show it. */
type Failure = readonly [why: string, wording: (range: Range) => string];

const FAILURES: readonly (readonly [keyof Promises, Failure])[] = [
  ['nuw', ['it overflows as an unsigned number despite nuw', describeUnsigned]],
  ['nsw', ['it overflows as a signed number despite nsw', describeSigned]],
  ['exact', ['it leaves a remainder despite exact', describe]],
  ['disjoint', ['its operands share a set bit despite disjoint', describeUnsigned]],
  ['nneg', ['its operand is negative despite nneg', describeSigned]],
  ['samesign', ['its operands differ in sign despite samesign', describeSigned]],
];

const INTRINSIC_FAILURES: Readonly<Record<string, Failure | undefined>> = {
  abs: ['its second argument rules out the most negative value', describeSigned],
  ctlz: ['its second argument rules out zero', describeUnsigned],
  cttz: ['its second argument rules out zero', describeUnsigned],
};

function flagThatFails(meaning: IntegerMeaning, operands: readonly Range[], bits: number): Failure {
  const fails = (flag: keyof Promises): boolean =>
    !!meaning.promises[flag] && !transferOf({ ...meaning, promises: { [flag]: true } }).apply(operands, bits);
  return FAILURES.find(([flag]) => fails(flag))?.[1] ?? ['nuw and nsw cannot both hold', describe];
}

/** An operation whose operands leave it no result. */
export function failedOperation(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  const sources = subject.ranges.lanesOf(instruction)?.map(poisonBehind) ?? [];
  const own = sources.every(Boolean) && sources.find((source) => source!.origin === instruction);
  if (!own || own.kind !== 'operation') return undefined;
  const [operands, inputs] = [own.inputs.map(({ range }) => range!), inputsOf(meaning)];
  const intrinsic = meaning.kind === 'intrinsic' ? integerIntrinsicOf(meaning) : undefined;
  if ((isShift(meaning) || intrinsic?.endsWith('shl.sat')) && operands[1].umin >= own.bits) {
    const why = `it shifts an i${own.bits} by ${own.bits} or more`;
    return poisonResult(instruction, why, evidenceOf([inputs[1]], instruction, subject, describeUnsigned));
  }
  const isInteger = meaning.kind === 'arithmetic' || meaning.kind === 'resize' || meaning.kind === 'compare';
  const failure = isInteger ? flagThatFails(meaning, operands, own.bits) : INTRINSIC_FAILURES[intrinsic ?? ''];
  return failure && poisonResult(instruction, failure[0], evidenceOf(inputs, instruction, subject, failure[1]));
}

/** A lane that a vector does not have. */
export function missingLane(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  if (meaning.kind !== 'extractElement' && meaning.kind !== 'insertElement') return undefined;
  const { type } = meaning.vector;
  const index = subject.ranges.ofOperandIfAny(meaning.index, instruction);
  if (type.kind !== 'vector' || type.isScalable || !index || index.umin < type.length) return undefined;
  const evidence = evidenceOf([meaning.index], instruction, subject, describeUnsigned);
  return poisonResult(instruction, `the index is past the last lane of ${type.text}`, evidence);
}

/** A call or a load that never gives what its attributes or its metadata promise. */
export function brokenResult(instruction: Instruction, _: Meaning, subject: Subject): Fault | undefined {
  const lanes = subject.ranges.lanesOf(instruction);
  const guarantee = lanes?.every(({ kind }) => kind === 'declared') && guaranteeOfResult(instruction, subject.fn.scope);
  if (!lanes || !guarantee) return undefined;
  const given = lanes.map(({ inputs }) => inputs[0]);
  const poison = guarantee.taint ? undefined : poisonOf(given, subject);
  if (poison) return undefinedBehaviour('the result is always poison despite noundef', poison);
  const outside = given.flatMap(({ range }) => (range && !intersect(range, guarantee.range) ? [range] : []));
  if (!outside.length || (guarantee.taint && outside.length < lanes.length)) return undefined;
  const why = `${describe(outside[0])}, but its ${guarantee.description} says that it is ${describe(guarantee.range)}`;
  return guarantee.taint
    ? poisonResult(instruction, `it is ${why}`, NO_EVIDENCE)
    : undefinedBehaviour(`the noundef result is ${why}`, NO_EVIDENCE);
}
