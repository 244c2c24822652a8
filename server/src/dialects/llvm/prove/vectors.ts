/** Operations that move lanes about. */
import { any, concat, constant, extract, is, ite, not, or, TRUE, ult, zext } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Type } from '../model/types';
import { firstValueOf, type Lane, type Lanes } from './lanes';
import { wording } from './record';
import type { Run } from './run';

const widened = ({ bits }: Lane): Term => zext(bits, Math.max(bits.bits, 16));

function isBadIndex(run: Run, index: Lane, length: number): Term {
  const isPast = not(ult(widened(index), constant(widened(index).bits, length)));
  return or(index.poison, run.poisonIf(isPast, wording`there is no lane ${index.bits} among ${length}`));
}

export function extractElement(run: Run, vector: Lanes, index: Lane): Lane {
  const [{ bits, poison }] = firstValueOf(vector.map((lane, at) => [is(widened(index), at), [lane]]));
  return { bits, poison: or(isBadIndex(run, index, vector.length), poison) };
}

export function insertElement(run: Run, vector: Lanes, element: Lane, index: Lane): Lanes {
  const isBad = isBadIndex(run, index, vector.length);
  return vector.map(({ bits, poison }, at) => {
    const isHere = is(widened(index), at);
    return { bits: ite(isHere, element.bits, bits), poison: or(isBad, ite(isHere, element.poison, poison)) };
  });
}

/** A lane of the mask that is undef counts as poison. */
export function shuffle(run: Run, both: Lanes, mask: Lanes): Lanes {
  const taken = new Set<Lane>();
  return mask.map(({ bits, poison }, at) => {
    const lane = poison !== TRUE && bits.operator === 'constant' ? both.at(Number(bits.value)) : undefined;
    if (!lane)
      return {
        bits: constant(both[0].bits.bits, 0),
        poison: run.poisonIf(TRUE, wording`the mask leaves lane ${at} out`),
      };
    if (taken.has(lane)) return run.choices.reread([lane])[0];
    taken.add(lane);
    return lane;
  });
}

/** Where a member of an aggregate starts among its lanes, and where it ends. */
export function lanesOfMember(run: Run, aggregate: Type, indices: readonly bigint[]): [start: number, end: number] {
  let [type, start] = [aggregate, 0];
  for (const index of indices) {
    const members = run.shapes.membersOf(type)!;
    for (const earlier of members.slice(0, Number(index))) start += run.shapes.lanesOf(earlier).length;
    type = members[Number(index)];
  }
  return [start, start + run.shapes.lanesOf(type).length];
}

/** The same bits in lanes of another width. One is poison if any bit of it was. */
export function regrouped(lanes: Lanes, width: number, isBigEndian: boolean): Lanes {
  const oldWidth = lanes[0].bits.bits;
  if (oldWidth === width) return lanes;
  const fromLowest = isBigEndian ? lanes.toReversed() : lanes;
  const result = Array.from({ length: (lanes.length * oldWidth) / width }, (_, at) => {
    const first = Math.floor((at * width) / oldWidth);
    const parts = fromLowest.slice(first, Math.ceil(((at + 1) * width) / oldWidth));
    const whole = concat(parts.map(({ bits }) => bits).reverse());
    return {
      bits: extract(whole, at * width - first * oldWidth, width),
      poison: any(parts.map(({ poison }) => poison)),
    };
  });
  return isBigEndian ? result.reverse() : result;
}
