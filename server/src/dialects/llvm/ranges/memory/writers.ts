// Traces a load from the stack back to the instructions whose bytes it may read.
import { groupBy } from '../../../../collections/groups';
import { union, type Range } from '../../../../range/range';
import type { Instruction } from '../../model/code';
import type { LlvmRanges } from '../function-ranges';
import { rangedBitsOf } from '../lanes';
import { choicesOf } from './content';
import { boundsOf } from './extents';
import type { Frame } from './frame';
import { Promotion, promotionOf } from './promotion';

export interface Writer {
  readonly instruction: Instruction;
  /** An `unwritten` one is the `alloca` or a lifetime marker. An `unknown` one may also leave the bytes alone. */
  readonly kind: 'stored' | 'filled' | 'constant' | 'copied' | 'unwritten' | 'unknown';
  /** It gives only some of the bytes that are loaded. */
  readonly isPartial: boolean;
  /** Of the bytes that it gives, if they are an integer. */
  readonly range: Range | undefined;
}

/** In the order of the text. Nothing if the load is not followed, or not on every way. */
export function writersOf(load: Instruction, frame: Frame, ranges: LlvmRanges): Writer[] | undefined {
  const promotion = rangedBitsOf(load.type) ? promotionOf(frame.fn)! : new Promotion(frame, [load]);
  const loaded = promotion.loaded.get(load);
  if (!loaded) return undefined;
  const writers: Writer[] = [];
  const contents = new Set([loaded]);
  for (const content of contents) {
    const { at, source, type } = content;
    if (source.kind === 'merged') for (const each of source.incoming) contents.add(each.content);
    else if (at.kind === 'block') return undefined;
    else if ('parts' in source) for (const part of source.parts) contents.add(part);
    else if ('displacement' in source) {
      const indices = source.displacement.terms.map(({ index }) => ranges.ofOperand(index, at)!);
      const bounds = boundsOf(source.displacement, indices, frame.layout);
      for (const choice of choicesOf(source)) if (!bounds || choice.isOpenTo(...bounds)) contents.add(choice.content);
    } else {
      const range = rangedBitsOf(load.type) ? ranges.ofContent(content, at) : undefined;
      writers.push({ instruction: at, kind: source.kind, isPartial: type.key !== load.type.key, range });
    }
  }
  return [...groupBy(writers, ({ instruction }) => instruction).values()]
    .map((group) => group.reduce(together))
    .sort((a, b) => a.instruction.index - b.instruction.index);
}

/** One instruction may write several of the elements, or of the bytes, that a load reads. */
function together(a: Writer, b: Writer): Writer {
  const isPartial = a.isPartial || b.isPartial;
  const range = !isPartial && a.range && b.range ? union(a.range, b.range) : undefined;
  return { ...a, kind: b.kind === 'unknown' ? b.kind : a.kind, isPartial, range };
}
