/** The ways in which a name that starts with `llvm.` cannot be used. */
import { isIntrinsic } from '../../intrinsics/table';
import { isUpgradedName } from '../../intrinsics/upgrades';
import type { IntrinsicUse } from '../../intrinsics/uses';
import type { Value } from '../../model/code';
import type { LlvmFunction } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { bareName, canonicalName } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { quoted, type Report } from '../report';

export const SPECIAL_LISTS = /^@llvm\.(used|compiler\.used|global_[cd]tors)$/;

const MAY_THROW =
  /^llvm\.(donothing|seh\.|coro\.(resume|destroy|await\.suspend)|experimental\.(patchpoint|gc\.statepoint)|fake\.use|wasm\.(re)?throw)/;

/** An operand or an initial value that is not called. */
export function checkReference(value: Value, report: Report): void {
  if ('elements' in value) for (const element of value.elements) checkReference(element, report);
  if (value.kind !== 'global' || !isIntrinsic(value.name)) return;
  const kind = report.scope.global(value.name)?.kind;
  if (kind === 'function' && !isUpgradedName(bareName(value.name)))
    report.add({ at: value, message: 'An intrinsic can only be called: it has no address' });
  else if (kind === 'variable' && SPECIAL_LISTS.test(value.name))
    report.add({ at: value, message: `Nothing can refer to ${quoted(value.name)}`, rejectedBy: since(17) });
}

export function checkReferences(fn: LlvmFunction, report: Report): void {
  const { tokens } = fn.chunk;
  let mentions = 0;
  for (const token of tokens.indicesOf(Kind.globalName))
    if (isIntrinsic(canonicalName(tokens.textOf(token)))) mentions++;
  if (mentions === fn.intrinsicCalls.length) return;
  for (const { operands, call } of fn.instructions) {
    report.nextStatement();
    const attached = call?.bundles.find(({ tag }) => tag === 'clang.arc.attachedcall')?.operands;
    for (const operand of operands)
      if (operand !== call?.callee && !attached?.includes(operand)) checkReference(operand, report);
  }
}

/** For an intrinsic that is known: a later release may add one that throws. */
export function checkWayOfCalling({ instruction: { opcode, opcodeAt }, name }: IntrinsicUse, report: Report): void {
  if (opcode === 'call' || isUpgradedName(name)) return;
  if (opcode === 'invoke' ? !MAY_THROW.test(name) : name !== 'llvm.amdgcn.kill')
    report.add({ at: opcodeAt, message: `Expected 'call': '${opcode}' is not for this intrinsic` });
}
