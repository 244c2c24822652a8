/** The checks that need only one instruction and the definitions of its operands. */
import type { Instruction, Local, LocalUse } from '../../model/code';
import { PTR, VOID } from '../../model/types';
import { moduleFact } from '../../module/facts';
import type { LlvmFunction, LlvmUnit } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import type { Releases } from '../../vocabulary/releases';
import { checkAttributesOfCall } from '../attributes';
import { checkCall, restsOnCaller } from '../calls';
import type { LocalNames } from '../names/locals';
import { alsoAt, definedHere } from '../related';
import { quoted, typeSpan, type Report } from '../report';
import type { SoundForms } from '../sound-forms';
import { BOOLEAN, POINTER } from '../types/classes';
import { checkType, checkValueType } from '../types/validity';
import { checkMetadata, checkValue } from '../values';
import { checkFastMathResult, checkFlags } from '../values/flags';
import { checkOperation } from '../values/operations';
import { checkAlloca, checkAtomicUpdate, checkCompareExchange, checkFence, checkLoadOrStore } from './memory';
import { checkReturn, checkSwitch } from './terminators';

const TAKE_METADATA = new Set(['call', 'invoke', 'callbr', 'catchpad', 'cleanuppad']);

const namesAddressSpace = ({ chunk: { tokens, cuts, info } }: LlvmUnit): boolean =>
  tokens.has(Kind.addrspace) && (!info.isFunction || tokens.kinds.indexOf(Kind.addrspace) < (cuts.at(1) ?? Infinity));

const hasGlobalsInSpaceZero = moduleFact(
  (module) => module.addressSpaceNamed('P') === 0 && !module.units.some(namesAddressSpace),
);

export class InstructionChecker {
  /** Definitions with an error of their own or in a use. Their type is in doubt, so other uses are not held to it. */
  private readonly doubted = new Set<Local>();
  /** Every global is a plain `ptr`, so a callee need not be looked up to know that. */
  private readonly arePointersAlike: boolean;

  constructor(
    private readonly fn: LlvmFunction,
    private readonly names: LocalNames,
    private readonly report: Report,
  ) {
    this.arePointersAlike = report.pointerStyle === 'opaque' && report.scope.watch(hasGlobalsInSpaceZero);
  }

  /** Gives back the instructions that `soundForms` did not vouch for. */
  check(isHeaderSound: boolean, soundForms: SoundForms): Instruction[] {
    const { fn, report } = this;
    const { uses } = fn;
    if (!isHeaderSound) for (const parameter of fn.parameters) this.doubted.add(parameter);
    const unusual: Instruction[] = [];
    let checkedUses = 0;
    for (const instruction of fn.instructions) {
      const isUsual = soundForms.has(instruction, checkForm) && this.calleeFits(instruction);
      if (!isUsual) unusual.push(instruction);
      report.nextStatement();
      report.isSettled = instruction.isBroken;
      if (!isUsual && !report.isSettled) checkWrittenTypes(instruction, report);
      const { firstUse, endUse } = instruction;
      for (let at = firstUse; at < endUse && !report.isSettled; at++) this.checkUse(uses[at]);
      checkedUses += endUse - firstUse;
      if (!isUsual && !report.isSettled) checkOpcode(instruction, report, fn);
      if (instruction.opcode === 'ret' && isHeaderSound && !report.isSettled) checkReturn(instruction, fn, report);
      if (report.isSettled) this.doubted.add(instruction);
    }
    if (checkedUses < uses.length) this.checkUsesWithoutUser();
    return unusual;
  }

  private checkUsesWithoutUser(): void {
    for (const use of this.fn.uses) {
      if (use.user) continue;
      this.report.nextStatement();
      this.checkUse(use);
    }
  }

  private calleeFits(instruction: Instruction): boolean {
    const { calleeType } = instruction.form;
    if (!calleeType || (calleeType.key === PTR.key && this.arePointersAlike)) return true;
    const callee = this.report.scope.global(instruction.callee!);
    return !callee || !this.report.conflict(calleeType, callee.pointer);
  }

  private checkUse(use: LocalUse): void {
    const { report, doubted } = this;
    const definition = this.names.definitionOf(use);
    const releases = definition && report.conflict(use.type, definition.type);
    if (releases && !doubted.has(definition)) this.reportMisuse(use, definition, releases);
  }

  private reportMisuse(use: LocalUse, definition: Local, releases: Releases): void {
    const { report, doubted } = this;
    if (definition.kind === 'instruction' && definition.type === VOID) return;
    doubted.add(definition);
    const others = definition.uses.filter((other) => other !== use && report.conflict(other.type, definition.type));
    const actual = definition.kind === 'block' ? 'is a label' : `has type ${report.show(definition.type)}`;
    const message = `${quoted(use.name)} ${actual}, but is used as ${report.show(use.type)}`;
    report.mismatch(releases, use, message, {
      related: [definedHere(definition), ...alsoAt(others, 'Also used as another type here')],
    });
  }
}

function checkWrittenTypes(
  { opcode, operands, typeOperand, syntax, call, attachments }: Instruction,
  report: Report,
  sparesCallee = false,
): void {
  if (typeOperand) (opcode === 'getelementptr' ? checkType : checkValueType)(typeOperand, syntax.get('Type'), report);
  for (let at = 0; at < operands.length; at++) {
    const operand = operands[at];
    if (operand.kind === 'metadata' && !TAKE_METADATA.has(opcode))
      report.add({ at: typeSpan(operand), code: 'type', message: `'${opcode}' cannot take metadata` });
    if (operand !== call?.callee || (operand.kind !== 'asm' && !(sparesCallee && operand.kind === 'global')))
      checkValue(operand, report);
  }
  attachments.forEach(({ node }) => checkMetadata(node, false, report));
}

/** Without `fn`, what rests on the function around the instruction is left out. */
function checkOpcode(instruction: Instruction, report: Report, fn?: LlvmFunction): void {
  const { opcode, operands, call, nameAt, type } = instruction;
  if (nameAt && type === VOID)
    report.add({ at: nameAt, code: 'type', message: `This '${opcode}' gives no value, so it cannot have a name` });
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
      if (type.kind === 'token')
        report.add({ at: instruction.syntax.get('Type'), code: 'type', message: "A 'phi' cannot give a token" });
      if (!operands.length) report.added(16, instruction.opcodeAt, "a 'phi' without entries");
      return checkFastMathResult(instruction, type, report);
    case 'br':
      return operands.length > 1 ? report.expect(operands[0], BOOLEAN, 'for the condition') : undefined;
    case 'switch':
      return checkSwitch(operands, report);
    case 'indirectbr':
      return report.expect(operands[0], POINTER, 'for the address');
    case 'ret':
      return;
    default:
      return checkOperation(instruction, report);
  }
}

/** What these ask of an argument goes beyond its type. */
const FOLLOW_THEIR_ARGUMENT = new Set(['swifterror', 'inalloca']);

/** Runs the checks that all instructions of a form pass or fail alike. False if they need others too. */
export function checkForm(instruction: Instruction, report: Report): boolean {
  const { call, callee, form, isBroken } = instruction;
  const followsArgument = call?.arguments.some(({ attributes }) =>
    attributes.some(({ name }) => FOLLOW_THEIR_ARGUMENT.has(name)),
  );
  if (isBroken || form.hasBundles || followsArgument || (call && restsOnCaller(instruction, call))) return false;
  checkWrittenTypes(instruction, report, true);
  checkOpcode(instruction, report);
  if (call) checkAttributesOfCall(instruction, call, report);
  return !callee || !report.scope.dependencies.hasLookedUp(callee);
}
