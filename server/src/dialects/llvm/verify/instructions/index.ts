/** The checks that need only one instruction and the definitions of its operands. */
import { BROKEN, type Instruction, type LlvmFunction, type Local } from '../../model/function';
import { VOID } from '../../model/types';
import type { LocalUse } from '../../model/values';
import { checkCall } from '../calls';
import type { LocalNames } from '../names/locals';
import { alsoAt, definedHere } from '../related';
import { quoted, typeSpan, type Report } from '../report';
import { BOOLEAN, POINTER } from '../types/classes';
import { checkType, checkValueType } from '../types/validity';
import { checkMetadata, checkValue } from '../values';
import { checkFastMathResult, checkFlags } from '../values/flags';
import { checkOperation } from '../values/operations';
import { checkAlloca, checkAtomicUpdate, checkCompareExchange, checkFence, checkLoadOrStore } from './memory';
import { checkReturn, checkSwitch } from './terminators';

const TAKE_METADATA = new Set(['call', 'invoke', 'callbr', 'catchpad', 'cleanuppad']);

export class InstructionChecker {
  /** Definitions with an error of their own or in a use. Their type is in doubt, so other uses are not held to it. */
  private readonly doubted = new Set<Local>();

  constructor(
    private readonly fn: LlvmFunction,
    private readonly names: LocalNames,
    private readonly report: Report,
  ) {}

  check(isHeaderSound: boolean): void {
    const { fn, report } = this;
    const { uses } = fn;
    if (!isHeaderSound) for (const parameter of fn.parameters) this.doubted.add(parameter);
    let next = 0;
    for (const instruction of fn.instructions) {
      report.nextStatement();
      report.isSettled = instruction.opcode === BROKEN;
      if (!report.isSettled) this.checkWrittenTypes(instruction);
      for (; next < uses.length && uses[next].start < instruction.end; next++)
        if (uses[next].user && !report.isSettled) this.checkUse(uses[next]);
      if (!report.isSettled) this.checkOpcode(instruction, isHeaderSound);
      if (report.isSettled) this.doubted.add(instruction);
    }

    for (const use of uses) {
      if (use.user) continue;
      report.nextStatement();
      this.checkUse(use);
    }
  }

  private checkWrittenTypes({ opcode, operands, typeOperand, syntax, call, attachments }: Instruction): void {
    const { report } = this;
    if (typeOperand) (opcode === 'getelementptr' ? checkType : checkValueType)(typeOperand, syntax.get('Type'), report);
    for (let at = 0; at < operands.length; at++) {
      const operand = operands[at];
      if (operand.kind === 'metadata' && !TAKE_METADATA.has(opcode))
        report.error(typeSpan(operand), 'type', `'${opcode}' cannot take metadata`);
      if (operand.kind !== 'asm' || operand !== call?.callee) checkValue(operand, report);
    }
    attachments.forEach(({ node }) => checkMetadata(node, false, report));
  }

  private checkUse(use: LocalUse): void {
    const { report, doubted } = this;
    const definition = this.names.definitionOf(use);
    const releases = definition && report.conflict(use.type, definition.type);
    if (!releases || doubted.has(definition)) return;
    if (definition.kind === 'instruction' && definition.type === VOID) return;
    doubted.add(definition);
    const others = definition.uses.filter((other) => other !== use && report.conflict(other.type, definition.type));
    const actual = definition.kind === 'block' ? 'is a label' : `has type ${report.show(definition.type)}`;
    const message = `${quoted(use.name)} ${actual}, but is used as ${report.show(use.type)}`;
    report.mismatch(releases, use, message, {
      related: [definedHere(definition), ...alsoAt(others, 'Also used as another type here')],
    });
  }

  private checkOpcode(instruction: Instruction, isHeaderSound: boolean): void {
    const { fn, report } = this;
    const { opcode, operands, call, nameAt, type } = instruction;
    if (nameAt && type === VOID)
      report.error(nameAt, 'type', `This '${opcode}' gives no value, so it cannot have a name`);
    if (instruction.flags.length) checkFlags(instruction, report);
    if (call) return checkCall(instruction, call, fn, report);
    switch (opcode) {
      case 'load':
      case 'store':
        return checkLoadOrStore(instruction, report);
      case 'alloca':
        return checkAlloca(instruction, report);
      case 'fence':
        return checkFence(instruction, report);
      case 'cmpxchg':
        return checkCompareExchange(instruction, report);
      case 'atomicrmw':
        return checkAtomicUpdate(instruction, report);
      case 'phi':
        if (type.kind === 'token') report.error(instruction.syntax.get('Type'), 'type', "A 'phi' cannot give a token");
        if (!operands.length) report.added(16, instruction.opcodeAt, "a 'phi' without entries");
        return checkFastMathResult(instruction, type, report);
      case 'br':
        return operands.length > 1 ? report.expect(operands[0], BOOLEAN, 'for the condition') : undefined;
      case 'switch':
        return checkSwitch(operands, report);
      case 'indirectbr':
        return report.expect(operands[0], POINTER, 'for the address');
      case 'ret':
        return isHeaderSound ? checkReturn(instruction, fn, report) : undefined;
      default:
        return checkOperation(instruction, report);
    }
  }
}
