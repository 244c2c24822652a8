import type { Problem } from '../../../text/problem';
import { type Block, type Instruction, type NirFunction, type Use, shapeText } from '../model/function';
import { error } from '../model/problems';

/** `block` is where the value is needed: for a phi, at the end of the block that it comes from. */
export function dominanceProblem({ name, value, user }: Use, block: Block, { flow }: NirFunction): Problem | undefined {
  if (!value || !flow) return undefined;
  const definition = value.instruction;
  const isHere = definition.block === block;
  if (
    isHere
      ? user.kind === 'phi' || definition.start < user.start
      : flow.dominators.dominates(definition.block.index, block.index)
  )
    return undefined;
  const place = user.kind === 'phi' ? `the end of ${block.name?.text}` : 'this use';
  const message = isHere
    ? `${name.text} is used before its definition`
    : `${name.text} does not dominate ${place}: some path gets there without defining it`;
  return error(name, 'dominance', message, { related: [{ at: value.name, message: 'Defined here' }] });
}

export function* phiProblems(phi: Instruction, previous: Instruction | undefined, fn: NirFunction): Iterable<Problem> {
  if (previous?.block === phi.block && previous.kind !== 'phi' && previous.kind !== 'broken')
    yield error(phi.opcode, 'phi', 'A phi must come before the other instructions of its block');
  const wanted = phi.result?.shape && shapeText(phi.result.shape);
  for (const use of phi.operands) {
    const found = use?.value?.shape && shapeText(use.value.shape);
    if (use && wanted && found && found !== wanted)
      yield error(use.name, 'width', `${use.name.text} is ${found}, but this phi is ${wanted}`);
  }
  if (fn.flow) yield* edgeProblems(phi, fn.flow.graph.predecessors[phi.block.index], fn);
}

function* edgeProblems(phi: Instruction, predecessors: readonly number[], fn: NirFunction): Iterable<Problem> {
  const missing = new Set(predecessors);
  let areAllEdges = true;
  for (const [index, label] of phi.labels.entries()) {
    const { block } = label;
    const use = phi.operands[index];
    if (block && missing.delete(block.index)) {
      const problem = use && dominanceProblem(use, block, fn);
      if (problem) yield problem;
      continue;
    }
    areAllEdges = false;
    if (!block) continue;
    const fault = block.exits.some(({ to }) => to === phi.block) ? 'is listed twice' : 'does not lead to this block';
    yield error(label, 'phi', `${label.text} ${fault}`);
  }
  const [lacking] = missing;
  if (areAllEdges && lacking !== undefined)
    yield error(
      phi.opcode,
      'phi',
      `This phi has no value for ${fn.blocks[lacking].name?.text ?? 'a block without a label'}`,
    );
}
