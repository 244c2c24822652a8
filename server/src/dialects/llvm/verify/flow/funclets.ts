/** How funclets nest, and whether the edges that unwind out of them agree. */
import { isIntrinsic } from '../../intrinsics/table';
import type { Instruction } from '../../model/code';
import { instructionOf, successorsOf } from '../../model/function';
import type { Report } from '../report';

/** A `catchswitch`, `catchpad` or `cleanuppad`. Absent for the function itself, and so for its caller as a target. */
type Pad = Instruction | undefined;

interface Edge {
  readonly exit: Instruction;
  readonly from: Pad;
  readonly to: Pad;
}

const DEEPEST_FUNCLET = 100;

const parentOf = (pad: Pad): Pad => pad && instructionOf(pad.operands[0]);

/** The pad and those around it, from the inside out. */
function nestOf(pad: Pad): Instruction[] {
  const nest: Instruction[] = [];
  for (let next = pad; next && nest.length < DEEPEST_FUNCLET; next = parentOf(next)) nest.push(next);
  return nest;
}

function edgeOf(exit: Instruction): Edge | undefined {
  const { opcode, operands, call, syntax } = exit;
  if (opcode !== 'invoke' && opcode !== 'cleanupret' && opcode !== 'catchswitch') return undefined;
  const block = syntax.find('Unwind')?.variant === 'caller' ? undefined : successorsOf(exit.block).at(-1);
  const to = block?.instructions.find((instruction) => instruction.opcode !== 'phi');
  if (to?.opcode === 'landingpad' || isIntrinsic(exit.callee ?? '')) return undefined;
  if (opcode === 'catchswitch') return { exit, from: exit, to };
  const token = call ? call.bundles.find(({ tag }) => tag === 'funclet')?.operands[0] : operands[0];
  return { exit, from: token && instructionOf(token), to };
}

/** The pads that an edge leaves, or why it cannot be taken. */
function padsLeftBy({ exit, from, to }: Edge): Instruction[] | string {
  const nest = nestOf(from);
  if (nest.length === DEEPEST_FUNCLET) return [];
  if (to && nest.includes(to)) return `A '${to.opcode}' cannot handle the exceptions that are raised within it`;
  const around = parentOf(to);
  if (!around) return nest;
  if (around === from && exit.opcode === 'cleanupret') return "A 'cleanupret' must leave its 'cleanuppad'";
  return nest.includes(around) ? nest.slice(0, nest.indexOf(around)) : 'This unwinds into a funclet that it is not in';
}

function checkSiblings(exits: ReadonlyMap<Instruction, Edge>, report: Report): void {
  const walks = new Map<Instruction, Instruction>();
  for (const start of exits.keys()) {
    let pad: Pad = start;
    while (pad && !walks.has(pad)) {
      walks.set(pad, start);
      const to: Pad = exits.get(pad)?.to;
      if (to && walks.get(to) === start)
        return report.add({
          at: exits.get(pad)!.exit.opcodeAt,
          code: 'control-flow',
          message: "Pads cannot handle each other's exceptions",
        });
      pad = parentOf(to) === parentOf(pad) ? to : undefined;
    }
  }
}

/** For the instructions that handle exceptions, in a function that is otherwise sound. */
export function checkFunclets(handling: readonly Instruction[], report: Report): void {
  report.nextStatement();
  for (const pad of handling)
    if (pad.opcode.endsWith('pad') && pad.opcode !== 'landingpad' && nestOf(parentOf(pad)).includes(pad))
      return report.add({
        at: pad.opcodeAt,
        code: 'control-flow',
        message: `A '${pad.opcode}' cannot be within itself`,
      });

  const edges = handling.flatMap((instruction) => edgeOf(instruction) ?? []);
  const exits = new Map<Instruction, Edge>();
  for (const edge of edges) if (edge.exit === edge.from) exits.set(edge.exit, edge);
  for (const edge of edges) {
    const { exit, to } = edge;
    const left = padsLeftBy(edge);
    if (typeof left === 'string') return report.add({ at: exit.opcodeAt, code: 'control-flow', message: left });
    // A `catchswitch` cannot say that it never unwinds, so one that names the caller agrees with anything.
    if (exit.opcode === 'catchswitch' && !to) continue;
    for (const pad of left) {
      const first = exits.get(pad) ?? edge;
      exits.set(pad, first);
      if (first.to !== to)
        return report.add({
          at: exit.opcodeAt,
          code: 'control-flow',
          message: `Every way out of a '${pad.opcode}' must unwind to one place`,
          related: [{ at: first.exit.opcodeAt, message: 'This unwinds elsewhere' }],
        });
      if (pad !== exit && pad.opcode === 'catchswitch') break;
    }
  }
  checkSiblings(exits, report);
}
