import { addToGroup } from '../../../../collections/groups';
import { BROKEN, type Block, type Instruction, type LocalUse } from '../../model/code';
import { successorsOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import type { LocalNames } from '../names/locals';
import { alsoAt, definedHere } from '../related';
import { quoted, type Report } from '../report';

/** An edge that an error hides can only make more definitions dominate, so this needs no whole flow graph. */
export function checkDominance(fn: LlvmFunction, names: LocalNames, report: Report): void {
  if (!fn.header || fn.blocks.some((block) => names.isAmbiguous(block))) return;
  const strays = new Map<Instruction, LocalUse[]>();
  const check = (use: LocalUse, user: Instruction, from: Block | undefined): void => {
    const definition = names.definitionOf(use);
    if (definition?.kind !== 'instruction' || isAvailable(definition, user, from, fn)) return;
    if (definition.opcode === BROKEN || definition.type.key !== use.type.key) return;
    addToGroup(strays, definition, use);
  };
  const { uses } = fn;
  for (let at = 0; at < uses.length; at++) {
    const use = uses[at];
    const { user } = use;
    if (!user || use.position < 0 || user.isBroken) continue;
    if (user.opcode !== 'phi') check(use, user, undefined);
    else if (use.position % 2 === 0) {
      // A phi's operands alternate between a value and the block that it comes from.
      const from = names.definitionOf(uses[at + 1]);
      if (from?.kind === 'block') check(use, user, from);
    }
  }
  for (const [definition, [use, ...others]] of strays) {
    // A phi that names a block which does not lead to it has that error instead.
    const from = use.user!.opcode === 'phi' ? blockOfIncoming(use) : undefined;
    if (from && !successorsOf(from).includes(use.user!.block)) continue;
    const related = [definedHere(definition), ...alsoAt(others, 'Also used here')];
    report.add({
      at: use,
      code: 'dominance',
      message: `${quoted(use.name)} ${whyUnavailable(definition, use.user!, from)}`,
      standsAlone: true,
      related,
    });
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
  if (home !== place)
    return home.index === 0 || isOnlyWayInto(place, home) || fn.dominators.dominates(home.index, place.index);
  return from !== undefined || definition.index < user.index || !fn.flow.isReachable(place.index);
}

/** Settles many uses without the dominator tree. */
const isOnlyWayInto = ({ uses, index }: Block, from: Block): boolean =>
  index > 0 && uses.length === 1 && uses[0].user?.block === from;

function whyUnavailable(definition: Instruction, user: Instruction, from: Block | undefined): string {
  if (definition === user && !from) return "is used in its own definition, which only a 'phi' may do";
  if (definition.block === user.block && !from) return 'is used before it is defined';
  const place = from ? `the end of ${quoted(from.name)}` : 'this use';
  const route = definition.opcode === 'invoke' ? "a normal return from its 'invoke'" : quoted(definition.block.name);
  return `does not dominate ${place}: control can get there without passing ${route}`;
}
