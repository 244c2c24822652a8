import type { Rule } from '../../../rewrite/rule';
import type { CheckedFunction } from '../checked-function';
import type { Instruction, Use, Value } from '../model/function';
import { componentsRead, readsWhole } from '../model/swizzle';

/** What becomes of an ALU instruction. None changes the value that any name stands for, so any of them go together. */
export type NirChange = { readonly instruction: Instruction } & (
  | { readonly kind: 'forward'; readonly value: Value }
  | { readonly kind: 'constant'; readonly components: readonly bigint[] }
  | { readonly kind: 'move'; readonly operand: Use }
  | { readonly kind: 'opcode'; readonly opcode: string }
);

export type NirRule = Rule<CheckedFunction, NirChange>;

const componentsOf = ({ result }: Instruction): number => result?.shape?.components ?? 1;

/** Deletes the instruction, and gives its uses the value. */
export const forward = (instruction: Instruction, value: Value): NirChange => ({ kind: 'forward', instruction, value });

export const replaceByConstant = (instruction: Instruction, value: bigint): NirChange => ({
  kind: 'constant',
  instruction,
  components: Array<bigint>(componentsOf(instruction)).fill(value),
});

export const replaceOpcode = (instruction: Instruction, opcode: string): NirChange => ({
  kind: 'opcode',
  instruction,
  opcode,
});

/** Only ALU instructions take swizzles, so part of a vector needs an instruction of its own. */
export function replaceByOperand(instruction: Instruction, operand: Use): NirChange {
  const count = componentsOf(instruction);
  if (operand.value && readsWhole(operand, count)) return forward(instruction, operand.value);
  const constant = operand.value?.constant;
  if (!constant) return { kind: 'move', instruction, operand };
  return {
    kind: 'constant',
    instruction,
    components: componentsRead(operand, count).map((component) => constant[component]),
  };
}
