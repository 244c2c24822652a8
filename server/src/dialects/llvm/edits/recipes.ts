/** Writes the steps of an intrinsic's upgrade in place of its call. */
import { replace, type TextEdit } from '../../../text/edit';
import type { Operand } from '../intrinsics/upgrades/operand';
import type { CallArgument, Piece, Step } from '../intrinsics/upgrades/recipe';
import type { Upgrade } from '../intrinsics/upgrades/upgrade';
import type { Instruction } from '../model/code';
import { hasFlag } from '../model/values';
import { spellName } from '../syntax/names';
import { callEdits, rebuild, type Builder, type LlvmChange } from './change';
import { integerConstant } from './constants';

type CallStep = Step & { kind: 'call' };

class StepWriter {
  /** The names of the steps that are written so far. */
  private readonly names: string[] = [];

  constructor(private readonly builder: Builder) {}

  insert(step: Step): void {
    const text = this.operation(step);
    if (step.type.kind === 'void') this.builder.perform(text);
    this.names.push(step.type.kind === 'void' ? '' : this.builder.insert(step.role, text));
  }

  operation(step: Step): string {
    if (step.kind === 'operation') return step.pieces.map((piece) => this.piece(piece)).join('');
    const callee = this.builder.declare(`@${spellName(step.callee)}`, step.calleeType);
    const args = step.arguments.map((argument) => this.argument(argument));
    return `call ${step.fastMath ? `${step.fastMath} ` : ''}${step.type.text} ${callee}(${args.join(', ')})`;
  }

  argument({ operand, alignment }: CallArgument, keepsAttributes: boolean = false): string {
    const old = keepsAttributes && operand.kind === 'written' ? operand.argument : undefined;
    const attributes = old?.attributes.filter(({ name }) => alignment === undefined || name !== 'align');
    const text = old ? this.builder.argument({ value: old.value, attributes: attributes! }) : this.piece(operand);
    const value = this.value(operand);
    return alignment ? `${text.slice(0, -value.length)}align ${alignment} ${value}` : text;
  }

  private piece(piece: Piece): string {
    if (typeof piece === 'string') return piece;
    if ('bare' in piece) return this.value(piece.bare);
    return piece.kind === 'written' ? this.builder.typed(piece.value) : `${piece.type.text} ${this.value(piece)}`;
  }

  private value(operand: Operand): string {
    if (operand.kind === 'written') return this.builder.value(operand.value);
    if (operand.kind === 'integer') return integerConstant(operand.type, operand.value);
    return operand.kind === 'step' ? this.names[operand.index] : operand.text;
  }
}

/** What is known of a call, such as its `!range`, need not hold or be valid for what replaces it. */
const attachmentRemovals = ({ attachments, syntax }: Instruction): TextEdit[] =>
  attachments.flatMap(({ name, end }, at) =>
    name === '!dbg' ? [] : replace({ start: (attachments[at - 1] ?? syntax).end, end }, ''),
  );

function keptCall(old: Instruction, step: CallStep, writer: StepWriter, builder: Builder): TextEdit[] {
  const args = step.arguments.map((argument) => writer.argument(argument, true));
  return callEdits(old, `@${spellName(step.callee)}`, step.calleeType, args, builder);
}

/** The last step takes the call's name. */
export const replaceBySteps = (old: Instruction, steps: readonly Step[], keeps: Upgrade['keeps']): LlvmChange =>
  rebuild(old, (builder) => {
    const writer = new StepWriter(builder);
    for (const step of steps.slice(0, -1)) writer.insert(step);
    const last = steps.at(-1)!;
    if (!keeps || last.kind !== 'call')
      return [replace(old.syntax, writer.operation(last)), ...attachmentRemovals(old)];
    if (keeps !== 'tail and attachments') return keptCall(old, last, writer, builder);
    const marker = ['tail', 'notail'].find((word) => hasFlag(old, word));
    return [replace(old.syntax, `${marker ? `${marker} ` : ''}${writer.operation(last)}`)];
  });
