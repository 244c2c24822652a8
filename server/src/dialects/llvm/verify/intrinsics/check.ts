/** What the checks of single intrinsics are made of. */
import { abridged, alternatives } from '../../../../text/wording';
import { BROKEN, type Call, type Instruction, type Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import { bareName } from '../../syntax/names';
import type { Releases } from '../../vocabulary/releases';
import type { MaybeFault } from '../faults';

/** The call's type fits the intrinsic, but may be an old one that LLVM upgrades. */
export type Check = (call: Call, instruction: Instruction, fn: LlvmFunction) => MaybeFault;

export type Checks = readonly (readonly [intrinsic: string, check: Check])[];

/** One check for the intrinsics with these names, which are parted by spaces and follow `prefix`. */
export const forEach = (prefix: string, names: string, check: Check): Checks =>
  names.split(' ').map((name) => [prefix + name, check]);

/** The first fault counts, so those that more releases reject go first. */
export const allOf =
  (...checks: Check[]): Check =>
  (call, instruction, fn) => {
    for (const check of checks) {
      const fault = check(call, instruction, fn);
      if (fault) return fault;
    }
    return undefined;
  };

export const onlyIn =
  (rejectedBy: Releases, check: Check): Check =>
  (call, instruction, fn) => {
    const fault = check(call, instruction, fn);
    return fault && { ...fault, rejectedBy };
  };

export const argumentAt = (call: Call, index: number): Value | undefined => call.arguments.at(index)?.value;

export function constantAt(call: Call, index: number, isSigned: boolean = false): bigint | undefined {
  const value = argumentAt(call, index);
  if (value?.kind !== 'integer' || value.type.kind !== 'integer' || value.type.bits > 64) return undefined;
  return (isSigned ? BigInt.asIntN : BigInt.asUintN)(value.type.bits, value.value);
}

/** The constant argument with this index, read as signed, must be what `expected` says. */
export const constant =
  (index: number, holds: (value: bigint) => boolean, expected: string): Check =>
  (call) => {
    const value = constantAt(call, index, true);
    return (
      value !== undefined && !holds(value) && { at: argumentAt(call, index)!, message: `This argument ${expected}` }
    );
  };

export const within = (index: number, least: bigint, most: bigint): Check =>
  constant(index, (value) => least <= value && value <= most, `lies between ${least} and ${most}`);

/** The argument with this index is a metadata string, and one of `words`. */
export const oneOf =
  (index: number, words: readonly string[]): Check =>
  (call) => {
    const at = argumentAt(call, index);
    if (at?.kind !== 'metadata') return false;
    const text = at.metadata.kind === 'string' ? at.metadata.text : undefined;
    if (text !== undefined && words.includes(text)) return false;
    const found = text === undefined ? '' : `, but found "${abridged(text)}"`;
    return { at, message: `Expected ${alternatives(words.map((word) => `!"${word}"`))}${found}` };
  };

/** False for a name whose definition is lost or broken. */
export const isKnown = (value: Value): boolean =>
  value.kind !== 'local' || (value.definition !== undefined && instructionOf(value)?.opcode !== BROKEN);

export function isCallOf(instruction: Instruction | undefined, intrinsic: string): boolean {
  const callee = instruction && instruction.callee;
  return callee !== undefined && `${bareName(callee)}.`.startsWith(`${intrinsic}.`);
}

const KEEP_THE_OBJECT = ['bitcast', 'addrspacecast', 'getelementptr'];
const LONGEST_CHAIN = 20;

/** The pointer that a value is made from by casts and offsets. Nothing where LLVM may see further than this. */
export function originOf(pointer: Value | undefined): Value | undefined {
  let value = pointer;
  for (let steps = 0; value && isKnown(value) && steps < LONGEST_CHAIN; steps++) {
    const operation = value.kind === 'expression' ? value.operation : instructionOf(value);
    if (!operation || !KEEP_THE_OBJECT.includes(operation.opcode))
      return value.kind === 'expression' || instructionOf(value)?.call ? undefined : value;
    [value] = operation.operands;
  }
  return undefined;
}

export const alloca =
  (index: number): Check =>
  (call) => {
    const origin = originOf(argumentAt(call, index));
    if (!origin || instructionOf(origin)?.opcode === 'alloca') return false;
    return { at: argumentAt(call, index)!, message: "Expected an 'alloca' for this argument" };
  };
