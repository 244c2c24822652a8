/** Exception-handling pads: where they stand, what leads to them and what they belong to. */
import { alternatives } from '../../../../text/wording';
import { BROKEN, type Block, type Instruction, type LocalUse, type Value } from '../../model/code';
import { instructionOf, successorsOf } from '../../model/function';
import { hasFlag } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { kindOf } from '../../syntax/grammar';
import { since } from '../../vocabulary/releases';
import type { LocalNames } from '../names/locals';
import { definedHere } from '../related';
import { quoted, typeSpan, type Report } from '../report';
import { ARRAY, POINTER } from '../types/classes';
import { isJump } from './blocks';
import { checkFunclets } from './funclets';

const FUNCLETS = ['catchpad', 'cleanuppad'];
const PADS = new Set([...FUNCLETS, 'catchswitch', 'landingpad']);
const HANDLING = new Set([...PADS, 'invoke', 'resume', 'catchret', 'cleanupret']);
const HANDLING_KINDS = [...HANDLING].map(kindOf);

/** What the token operand of each must be. `none` is the function itself. */
const PARENTS: Readonly<Record<string, readonly string[] | undefined>> = {
  catchpad: ['catchswitch'],
  catchret: ['catchpad'],
  cleanupret: ['cleanuppad'],
  cleanuppad: [...FUNCLETS, 'none'],
  catchswitch: [...FUNCLETS, 'none'],
};

const anyOf = (opcodes: readonly string[]): string => alternatives(opcodes.map((opcode) => `'${opcode}'`));
const firstAfterPhis = (block: Block): Instruction | undefined =>
  block.instructions.find(({ opcode }) => opcode !== 'phi');

/** The pads that a jump must lead to; none for an ordinary one. */
function padsFor(jump: LocalUse): readonly string[] {
  const user = jump.user!;
  const { opcode } = user;
  if (!HANDLING.has(opcode)) return [];
  const isUnwind =
    jump === user.localUses.findLast(({ position }) => position >= 0) &&
    (opcode === 'invoke' || user.syntax.find('Unwind')?.variant === 'block');
  if (isUnwind)
    return opcode === 'invoke' ? ['landingpad', 'catchswitch', 'cleanuppad'] : ['catchswitch', 'cleanuppad'];
  return opcode === 'catchswitch' ? ['catchpad'] : [];
}

export function checkExceptionHandling(fn: LlvmFunction, names: LocalNames, report: Report): void {
  if (!fn.chunk.tokens.hasAny(HANDLING_KINDS)) return;
  const handling = fn.instructions.filter(({ opcode }) => HANDLING.has(opcode));
  if (!handling.length) return;
  const first = handling.find(({ opcode }) => PADS.has(opcode) || opcode === 'resume');
  if (first && fn.header && !fn.header.form.hasPersonality) {
    const related = [{ at: fn.header.nameAt, message: 'The function' }];
    report.add({
      at: first.opcodeAt,
      message: `'${first.opcode}' needs a function with a 'personality'`,
      standsAlone: true,
      related,
    });
  }
  let exception: Instruction | undefined;
  for (const instruction of handling) {
    const { opcode } = instruction;
    report.nextStatement();
    if (PADS.has(opcode)) checkPlace(instruction, fn, report);
    if (PARENTS[opcode]) checkParent(instruction, instruction.operands[0], PARENTS[opcode], names, report);
    if (opcode === 'landingpad') checkClauses(instruction, report);
    if (opcode === 'landingpad' || opcode === 'resume')
      checkExceptionType(instruction, (exception ??= instruction), report);
  }
  const blocks = new Set(
    handling.flatMap((instruction) => [
      instruction.block,
      ...(instruction.isTerminator ? successorsOf(instruction.block) : []),
    ]),
  );
  for (const block of blocks) checkWaysIn(block, names, report);
  const hasFunclets = handling.some(({ opcode }) => opcode === 'cleanuppad' || opcode === 'catchswitch');
  if (hasFunclets && isSoundSoFar(fn, report)) checkFunclets(handling, report);
}

const isSoundSoFar = (fn: LlvmFunction, { problems }: Report): boolean =>
  fn.isWhole && !fn.chunk.statementList.broken.length && !problems.some(({ severity }) => severity === 'error');

