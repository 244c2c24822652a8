import { replace } from '../../../../text/edit';
import type { Value } from '../../model/code';
import type { VectorType } from '../../model/types';
import { kindOf } from '../../syntax/grammar';
import { operandsOver, partsOf } from '../search';
import type { Step } from '../step';

const SPLAT = kindOf('splat');

function* splatsIn(value: Value): Iterable<Value> {
  if (value.kind === 'splat') yield value;
  else for (const part of partsOf(value)) yield* splatsIn(part);
}

/** A scalable vector cannot list its lanes, so it is a shuffle of its first. */
function filledWith({ key, length, isScalable }: VectorType, lane: string): string {
  if (!isScalable) return `<${new Array<string>(length).fill(lane).join(', ')}>`;
  const first = `${key} insertelement (${key} poison, ${lane}, i64 0)`;
  return `shufflevector (${first}, ${key} poison, <vscale x ${length} x i32> zeroinitializer)`;
}

const MOST_LANES = 2 ** 20;

export const splats: Step = {
  id: 'splats',
  *find(unit, release) {
    if (release >= 18) return;
    const { text } = unit;
    for (const { value } of operandsOver(unit, unit.chunk.tokens.indicesOf(SPLAT)))
      for (const splat of splatsIn(value)) {
        const [lane] = partsOf(splat);
        if (splat.type.kind !== 'vector' || splat.type.length > MOST_LANES) continue;
        const edits = [replace(splat, filledWith(splat.type, text.slice(lane.typeAt!.start, lane.end)))];
        // A function's first `splat` is reported for them all.
        const group = `${unit.start} ${unit.chunk.info.isFunction || splat.start}`;
        yield { at: splat, title: "Write out the lanes of 'splat'", group, edits };
      }
  },
};
