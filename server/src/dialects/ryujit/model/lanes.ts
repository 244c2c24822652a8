/** A `CNS_VEC` has no lane type of its own: the intrinsic that uses it supplies one. */
import { integerOf, type Element, type Intrinsic, type Node } from './drawing';
import { scalarType, vectorBytes } from './types';

const VECTOR_BYTES = [8, 12, 16, 32, 64];
const LANE_BYTES = [1, 2, 4, 8];
const MOST_LANES = 64;
/** The JIT prints words of 32 or 64 bits in full. Anything shorter is a lane that someone wrote. */
const RAW_WORD = /^0x(?:[\da-f]{8}){1,2}$/i;

export const isRaw = ({ elements = [] }: Node): boolean => elements.every(({ text }) => RAW_WORD.test(text));

/** The lanes of a constant as an intrinsic reads them; absent if any is unknown, or they do not fill its vector. */
export function lanesOf(constant: Node, { bytes, laneType }: Intrinsic): bigint[] | undefined {
  const { elements, type } = constant;
  if (!elements) return undefined;
  const laneBits = scalarType(laneType)?.bits;
  const lanes = isRaw(constant) ? cutIntoLanes(elements, laneBits) : listedLanes(elements);
  const fills = (size: number): boolean =>
    [bytes, vectorBytes(type)].every((stated) => (stated ?? size) === size) &&
    (laneBits ? [laneBits / 8] : LANE_BYTES).includes(size / (lanes?.length ?? 0));
  return VECTOR_BYTES.some(fills) ? lanes : undefined;
}

function cutIntoLanes(words: readonly Element[], laneBits: number | undefined): bigint[] | undefined {
  const digits = words.reduce((lower, { text }) => text.slice('0x'.length) + lower, '');
  if (!laneBits || digits.length % (laneBits / 4)) return undefined;
  const lanes: bigint[] = [];
  for (let end = digits.length; end > 0; end -= laneBits / 4)
    lanes.push(BigInt(`0x${digits.slice(end - laneBits / 4, end)}`));
  return lanes;
}

/** `0, 1, ..., 15` goes on in the step of the two lanes before the dots, and must meet the lane after them. */
function listedLanes(elements: readonly Element[]): bigint[] | undefined {
  const lanes: bigint[] = [];
  for (const [index, { kind, text }] of elements.entries()) {
    if (kind === 'integer') {
      lanes.push(integerOf(text));
      continue;
    }
    const after: Element | undefined = elements[index + 1];
    if (kind !== 'ellipsis' || lanes.length < 2 || after?.kind !== 'integer') return undefined;
    const step = lanes.at(-1)! - lanes.at(-2)!;
    if (step === 0n) return undefined;
    for (let lane = lanes.at(-1)! + step; lane !== integerOf(after.text); lane += step)
      if (lanes.push(lane) > MOST_LANES) return undefined;
  }
  return lanes;
}

export const isShuffle = ({ name }: Intrinsic): boolean =>
  name === 'Shuffle' || name === 'ShuffleNative' || name === 'ShuffleNativeFallback';

export const isIdentity = (lanes: readonly bigint[]): boolean => lanes.every((lane, index) => lane === BigInt(index));
