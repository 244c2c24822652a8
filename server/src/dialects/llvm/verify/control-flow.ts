/** Terminators, the entry block, and dominance. */
import { BROKEN, successorsOf, terminatorOf, type Block, type Instruction, type LlvmFunction } from '../model/function';
import type { LocalUse } from '../model/values';
import { alsoAt, definedHere, placeOf, type LocalNames } from './local-names';
import { quoted, type Report } from './report';

export function checkBlocks(fn: LlvmFunction, names: LocalNames, report: Report): void {
  const { blocks } = fn;
  if (!blocks.length && fn.isWhole)
    report.always(fn.chunk.statements.at(-1)!, 'control-flow', 'Expected at least one instruction in the body');
  for (const block of blocks) {
    const last = block.instructions.at(-1);
    if (last?.isTerminator || last?.opcode === BROKEN || (!fn.isWhole && block === blocks.at(-1))) continue;
    if (!last && names.isAmbiguous(block)) continue;
    const message = `Expected a terminator such as 'br' or 'ret' after this, to end ${quoted(block.name)}`;
    report.always(last ?? placeOf(block), 'control-flow', message);
  }
  if (!fn.header) return;
  const jump = blocks[0]?.uses.find((use) => isJump(use) && names.definitionOf(use));
  if (jump)
    report.always(jump, 'control-flow', 'Nothing may jump to the entry block', { related: [definedHere(blocks[0])] });
}

export const isJump = ({ user, type }: LocalUse): boolean =>
  user !== undefined && user.isTerminator && type.kind === 'label';

/** Whether all that a block jumps to is known. */
export function hasKnownExits(block: Block, names: LocalNames): boolean {
  const terminator = terminatorOf(block);
  if (!terminator || terminator.opcode === BROKEN) return false;
  return terminator.operands.every(
    (to) => to.kind !== 'local' || to.type.kind !== 'label' || names.definitionOf(to)?.kind === 'block',
  );
}

/** An edge that an error hides can only make more definitions dominate, so this needs no whole flow graph. */
export function checkDominance(fn: LlvmFunction, names: LocalNames, report: Report): void {
  if (!fn.header || fn.blocks.some((block) => names.isAmbiguous(block))) return;
  const strays = new Map<Instruction, LocalUse[]>();
  const check = (use: LocalUse, user: Instruction, from: Block | undefined): void => {
    const definition = names.definitionOf(use);
    if (definition?.kind !== 'instruction' || isAvailable(definition, user, from, fn)) return;
    if (definition.opcode === BROKEN || definition.type.key !== use.type.key) return;
    if (!strays.has(definition)) strays.set(definition, []);
    strays.get(definition)!.push(use);
  };
  for (const user of fn.instructions) {
    const { operands, opcode } = user;
    for (let at = 0; at < operands.length && opcode !== BROKEN; at++) {
      const use = operands[at];
      const from = opcode === 'phi' ? names.definitionOf(operands[++at] as LocalUse) : undefined;
      if (use.kind !== 'local') continue;
      if (opcode !== 'phi') check(use, user, undefined);
      else if (from?.kind === 'block') check(use, user, from);
    }
  }
  for (const [definition, [use, ...others]] of strays) {
    // A phi that names a block which does not lead to it has that error instead.
    const from = use.user!.opcode === 'phi' ? blockOfIncoming(use) : undefined;
    if (from && !successorsOf(from).includes(use.user!.block)) continue;
    const related = [definedHere(definition), ...alsoAt(others, 'Also used here')];
    report.always(use, 'dominance', `${quoted(use.name)} ${whyUnavailable(definition, use.user!, from)}`, { related });
  }
}

function blockOfIncoming(use: LocalUse): Block {
  const { operands } = use.user!;
  return (operands[operands.indexOf(use) + 1] as LocalUse).definition as Block;
}

/** A phi uses a value at the end of the block that it comes `from`. */
function isAvailable(definition: Instruction, user: Instruction, from: Block | undefined, fn: LlvmFunction): boolean {
  const home = definition.block;
  const place = from ?? user.block;
  if (definition.opcode === 'invoke') {
    const [normal, unwind] = successorsOf(home);
    if (!unwind || normal === unwind || (from === home && user.block === normal)) return true;
    return !fn.flow.isReachable(place.index) || fn.dominators.edgeDominates(home.index, normal.index, place.index);
  }
  if (home !== place) return home.index === 0 || fn.dominators.dominates(home.index, place.index);
  return from !== undefined || definition.index < user.index || !fn.flow.isReachable(place.index);
}

function whyUnavailable(definition: Instruction, user: Instruction, from: Block | undefined): string {
  if (definition === user && !from) return "is used in its own definition, which only a 'phi' may do";
  if (definition.block === user.block && !from) return 'is used before it is defined';
  const place = from ? `the end of ${quoted(from.name)}` : 'this use';
  const route = definition.opcode === 'invoke' ? "a normal return from its 'invoke'" : quoted(definition.block.name);
  return `does not dominate ${place}: control can get there without passing ${route}`;
}
