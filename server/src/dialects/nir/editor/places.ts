// What stands at an offset in a function, and which units make up a shader.
import type { Word } from '../../../syntax/word';
import { lastAtOrBefore, touches, type Span } from '../../../text/span';
import type { Instruction, NirFunction, Use, Value } from '../model/function';
import type { NirUnit } from '../unit';

export interface Mention {
  readonly at: Span;
  readonly value: Value | undefined;
  /** Absent at the definition. */
  readonly use?: Use;
}

function touched<T>(items: readonly T[], spanOf: (item: T) => Span, offset: number): T | undefined {
  const item: T | undefined = items[lastAtOrBefore(items.length, (index) => spanOf(items[index]).start, offset)];
  return item && touches(spanOf(item), offset) ? item : undefined;
}

const labelOf = ({ name, debugName }: Value): Span => ({ start: name.start, end: name.end + debugName.length });

export function mentionAt({ uses, values }: NirFunction, offset: number): Mention | undefined {
  const use = touched(uses, (each) => each, offset);
  if (use) return { at: use, value: use.value, use };
  const value = touched(values, labelOf, offset);
  return value && { at: labelOf(value), value };
}

export const instructionAt = ({ instructions }: NirFunction, offset: number): Instruction | undefined =>
  touched(instructions, (each) => each, offset);

/** The run of word characters around an offset, with a sigil before it. It may be empty. */
export function wordAt(text: string, offset: number): Word {
  let [start, end] = [offset, offset];
  while (/\w/.test(text[start - 1] ?? '')) start--;
  if (/[%@]/.test(text[start - 1] ?? '')) start--;
  while (/\w/.test(text[end] ?? '')) end++;
  return { start, end, text: text.slice(start, end) };
}

/** A function without a header stands alone. */
export function shaderOf(units: readonly NirUnit[], unit: NirUnit): readonly NirUnit[] {
  const { shader } = unit.surroundings;
  return shader ? units.filter(({ surroundings }) => surroundings.shader === shader) : [unit];
}
