import { FLAGS } from '../../verify/values/flags';
import { NEWEST_RELEASE, OLDEST_RELEASE } from '../../vocabulary/releases';
import { sinceRelease, type Entry } from './entry';
import { instructionEntry } from './instructions';

/** By flag, or by opcode and flag where the opcode changes what it says. */
const PROMISES = new Map(
  Object.entries({
    nuw: 'No unsigned wrap: the result is poison if it overflows as an unsigned number.',
    nsw: 'No signed wrap: the result is poison if it overflows as a signed number.',
    'shl nuw': 'No unsigned wrap: the result is poison if a set bit is shifted out.',
    'shl nsw': "No signed wrap: the result is poison if a bit that is shifted out differs from the result's sign bit.",
    'trunc nuw': 'No unsigned wrap: the result is poison if a set bit is cut off.',
    'trunc nsw': "No signed wrap: the result is poison if a bit that is cut off differs from the result's sign bit.",
    exact: 'The result is poison if a set bit is shifted out.',
    'udiv exact': 'The result is poison if the division leaves a remainder.',
    'sdiv exact': 'The result is poison if the division leaves a remainder.',
    disjoint: 'The result is poison if a bit is set in both operands. So this or is also an add.',
    nneg: 'Not negative: the result is poison if the operand is. So the signed conversion would give the same.',
    samesign: 'The result is poison if the operands differ in sign. So the signed and the unsigned predicate agree.',
    inbounds:
      'The result is poison unless the base and each step stay inside one object or at its end. It implies nusw. ' +
      'Indices that are all zero are always in bounds.',
    nusw: 'No unsigned-signed wrap: the result is poison if the offset overflows as a signed number, or takes the address past either end of its space.',
    'getelementptr nuw':
      'No unsigned wrap: the result is poison if the offset, or its sum with the address, overflows as an unsigned number. ' +
      'With inbounds or nusw, no offset is negative.',
    inrange:
      'An access through the result, or a pointer made from it, is undefined behaviour outside the marked range.',
    volatile:
      'The access is never removed, repeated or reordered with other volatile ones. That does not make it atomic.',
    atomic: 'Other threads see the access whole or not at all. The ordering after it says what else they must see.',
    weak: 'The exchange may fail even though the values are equal, so it belongs in a loop.',
    tail: "The callee uses none of the caller's stack slots or variable arguments, so the call may become a jump.",
    musttail: 'The call must become a jump that reuses the frame. A ret of its result must follow.',
    notail: 'The call never becomes a jump.',
  }),
);

const FAST_MATH = new Map(
  Object.entries({
    fast: 'All the fast-math flags: nnan, ninf, nsz, arcp, contract, afn and reassoc.',
    nnan: 'No NaNs: the result is poison if it, or an operand, is a NaN.',
    ninf: 'No infinities: the result is poison if it, or an operand, is infinite.',
    nsz: 'No signed zeros: the sign of a zero may be ignored. A negative zero is not poison.',
    arcp: 'A division may become a multiplication by the reciprocal, which rounds differently.',
    contract: 'The operation may be fused with another that has this flag, as into a multiply-add that rounds once.',
    afn: 'A function such as sin, log or sqrt may be replaced by an approximation.',
    reassoc:
      'Operations with this flag may be regrouped as if they were on real numbers, which can change the result greatly.',
  }),
);

export function flagEntry(flag: string, opcode: string): Entry | undefined {
  const takers = FLAGS.get(flag);
  const first = takers ? takers[opcode] : OLDEST_RELEASE;
  const fastMath = FAST_MATH.get(flag);
  const summary = fastMath ?? PROMISES.get(`${opcode} ${flag}`) ?? PROMISES.get(flag);
  const anchor = fastMath ? 'fast-math-flags' : instructionEntry(opcode)?.anchor;
  if (!summary || !anchor || !first) return undefined;
  return { summary: summary + (first > NEWEST_RELEASE ? '' : sinceRelease(first)), anchor };
}
