/** Terminators and the entry block. */
import { BROKEN, type Block, type LocalUse } from '../../model/code';
import { terminatorOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import type { LocalNames } from '../names/locals';
import { definedHere, placeOf } from '../related';
import { quoted, type Report } from '../report';

export function checkBlocks(fn: LlvmFunction, names: LocalNames, report: Report): void {
  const { blocks } = fn;
  if (!blocks.length && fn.isWhole)
    report.add({
      at: fn.chunk.statementList.at(-1)!,
      code: 'control-flow',
      message: 'Expected at least one instruction in the body',
      standsAlone: true,
    });
  for (const block of blocks) {
    const last = block.instructions.at(-1);
    if (last?.isTerminator || last?.opcode === BROKEN || (!fn.isWhole && block === blocks.at(-1))) continue;
    if (!last && names.isAmbiguous(block)) continue;
    const message = `Expected a terminator such as 'br' or 'ret' after this, to end ${quoted(block.name)}`;
    report.add({ at: last ?? placeOf(block), code: 'control-flow', message, standsAlone: true });
  }
  if (!fn.header) return;
  const jump = blocks[0]?.uses.find((use) => isJump(use) && names.definitionOf(use));
  if (jump)
    report.add({
      at: jump,
      code: 'control-flow',
      message: 'Nothing may jump to the entry block',
      standsAlone: true,
      related: [definedHere(blocks[0])],
    });
}

export const isJump = ({ user, type }: LocalUse): boolean =>
  user !== undefined && user.isTerminator && type.kind === 'label';

/** Whether all that a block jumps to is known. */
export function hasKnownExits(block: Block, names: LocalNames): boolean {
  const terminator = terminatorOf(block);
  if (!terminator || terminator.opcode === BROKEN) return false;
  return terminator.localUses.every(
    (to) => to.position < 0 || to.type.kind !== 'label' || names.definitionOf(to)?.kind === 'block',
  );
}
