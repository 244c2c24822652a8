import { factsOfLanes, rangeOfLanes } from '../../../analysis/lanes';
import { lastAtOrBefore, shifted, type Span } from '../../../text/span';
import type { DefinedRange, ValueFacts } from '../../dialect';
import type { Bound } from '../../editor-support';
import { shapeText, type Value } from '../model/function';
import { signatureOf } from '../operations/signatures';
import { whyNotNarrowed } from '../rules/narrow-imul';
import type { NirUnit } from '../unit';
import { mentionAt } from './places';

export function* definedRanges({ checked, start }: NirUnit): Iterable<DefinedRange> {
  if (!checked) return;
  for (const value of checked.fn.values) {
    if (!value.shape) continue;
    const range = rangeOfLanes(checked.ranges.lanesOf(value));
    yield { function: checked.fn.name.text, value: value.name.text, at: shifted(value.name, start), range };
  }
}

/** A constant shows its value already, and a bound on the bits of a float would only puzzle. */
const deservesHint = ({ shape, instruction: { kind, opcode } }: Value): boolean =>
  !!shape && kind !== 'constant' && !(kind === 'alu' && signatureOf(opcode.text)?.result.type === 'float');

export function* boundsIn({ checked, start }: NirUnit, span: Span): Iterable<Bound> {
  if (!checked) return;
  const { values } = checked.fn;
  const first = lastAtOrBefore(values.length, (index) => values[index].name.start, span.start - start);
  for (let index = Math.max(first, 0); index < values.length && values[index].name.start <= span.end - start; index++) {
    const value = values[index];
    // At the end of the instruction, a hint leaves Mesa's columns aligned.
    if (deservesHint(value))
      yield {
        name: value.name.text,
        at: shifted(value.instruction, start),
        range: rangeOfLanes(checked.ranges.lanesOf(value)),
      };
  }
}

export function valueFactsAt({ checked, start }: NirUnit, offset: number): ValueFacts | undefined {
  const { at, value, use } = (checked && mentionAt(checked.fn, offset - start)) ?? {};
  if (!checked || !at || !value?.shape) return undefined;
  const read = use ? checked.ranges.lanesAt(use) : [];
  const lanes = read.length ? read : checked.ranges.lanesOf(value);
  const { reasons, ...facts } = factsOfLanes(lanes);
  const swizzle = use?.swizzle?.text.length === lanes.length + 1 ? use.swizzle.text : '';
  const note = whyNotNarrowed(value.instruction, checked);
  return {
    at: shifted(at, start),
    name: value.name.text + value.debugName + swizzle,
    type: shapeText({ bits: facts.range.bits, components: lanes.length }),
    ...facts,
    reasons: reasons.map(({ text, at }) => ({ text, at: shifted(at, start) })),
    notes: note ? [note] : [],
  };
}
