// The byte offsets that an address can have from its base, given the ranges of its indices.
import type { Interval } from '../../../range/arithmetic';
import { signBit } from '../../../range/bits';
import { splitBySign } from '../../../range/range';
import type { Instruction, Value } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { layoutOf } from '../semantics/layout';
import type { Meaning } from '../semantics/meaning';
import { displacementOf } from './displacements';
import type { LlvmRanges } from './function-ranges';

export interface Offsets {
  /** Ascending by their starts. An index that may have either sign gives two, as it may skip the numbers around 0. */
  readonly parts: readonly Interval[];
  /** Those that are not constants. */
  readonly indices: readonly Value[];
}

const MAX_PARTS = 8;

/** As `user` sees them, unless the address is poison. Nothing if a size is unknown, or the sum may wrap. */
export function offsetsOf(
  steps: readonly Meaning<'address'>[],
  user: Instruction,
  { fn, ranges }: { readonly fn: LlvmFunction; readonly ranges: LlvmRanges },
): Offsets | undefined {
  if (!steps.length) return { parts: [[0n, 0n]], indices: [] };
  const [layout, { type }] = [layoutOf(fn.scope), steps[0]];
  const displacement = displacementOf(steps, { fn, layout });
  if (!displacement || type.kind !== 'pointer') return undefined;
  const { offset, terms, mayWrap } = displacement;
  let parts: Interval[] = [[offset, offset]];
  for (const { index, stride } of terms) {
    const range = ranges.ofOperandIfAny(index, user);
    if (!range) return undefined;
    parts = (parts.length < MAX_PARTS ? splitBySign(range) : [range]).flatMap(({ smin, smax }) =>
      parts.map(([low, high]): Interval => [low + smin * stride, high + smax * stride]),
    );
  }
  const indexBits = layout.indexBitsOf(type.addressSpace);
  const half = signBit(indexBits);
  // Older releases cut a wide index down to size even under `inbounds`.
  const isCut = steps.some(({ indices }) =>
    indices.some(({ type }) => type.kind === 'integer' && type.bits > indexBits),
  );
  if ((mayWrap || isCut) && parts.some(([low, high]) => low < -half || high >= half)) return undefined;
  return { parts: parts.sort(([a], [b]) => Number(a - b)), indices: terms.map(({ index }) => index) };
}
