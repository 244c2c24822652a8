import { type Range, full, includes, intersect, isConstant, union } from '../range/range';
import { type Node, POISON, type Taint, UNDEF, WELL_DEFINED } from './node';
import { relatedResult } from './relations';

export interface State {
  readonly range: Range | undefined;
  readonly taint: Taint;
}

/** What the node is, given what its inputs are now. */
export function evaluate(node: Node): State {
  const { inputs, bits } = node;
  const [first, second, third] = inputs;
  switch (node.kind) {
    case 'source':
      return node;
    case 'operation':
      return operate(node, rangesOf(inputs));
    case 'phi':
      return either(inputs);
    case 'select': {
      const condition = first.range;
      const { range, taint } = either(
        !condition ? [] : !isConstant(condition) ? [second, third] : [condition.umin ? second : third],
      );
      return { range, taint: taint | first.taint };
    }
    case 'freeze':
      return { range: first.taint ? full(bits) : first.range, taint: WELL_DEFINED };
    case 'declared': {
      // The declaration's taint says what may remain: breaking a promise gives poison unless that is itself ruled out.
      const mayBreak = first.range && second.range && !includes(second.range, first.range);
      return {
        range: intersect(first.range, second.range),
        taint: (first.taint | (mayBreak ? POISON : 0)) & second.taint,
      };
    }
    case 'fact':
      // Branching on poison is undefined, so what a branch has tested is not poison.
      return { range: narrowed(node), taint: first.taint & ~POISON };
    case 'armFact':
      return first.taint & UNDEF ? first : { range: narrowed(node), taint: first.taint };
    case 'recomputed':
      return { range: intersect(first.range, second.range), taint: first.taint & second.taint };
    case 'bounded':
      return { range: intersect(first.range, second.range), taint: first.taint };
    case 'gate':
      return second.range ? first : { range: undefined, taint: WELL_DEFINED };
    case 'count':
      return { range: first.taint & POISON ? full(bits) : operate(node, rangesOf(inputs)).range, taint: WELL_DEFINED };
  }
}

/** The ranges of the nodes, unless one of them has none. */
export function rangesOf(nodes: readonly Node[]): Range[] | undefined {
  const ranges: Range[] = [];
  for (const { range } of nodes) {
    if (!range) return undefined;
    ranges.push(range);
  }
  return ranges;
}

function operate({ inputs, transfer, bits }: Node, operands: Range[] | undefined): State {
  let taint = WELL_DEFINED;
  for (const input of inputs) taint |= input.taint;
  if (!operands || !transfer) return { range: undefined, taint };
  if (!(taint & POISON) && transfer.mayCreatePoison?.(operands, bits)) taint |= POISON;
  const range = transfer.apply(operands, bits);
  return {
    range: inputs.length === 2 ? intersect(range, relatedResult(transfer, inputs, operands, bits)) : range,
    taint,
  };
}

function narrowed({ inputs, transfer, bits }: Node): Range | undefined {
  const operands = rangesOf(inputs);
  return operands && intersect(operands[0], transfer?.apply(operands, bits));
}

function either(nodes: readonly Node[]): State {
  let range: Range | undefined;
  let taint = WELL_DEFINED;
  for (const node of nodes) {
    range = union(range, node.range);
    taint |= node.taint;
  }
  return { range, taint };
}
