/** What a rule can ask for. Uses, numbers, fresh names and declarations are then taken care of. */
import { replace, type TextEdit } from '../../../text/edit';
import type { Argument, Attribute, Instruction, Value } from '../model/code';
import type { FunctionType } from '../model/types';

export type LlvmChange =
  | { readonly kind: 'remove'; readonly instruction: Instruction; readonly replacement: Value | string | undefined }
  | { readonly kind: 'rebuild'; readonly instruction: Instruction; build(builder: Builder): readonly TextEdit[] };

/** Writes new code beside other fixes, which may rename or replace any value: so operands are spelt only by it. */
export interface Builder {
  /** `%x` */
  value(value: Value): string;
  /** `i32 %x` */
  typed(value: Value): string;
  /** `i32 noundef %x`, without what speaks of its place in the old call. */
  argument(argument: Argument): string;
  /** Whether a call's attribute, or a group of them, is valid only for the function that it calls now. */
  needsSameCallee(attribute: Attribute): boolean;
  /** Puts an operation before the instruction, and gives the name of its result, which is made from `role`. */
  insert(role: string, operation: string): string;
  /** The same for an operation without a result. */
  perform(operation: string): void;
  /** Declares a function, named with its `@`, unless the module has; gives the name back. */
  declare(name: string, type: FunctionType): string;
}

/** Removes an instruction, and makes its uses read another value, or a constant given as text. */
export const replaceValue = (instruction: Instruction, replacement: Value | string): LlvmChange => ({
  kind: 'remove',
  instruction,
  replacement,
});

/** Removes an instruction whose result, if it has one, is unused. */
export const remove = (instruction: Instruction): LlvmChange => ({
  kind: 'remove',
  instruction,
  replacement: undefined,
});

/** Replaces spans inside an instruction. The edits count from the start of its chunk. */
export const rebuild = (instruction: Instruction, build: (builder: Builder) => readonly TextEdit[]): LlvmChange => ({
  kind: 'rebuild',
  instruction,
  build,
});

/** Replaces what stands between an instruction's name and its attachments. */
export const replaceOperation = (instruction: Instruction, build: (builder: Builder) => string): LlvmChange =>
  rebuild(instruction, (builder) => [replace(instruction.syntax, build(builder))]);

/** Makes a call go to another function with the same result. Its markers, attributes and bundles stay. */
export const replaceCall = (
  instruction: Instruction,
  name: string,
  type: FunctionType,
  buildArguments: (builder: Builder) => readonly string[],
): LlvmChange =>
  rebuild(instruction, (builder) => callEdits(instruction, name, type, buildArguments(builder), builder));

export function callEdits(
  { call }: Instruction,
  name: string,
  type: FunctionType,
  args: readonly string[],
  builder: Builder,
): TextEdit[] {
  const span = { start: call!.syntax.get('Type').start, end: call!.syntax.get(')').end };
  return [
    replace(span, `${type.returns.text} ${builder.declare(name, type)}(${args.join(', ')})`),
    ...call!.attributes.filter(builder.needsSameCallee).map((attribute) => replace(attribute, '')),
  ];
}
