// The hover on a load from the stack: the variable that it reads, and the writes that reach it.
import { describeOrAny } from '../../../range/describe';
import { abridged, grouped } from '../../../text/wording';
import type { Paragraph, Phrase } from '../../editor-support';
import type { Instruction } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { rangesOf } from '../ranges';
import { accessSizeOf } from '../ranges/memory/extents';
import { frameOf, type Place } from '../ranges/memory/frame';
import type { Slot } from '../ranges/memory/slot';
import { writersOf, type Writer } from '../ranges/memory/writers';
import { meaningIf } from '../semantics/interpret';
import { nameOfBytes, variableNameOf } from './source-variables';

const MOST_WRITERS = 6;
const KNOWN_WRITES = { stored: 'store', filled: 'memset', constant: 'copy of a constant', copied: 'copy' } as const;

/** Where on the stack an instruction loads from. */
export function placeOfLoad(fn: LlvmFunction, load: Instruction): Place | undefined {
  const address = meaningIf(load, 'load')?.address;
  return address && frameOf(fn)?.placeOf(address);
}

/** As the source would write it, if debug info tells. */
export function sourceNameOfLoad(
  fn: LlvmFunction,
  load: Instruction,
  { slot, displacement }: Place,
): string | undefined {
  const size = accessSizeOf(load.type, frameOf(fn)!.layout);
  return displacement && size ? nameOfBytes(fn, slot.alloca, displacement, size) : undefined;
}

export function describeLoad(fn: LlvmFunction, load: Instruction): Paragraph[] {
  const place = placeOfLoad(fn, load);
  if (!place) return [];
  const { slot } = place;
  const exact = sourceNameOfLoad(fn, load, place);
  const name = exact ?? variableNameOf(fn, slot.alloca) ?? slot.alloca.name;
  const isWhole = slot.loads.get(load)?.size === (slot.size ?? 1);
  const title: Phrase[] = [exact || isWhole ? 'Reads ' : 'Reads from ', { code: abridged(name) }];
  const writers = writersOf(load, frameOf(fn)!, rangesOf(fn));
  if (!writers?.length) return [{ line: title }];
  const shown = new Set(writers.toSorted(loosestFirst).slice(0, MOST_WRITERS));
  const list = writers.filter((writer) => shown.has(writer)).map((writer) => describeWriter(writer, slot, fn));
  if (writers.length > shown.size) list.push([`and ${grouped(writers.length - shown.size)} more`]);
  return [{ line: [...title, '. The value comes from'] }, { list }];
}

/** Where there are too many to list, those that set the upper bound are kept. */
const loosestFirst = (a: Writer, b: Writer): number => Number((b.range?.umax ?? 0n) - (a.range?.umax ?? 0n));

function describeWriter(writer: Writer, slot: Slot, fn: LlvmFunction): Phrase[] {
  const { instruction, kind, isPartial, range } = writer;
  const isAimed = slot.writes.some((write) => write.instruction === instruction);
  const bound = range && !isPartial ? `: ${describeOrAny(range)}` : '';
  return [
    isPartial ? 'in part, the ' : 'the ',
    ...nameOfWriter(writer, slot),
    ' on ',
    { lineAt: fn.scope.unit.start + instruction.start },
    isAimed ? '' : ', as the address has escaped',
    kind === 'unwritten' ? ': undef' : bound,
  ];
}

function nameOfWriter({ instruction, kind }: Writer, { alloca }: Slot): Phrase[] {
  if (kind === 'unwritten') return [instruction === alloca ? 'alloca' : 'lifetime marker'];
  if (kind !== 'unknown') return [KNOWN_WRITES[kind]];
  const { callee, opcode } = instruction;
  return callee ? ['call of ', { code: abridged(callee) }] : [opcode];
}
