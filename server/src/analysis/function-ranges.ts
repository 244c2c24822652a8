import { type Range, full, union } from '../range/range';
import type { Knowledge } from './knowledge';
import type { Node } from './node';
import type { Point } from './scopes';
import { solve } from './solver';

/** The versions of a function's values at each place. Ask `rangeOf`, `isWellDefined` or `reasonsFor` about them. */
export class FunctionRanges<Origin> {
  constructor(private readonly knowledge: Knowledge<Origin>) {}

  /** The value as a use at `point` sees it. */
  at(value: Node<Origin>, point: Point): Node<Origin> {
    return this.knowledge.readAt(value, point);
  }

  /** The value as a phi in block `to` receives it from block `from`. */
  onEdge(value: Node<Origin>, from: number, to: number): Node<Origin> {
    return this.knowledge.readOnEdge(value, from, to);
  }

  /** False if the condition of the jump leaves one of the values that it tests with nothing to be. */
  mayTake(from: number, to: number): boolean {
    return this.knowledge.narrowedOnEdge(from, to).every(possibleRangeOf);
  }
}

/** Holds whenever the value is not poison; `undefined` if it always is, or if its code cannot run. */
export function possibleRangeOf(node: Node): Range | undefined {
  solve(node);
  return node.range;
}

/** How far `rangeOf` looks for an answer in code that cannot run. */
const DEAD_CODE_DEPTH = 3;
const DEAD_CODE_INPUTS = 8;

/** Holds whenever the value is not poison. Where it never has a value any range holds, and this picks a natural one. */
export function rangeOf(node: Node, depth = DEAD_CODE_DEPTH): Range {
  const range = possibleRangeOf(node);
  if (range) return range;
  const inputs =
    depth && node.inputs.length <= DEAD_CODE_INPUTS ? node.inputs.map((input) => rangeOf(input, depth - 1)) : [];
  if (!inputs.length) return full(node.bits);
  if (node.kind === 'phi' || node.kind === 'select')
    return inputs.slice(node.kind === 'select' ? 1 : 0).reduce((a, b) => union(a, b));
  // A test that contradicts what was known before is taken by itself.
  const operands = node.subject === node ? inputs : inputs.with(0, full(node.bits));
  return node.transfer?.apply(operands, node.bits) ?? (node.subject === node ? full(node.bits) : inputs[0]);
}

/** Whether the value can be neither poison nor undef. */
export const isWellDefined = (node: Node): boolean => !!possibleRangeOf(node) && !node.taint;
