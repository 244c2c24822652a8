/** Phis stand first in their block, and have one entry for each edge into it. */
import { addToGroup } from '../../../../collections/groups';
import type { Span } from '../../../../text/span';
import { plural } from '../../../../text/wording';
import { BROKEN, type Block, type Instruction, type LocalUse, type Value } from '../../model/code';
import { incomingOf, terminatorOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import type { LocalNames } from '../names/locals';
import { alsoAt, placeOf } from '../related';
import { quoted, type Report } from '../report';
import { hasKnownExits } from './blocks';

interface EdgeFault {
  readonly at: Span;
  readonly message: string;
  readonly source: Block;
}

const isPhi = ({ opcode }: Instruction): boolean => opcode === 'phi';

export function checkPhis(fn: LlvmFunction, names: LocalNames, report: Report): void {
  if (!fn.chunk.tokens.has(Kind.phi)) return;
  let exitsKnown: readonly boolean[] | undefined;
  for (const block of fn.blocks) {
    if (!block.instructions.some(isPhi)) continue;
    const phis = block.instructions.filter(isPhi);
    const other = block.instructions.find(({ opcode }) => opcode !== 'phi' && opcode !== BROKEN);
    const late = other && phis.find(({ index }) => index > other.index);
    // A broken statement among them may be a label.
    const isWhole = !block.instructions.some(({ opcode, index }) => opcode === BROKEN && index < phis.at(-1)!.index);
    if (late && isWhole) {
      const related = [{ at: other.opcodeAt, message: "The block's first other instruction" }];
      report.add({
        at: late.opcodeAt,
        code: 'control-flow',
        message: `A 'phi' must come first in its block, but this follows '${other.opcode}'`,
        standsAlone: true,
        related,
      });
    }
    if (late || !isWhole || !fn.isWhole || names.isAmbiguous(block)) continue;
    exitsKnown ??= fn.blocks.map((each) => hasKnownExits(each, names) && !names.isAmbiguous(each));
    // A block without a name that nothing jumps to has lost its label, if the jumps to that are reported.
    if (!block.nameAt && !block.uses.length && exitsKnown.includes(false)) continue;
    checkEdges(phis, new Edges(block, fn, names, exitsKnown), report);
  }
}

/** An edge that is added or lost upsets all of a block's phis alike, and is reported once. */
function checkEdges(phis: readonly Instruction[], edges: Edges, report: Report): void {
  const faults = new Map<string, EdgeFault[]>();
  for (const phi of phis) {
    const fault = edges.faultOf(phi);
    if (fault) addToGroup(faults, fault.message, fault);
  }
  for (const [{ at, message, source }, ...others] of faults.values()) {
    const exit = { at: terminatorOf(source) ?? placeOf(source), message: `${quoted(source.name)} ends here` };
    const related = [
      exit,
      ...alsoAt(
        others.map((other) => other.at),
        "The same holds for this 'phi'",
      ),
    ];
    report.add({ at, code: 'phi-edges', message, standsAlone: true, related });
  }
}

class Edges {
  private readonly counts = new Map<Block, number>();

  constructor(
    private readonly block: Block,
    private readonly fn: LlvmFunction,
    private readonly names: LocalNames,
    private readonly exitsKnown: readonly boolean[],
  ) {
    for (const index of fn.flow.predecessors[block.index])
      this.counts.set(fn.blocks[index], (this.counts.get(fn.blocks[index]) ?? 0) + 1);
  }

  faultOf(phi: Instruction): EdgeFault | undefined {
    const { block, counts, exitsKnown } = this;
    const entries = new Map<Block, { readonly value: Value; readonly from: LocalUse; count: number }>();
    for (const { value, from } of incomingOf(phi)) {
      const source = this.names.definitionOf(from);
      if (source?.kind !== 'block') return undefined;
      const first = entries.get(source);
      if (!first) entries.set(source, { value, from, count: 1 });
      else if (differ(first.value, value))
        return { at: value, source, message: `Expected the same value in every entry for ${quoted(from.name)}` };
      else first.count++;
    }
    for (const [source, { from, count }] of entries) {
      const edges = counts.get(source) ?? 0;
      if (edges === count || !exitsKnown[source.index]) continue;
      const message = edges
        ? `Expected ${plural(edges, 'entry', 'entries')} for ${quoted(from.name)}, one for each of its edges to this block, but found ${count}`
        : `${quoted(from.name)} does not jump to ${quoted(block.name)}`;
      return { at: from, source, message };
    }
    for (const source of counts.keys())
      if (!entries.has(source) && exitsKnown[source.index])
        return {
          at: phi.opcodeAt,
          source,
          message: `Expected an entry for ${quoted(source.name)}, which jumps to ${quoted(block.name)}`,
        };
    return undefined;
  }
}

/** False where that takes constant folding to tell. */
function differ(a: Value, b: Value): boolean {
  if (a.kind === 'local' || b.kind === 'local') return a.kind !== 'local' || b.kind !== 'local' || a.name !== b.name;
  if (a.kind === 'global' && b.kind === 'global') return a.name !== b.name;
  return (
    a.kind === 'integer' &&
    b.kind === 'integer' &&
    a.type.kind === 'integer' &&
    BigInt.asUintN(a.type.bits, a.value - b.value) !== 0n
  );
}
