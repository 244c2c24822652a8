// Most instructions cannot be at fault, and this tells so without reading their operands.
import { possibleRangeOf } from '../../../../analysis/function-ranges';
import { memoised } from '../../../../collections/memoised';
import type { Form, Instruction, Local, Value } from '../../model/code';
import type { Global } from '../../model/entities';
import { callsByCallee } from '../../model/function';
import { constantIndex, memberType } from '../../model/result-type';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { traceAddress } from '../../ranges/displacements';
import { rangedBitsOf, type Scalar } from '../../ranges/lanes';
import { frameOf } from '../../ranges/memory/frame';
import { inputsOf, mayMean, meaningOf } from '../../semantics/interpret';
import type { Meaning, MeaningKind } from '../../semantics/meaning';
import { bulkWriteOf } from '../../semantics/memory-effects';
import type { Subject } from '../rule';
import { holdsLiteral } from './poisoned';

/** How many address computations and slots a pointer is followed back through. */
const MAX_STEPS = 8;

/** What holds for all the instructions of one form. */
interface Traits {
  readonly kind: MeaningKind;
  readonly isSuspect: boolean;
  readonly holdsPoison: boolean;
  /** It computes with integers, which may leave it no result. */
  readonly mayFail: boolean;
  /** The position of the operand that it accesses or steps from, if that is a local. */
  readonly pointerAt: number | undefined;
  /** The key of the type that it loads or stores, or of which it takes a field. */
  readonly accessed: string | undefined;
  readonly field: bigint | undefined;
  readonly storesPointer: boolean;
}

const pointerOf = (meaning: Meaning): Value | undefined =>
  'address' in meaning ? meaning.address : meaning.kind === 'address' ? meaning.base : undefined;

function fieldOf(meaning: Meaning): bigint | undefined {
  if (meaning.kind !== 'address' || (meaning.element.kind !== 'named' && meaning.element.kind !== 'struct'))
    return undefined;
  const [first, second, third] = meaning.indices;
  return first?.kind === 'integer' && !first.value && second && !third ? constantIndex(second) : undefined;
}

function isSuspectByItself({ call, form }: Instruction, meaning: Meaning): boolean {
  const pointer = pointerOf(meaning);
  if (meaning.kind === 'extractElement' || meaning.kind === 'insertElement') return true;
  if ((pointer && pointer.kind !== 'local') || (bulkWriteOf(meaning)?.kind ?? 'reset') !== 'reset') return true;
  const attributes = call && [...call.returnAttributes, ...call.arguments.flatMap((argument) => argument.attributes)];
  if (findNamed(attributes ?? [], 'range') || form.attached.includes('!range')) return true;
  const isPassed = 'arguments' in meaning || meaning.kind === 'return';
  return isPassed && inputsOf(meaning).some((input) => input.kind === 'null' || holdsLiteral(input, 'undef'));
}

const traitsByForm = new WeakMap<Form, Traits>();

function traitsOf(instruction: Instruction): Traits {
  let traits = traitsByForm.get(instruction.form);
  if (traits) return traits;
  const meaning = meaningOf(instruction);
  const [pointer, stored] = [pointerOf(meaning), meaning.kind === 'store' ? meaning.value : undefined];
  const field = fieldOf(meaning);
  traits = {
    kind: meaning.kind,
    isSuspect: isSuspectByItself(instruction, meaning),
    holdsPoison: inputsOf(meaning).some((input) => holdsLiteral(input, 'poison')),
    mayFail:
      meaning.kind !== 'call' && meaning.kind !== 'store' && inputsOf(meaning).some(({ type }) => rangedBitsOf(type)),
    pointerAt: pointer?.kind === 'local' ? pointer.position : undefined,
    accessed:
      meaning.kind === 'load' ? meaning.type.key : (field === undefined ? stored?.type : instruction.typeOperand)?.key,
    field,
    storesPointer:
      stored?.type.kind === 'pointer' && (stored.kind === 'local' || traceAddress(stored).base.kind === 'global'),
  };
  // A jump to a label that is not defined has no meaning, but the others of its form have one.
  if (meaning.kind !== 'unsupported') traitsByForm.set(instruction.form, traits);
  return traits;
}

