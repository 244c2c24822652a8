// What follows from how two operands stand to each other, which their ranges alone do not show.
import { DIFFERENCE, type NoWrap, PRODUCT, compute } from '../range/arithmetic';
import type { Predicate } from '../range/comparison';
import { type Range, constant, full, splitBySign, union, within, wrapped } from '../range/range';
import { type Node, UNDEF } from './node';
import type { Transfer } from './transfer';

/** How many earlier versions of a value are searched for a test. */
const MAX_VERSIONS = 8;

/** A further bound on a binary operation whose operands are one value, or have been compared. */
export function relatedResult(
  { form, noWrap }: Transfer,
  [left, right]: readonly Node[],
  [a, b]: readonly Range[],
  bits: number,
): Range | undefined {
  // Two readings of an undef value need not agree.
  const isSame = left.subject === right.subject && !(left.taint & UNDEF);
  if (isSame && (form === 'sub' || form === 'xor')) return constant(bits, 0n);
  if (isSame && form === 'mul') {
    return splitBySign(a).reduce<Range | undefined>(
      (all, part) => union(all, compute(PRODUCT, part, part, noWrap)),
      undefined,
    );
  }
  const predicate = form === 'sub' ? relationOf(left, right) : undefined;
  return predicate ? differenceWhen(predicate, a, b, noWrap) : full(bits);
}

function relationOf(left: Node, right: Node): Predicate | undefined {
  let version = left;
  for (let count = 0; count < MAX_VERSIONS && (version.kind === 'fact' || version.kind === 'recomputed'); count++) {
    const predicate = version.transfer?.predicate;
    if (predicate && version.inputs[1].subject === right.subject) return predicate;
    version = version.inputs[0];
  }
  return undefined;
}

/** What `a - b` can be when the predicate holds between them. */
function differenceWhen(predicate: Predicate, a: Range, b: Range, noWrap: NoWrap = {}): Range | undefined {
  if (predicate === 'eq') return constant(a.bits, 0n);
  if (predicate === 'ne') return within(a.bits, { umin: 1n });
  const [low, high] = DIFFERENCE[predicate.startsWith('s') ? 'signed' : 'unsigned'](a, b);
  const gap = predicate.endsWith('t') ? 1n : 0n;
  const [least, most] = predicate.includes('g') ? [gap, high] : [low, -gap];
  if (noWrap.nsw && predicate.startsWith('s')) return within(a.bits, { smin: least, smax: most });
  return least <= most ? wrapped(a.bits, least, most) : undefined;
}
