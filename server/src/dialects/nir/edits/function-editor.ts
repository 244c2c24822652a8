import { type TextEdit, mergeEdits, replace, sortEdits } from '../../../text/edit';
import { deletion } from '../../../text/layout';
import { lineAround } from '../../../text/line-index';
import type { Instruction, NirFunction, Use, Value } from '../model/function';
import { lettersFor } from '../model/swizzle';
import type { NirChange } from './change';
import { type ConstantStyle, constantStyleOf, definedConstant, inlineConstant, readingAt } from './constants';
import { unpad } from './padding';

/** What Mesa itself notes after an ALU instruction, which goes when the instruction does. */
const FLOAT_CONTROLS = /^ \/\/ (?:exact|no-\w+|preserve:[a-z,]+)(?:, preserve:[a-z,]+)?$/;

/** Turns changes, at most one for each instruction, into edits that leave every other character alone. */
export class FunctionEditor {
  private readonly successors = new Map<Value, Value>();
  private readonly constants = new Map<Value, readonly bigint[]>();
  /** The instructions whose operands are no longer where they were. */
  private readonly replaced = new Set<Instruction>();
  private readonly showsConstants: boolean;
  private readonly constantStyle: ConstantStyle;

  constructor(
    private readonly fn: NirFunction,
    private readonly changes: readonly NirChange[],
  ) {
    // In an order in which each value's own successor is already known.
    const position = ({ instruction }: NirChange): number => fn.flow?.graph.positionOf(instruction.block.index) ?? 0;
    for (const change of changes.toSorted(
      (a, b) => position(a) - position(b) || a.instruction.start - b.instruction.start,
    )) {
      const result = change.instruction.result!;
      if (change.kind === 'forward') this.successors.set(result, this.successorOf(change.value));
      if (change.kind === 'constant') this.constants.set(result, change.components);
      if (change.kind !== 'opcode') this.replaced.add(change.instruction);
    }
    this.constantStyle = constantStyleOf(fn);
    // A debug build can leave inline constants out.
    const ofConstants = fn.uses.filter(({ value }) => value?.constant);
    this.showsConstants = !fn.isLegacy && (!ofConstants.length || ofConstants.some((use) => use.inlineConstant));
  }

  edits(): TextEdit[] {
    const { text, blocks } = this.fn;
    const isEmptied = ({ instructions }: (typeof blocks)[number]): boolean =>
      instructions.some(({ result }) => result) &&
      instructions.every(({ result }) => !result || this.successors.has(result));
    const layout = blocks.filter(isEmptied).flatMap((block) => unpad(text, block));
    const instructions = this.changes.flatMap((change) => this.editsFor(change));
    return mergeEdits(layout, sortEdits([...instructions, ...this.useEdits(), ...this.commentEdits()]));
  }

  private editsFor(change: NirChange): TextEdit[] {
    const { text } = this.fn;
    const { start, opcode, flags, result } = change.instruction;
    const end = this.endWithControls(change.instruction);
    const operation = { start: opcode.start, end };
    switch (change.kind) {
      case 'forward':
        return [deletion(text, { start, end })];
      case 'opcode':
        return [replace({ start: opcode.start, end: (flags.at(-1) ?? opcode).end }, change.opcode)];
      case 'move': {
        const { operand } = change;
        const letters = lettersFor(operand.value!.shape!.components).slice(0, result!.shape!.components);
        return [replace(operation, `mov ${this.spelt(operand, false)}${operand.swizzle?.text ?? `.${letters}`}`)];
      }
      case 'constant': {
        const { shape, uses, divergence } = result!;
        const constant = definedConstant(shape!.bits, change.components, uses, this.constantStyle);
        const edit = replace(operation, `load_const ${constant}`);
        return divergence?.text === 'div' ? [replace(divergence, 'con'), edit] : [edit];
      }
    }
  }

  private endWithControls({ end }: Instruction): number {
    const lineEnd = lineAround(this.fn.text, end).end;
    return FLOAT_CONTROLS.test(this.fn.text.slice(end, lineEnd)) ? lineEnd : end;
  }

  private useEdits(): TextEdit[] {
    return [...this.successors.keys(), ...this.constants.keys()]
      .flatMap(({ uses }) => uses)
      .filter(({ user }) => !this.replaced.has(user))
      .map((use) => replace({ start: use.start, end: use.swizzle?.start ?? use.end }, this.spelt(use)));
  }

  /** The comment after a deref repeats its whole chain, with the values in it. */
  private commentEdits(): TextEdit[] {
    const { text, instructions } = this.fn;
    const changed = new Map(
      [...this.successors.keys(), ...this.constants.keys()].map((value) => [value.name.text, value]),
    );
    const edits: TextEdit[] = [];
    for (const { kind, end } of instructions) {
      if (kind !== 'deref') continue;
      for (const { 0: name, index } of text.slice(end, lineAround(text, end).end).matchAll(/%\d+|\bssa_\d+/g)) {
        const value = changed.get(name);
        if (!value) continue;
        const start = end + index;
        const debugName = text.startsWith(value.debugName, start + name.length) ? value.debugName : '';
        edits.push(replace({ start, end: start + name.length + debugName.length }, this.speltAt(value, start)));
      }
    }
    return edits;
  }

  private successorOf(value: Value): Value {
    return this.successors.get(value) ?? value;
  }

  private spelt(use: Use, keepsUser = true): string {
    return this.speltAt(use.value!, use.start, keepsUser ? use : undefined);
  }

  /** A value as it is now to be written at an offset. A constant index of an array is written as its number. */
  private speltAt(original: Value, offset: number, use?: Use): string {
    const value = this.successorOf(original);
    const name = value.name.text + value.debugName;
    const constant = this.constants.get(value) ?? value.constant;
    if (!constant || !value.shape) return name;
    const { bits } = value.shape;
    const isArrayIndex = this.fn.text[offset - 1] === '[' && (!use || use.user.kind === 'deref');
    if (isArrayIndex) return String(BigInt.asIntN(bits, constant[0]));
    return this.showsConstants ? `${name} ${inlineConstant(bits, constant, use && readingAt(use))}` : name;
  }
}