const namesRange = memoised(({ syntax }: Global): boolean => /\brange\b/.test(syntax.text));

const isZero = (lane: Scalar): boolean => possibleRangeOf(lane)?.umax === 0n;

/** The instructions that are worth a search, in the order of the text. */
export function suspectsIn({ fn, instructions, ranges }: Subject): Instruction[] {
  const suspects = new Set<Instruction>();
  for (const name of fn.scope.unit.outline.mentions.keys()) {
    const callee = fn.scope.global(name);
    if (callee?.kind === 'function' && namesRange(callee))
      callsByCallee(fn)
        .get(name)
        ?.forEach((call) => suspects.add(call));
  }
  const returnsRange = !!fn.header && namesRange(fn.header);
  const keepsObjects = instructions.some(
    (each) => traitsOf(each).storesPointer && mayStartAtObject(operandOf(each, 0)),
  );
  const lacksValue = (each: Instruction): boolean => ranges.lanesOf(each)?.every(possibleRangeOf) === false;
  let hasPoison = false;
  for (const instruction of instructions) {
    const { kind, isSuspect, holdsPoison, mayFail, pointerAt, accessed } = traitsOf(instruction);
    const pointer = pointerAt === undefined ? undefined : operandOf(instruction, pointerAt);
    hasPoison ||= holdsPoison || ((mayFail || isSuspect || suspects.has(instruction)) && lacksValue(instruction));
    if (
      isSuspect ||
      holdsPoison ||
      (kind === 'return' && returnsRange) ||
      // The most negative value over -1 leaves a remainder of 0.
      (kind === 'arithmetic' && ranges.lanesOf(instruction)?.some(isZero)) ||
      (pointer && mayStartAtObject(pointer, keepsObjects ? fn : undefined) && !fits(accessed, pointer, fn))
    )
      suspects.add(instruction);
  }
  const valueless = new Set(hasPoison ? instructions.filter(lacksValue) : []);
  for (const instruction of valueless) {
    suspects.add(instruction);
    for (const { user } of instruction.uses) if (user) (mayMean(user, 'address') ? valueless : suspects).add(user);
  }
  return [...suspects].sort((a, b) => a.index - b.index);
}

function operandOf({ localUses }: Instruction, position: number): Local | undefined {
  for (const use of localUses) if (use.position === position) return use.definition;
  return undefined;
}

/** Whether a pointer leads to a stack slot of this type, or to such a field of one. */
function fits(typeKey: string | undefined, pointer: Local | undefined, fn: LlvmFunction): boolean {
  for (let count = 0; typeKey && pointer?.kind === 'instruction' && count < MAX_STEPS; count++) {
    const { kind, field, accessed } = traitsOf(pointer);
    if (kind === 'alloca') return pointer.typeOperand!.key === typeKey;
    if (field === undefined || memberType(pointer.typeOperand!, field, fn.scope.structOf).key !== typeKey) return false;
    [typeKey, pointer] = [accessed, operandOf(pointer, 0)];
  }
  return false;
}

/** Whether a pointer, absent if it is a constant, may be made from a stack slot or a global. With `fn`, also by way of its slots. */
function mayStartAtObject(pointer: Local | undefined, fn?: LlvmFunction): boolean {
  for (let count = 0; pointer?.kind === 'instruction' && count < MAX_STEPS; count++) {
    const { kind } = traitsOf(pointer);
    if (kind === 'address' || kind === 'bitcast') pointer = operandOf(pointer, 0);
    else {
      const stored = fn && kind === 'load' ? frameOf(fn)?.pointerIn(pointer) : undefined;
      if (!stored) return kind === 'alloca';
      pointer = stored.kind === 'local' ? stored.definition : undefined;
    }
  }
  return pointer?.kind !== 'parameter' || !!findNamed(pointer.declaration.attributes, 'byval');
}
