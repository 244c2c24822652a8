// The hover on an `alloca`.
import { describeOrAny } from '../../../range/describe';
import { abridged, grouped, plural } from '../../../text/wording';
import type { Paragraph, Phrase } from '../../editor-support';
import type { Instruction } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { rangesOf } from '../ranges';
import { frameOf } from '../ranges/memory/frame';
import { isOnlyStored, partsOf, type Part } from '../ranges/memory/parts';
import { sizeOfAlloca, type Slot } from '../ranges/memory/slot';
import { hasWholeFlow } from '../ranges/whole-flow';
import { meaningIf } from '../semantics/interpret';
import { layoutOf } from '../semantics/layout';
import { nameOfBytes, variableNameOf } from './source-variables';

const MOST_PARTS = 8;
const MOST_ESCAPES = 6;

export function describeSlot(fn: LlvmFunction, alloca: Instruction): Paragraph[] {
  const meaning = meaningIf(alloca, 'alloca');
  if (!meaning) return [];
  const [name, size] = [variableNameOf(fn, alloca), sizeOfAlloca(meaning, layoutOf(fn.scope))];
  const title: Phrase[] = [
    size === undefined ? 'Stack slot' : `Stack slot of ${plural(size, 'byte')}`,
    ...(name ? [' for ', { code: abridged(name) }] : []),
  ];
  const slot = frameOf(fn)?.slotOf(alloca);
  if (slot) return [{ line: title }, ...describeParts(fn, slot), { line: describeEscapes(fn, slot) }];
  return [{ line: title }, { line: [`What it holds is not followed, as ${whyNotFollowed(fn, alloca)}`] }];
}

function whyNotFollowed(fn: LlvmFunction, alloca: Instruction): string {
  if (alloca.block.index) return 'it is made outside the entry block';
  const isValid = hasWholeFlow(fn) && !fn.flow.predecessors[0].length;
  return isValid ? 'a call in this function may return twice' : "this function's control flow has an error";
}

function describeParts(fn: LlvmFunction, slot: Slot): Paragraph[] {
  const parts = partsOf(slot, rangesOf(fn));
  if (parts.length === 1 && parts[0].extent.size === (slot.size ?? 1)) {
    const text = valuesOf(parts[0], slot);
    return [{ line: [text[0].toUpperCase() + text.slice(1)] }];
  }
  const list = parts.slice(0, MOST_PARTS).map((part) => [...nameOf(part, slot, fn), `: ${valuesOf(part, slot)}`]);
  if (parts.length > MOST_PARTS) list.push([`and ${grouped(parts.length - MOST_PARTS)} more`]);
  return list.length ? [{ list }] : [];
}

function nameOf({ extent, type }: Part, { alloca }: Slot, fn: LlvmFunction): Phrase[] {
  const { displacement, first, size } = extent;
  const name = nameOfBytes(fn, alloca, displacement ?? { offset: BigInt(first), terms: [] }, size);
  if (name) return [{ code: abridged(name) }];
  return [{ code: abridged(type.text) }, displacement ? ' at a variable offset' : ` at byte ${first}`];
}

function valuesOf(part: Part, slot: Slot): string {
  const { stored, loaded } = part;
  if (stored && isOnlyStored(part, slot)) return `holds ${describeOrAny(stored)}`;
  const sides = [stored && `stores write ${describeOrAny(stored)}`, loaded && `loads read ${describeOrAny(loaded)}`];
  return sides.filter(Boolean).join('; ');
}

function describeEscapes(fn: LlvmFunction, { escapes }: Slot): Phrase[] {
  const starts = [...new Set(escapes.map(({ instruction }) => instruction.start))].sort((a, b) => a - b);
  if (!starts.length) return ['Its address does not escape'];
  const links = starts
    .slice(0, MOST_ESCAPES)
    .flatMap((start, index): Phrase[] => [index ? ', ' : ' ', { lineAt: fn.scope.unit.start + start }]);
  const rest = starts.length > MOST_ESCAPES ? [` and ${grouped(starts.length - MOST_ESCAPES)} more`] : [];
  return ['Its address escapes on', ...links, ...rest];
}