function checkPlace(pad: Instruction, fn: LlvmFunction, report: Report): void {
  const { block, opcode, opcodeAt } = pad;
  const first = firstAfterPhis(block)!;
  if (first !== pad && first.opcode !== BROKEN)
    report.add({
      at: opcodeAt,
      code: 'control-flow',
      message: `'${opcode}' must come first in its block, phis aside, but follows '${first.opcode}'`,
    });
  if (block.index === 0 && fn.header)
    report.add({ at: opcodeAt, code: 'control-flow', message: `'${opcode}' cannot be in the entry block` });
}

function checkParent(
  child: Instruction,
  parent: Value,
  wanted: readonly string[],
  names: LocalNames,
  report: Report,
): void {
  const definition = parent.kind === 'local' ? names.definitionOf(parent) : undefined;
  if (parent.kind === 'local' && definition?.type.kind !== 'token') return;
  if (wanted.includes(instructionOf(parent)?.opcode ?? parent.kind)) return;
  const related = definition && [definedHere(definition)];
  report.add({ at: parent, message: `Expected ${anyOf(wanted)} for '${child.opcode}' to belong to`, related });
}

function checkClauses(pad: Instruction, report: Report): void {
  const clauses = pad.syntax.children('Clause');
  if (!clauses.length && !hasFlag(pad, 'cleanup'))
    report.add({ at: pad.opcodeAt, message: "Expected 'cleanup', 'catch' or 'filter' in this 'landingpad'" });
  pad.operands.forEach((value, index) => {
    if (clauses[index].has('catch')) report.expect(value, POINTER, "for 'catch'");
    else if (!ARRAY.has(value.type))
      report.add({
        at: typeSpan(value),
        code: 'type',
        message: `Expected an array for 'filter', but found ${report.show(value.type)}`,
        rejectedBy: since(20),
      });
    if (value.kind === 'local')
      report.add({ at: value, message: `Expected a constant, but found ${quoted(value.name)}` });
  });
}

function checkExceptionType(instruction: Instruction, first: Instruction, report: Report): void {
  const [own, agreed] = [instruction, first].map(({ operands, typeOperand }) => typeOperand ?? operands[0].type);
  const releases = report.conflict(own, agreed);
  if (!releases || !report.isFirstReport('exception type')) return;
  const message = `Expected ${report.show(agreed)} like the function's other exceptions, but found ${report.show(own)}`;
  const at = instruction.syntax.find('Type') ?? typeSpan(instruction.operands[0]);
  report.mismatch(releases, at, message, { related: [{ at: first.opcodeAt, message: `The first '${first.opcode}'` }] });
}

function checkWaysIn(block: Block, names: LocalNames, report: Report): void {
  const first = firstAfterPhis(block);
  const pad = block.instructions.find(({ opcode }) => PADS.has(opcode));
  if (!first || first.opcode === BROKEN || (pad && pad !== first)) return;
  report.nextStatement();
  for (const jump of block.uses) {
    if (!isJump(jump) || !names.definitionOf(jump)) continue;
    const wanted = padsFor(jump);
    if (!pad && !wanted.length) continue;
    if (first.opcode === 'landingpad' && wanted.includes(first.opcode)) continue;
    const details = { related: [{ at: first.opcodeAt, message: `${quoted(block.name)} starts here` }] };
    if (wanted.length && !wanted.includes(first.opcode))
      report.add({
        at: jump,
        code: 'control-flow',
        message: `Expected a block that starts with ${anyOf(wanted)}, but ${quoted(block.name)} starts with '${first.opcode}'`,
        ...details,
      });
    else if (
      pad &&
      (jump.user === pad || (jump.user!.opcode === 'cleanupret' && instructionOf(jump.user!.operands[0]) === pad))
    )
      report.add({
        at: jump,
        code: 'control-flow',
        message: `A '${pad.opcode}' cannot handle the exceptions that leave it`,
        ...details,
      });
    else if (pad && !wanted.length)
      report.add({
        at: jump,
        code: 'control-flow',
        message: `Only unwinding can reach ${quoted(block.name)}, which starts with '${pad.opcode}'`,
        ...details,
      });
    else if (
      pad?.opcode === 'catchpad' &&
      instructionOf(pad.operands[0])?.opcode === 'catchswitch' &&
      instructionOf(pad.operands[0]) !== jump.user
    )
      report.add({
        at: jump,
        code: 'control-flow',
        message: `${quoted(block.name)} is a handler of another 'catchswitch'`,
        ...details,
      });
  }
}
