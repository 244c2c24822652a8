import type { Local } from '../model/code';
import type { LlvmFunction, LlvmUnit } from '../module/module';
import { inputsOf, meaningOf } from '../semantics/interpret';
import { outsideFactsOf } from './calls';
import { describing, LlvmRanges, rangesWith } from './function-ranges';
import { frameOf, type Frame } from './memory/frame';

/** Describing a function of this many statements takes longer than a frame. */
const LARGE_FUNCTION = 2000;

export const isLarge = ({ chunk }: LlvmUnit): boolean => chunk.cuts.length > LARGE_FUNCTION;

/** The same object for as long as its answers hold, which an edit in a caller or a callee can end. */
export const rangesOf = (fn: LlvmFunction): LlvmRanges => rangesWith(fn, outsideFactsOf(fn.scope.unit));

/** For questions about just these values. In a large function, only the code that bears on them is analysed. */
export function rangesAround(fn: LlvmFunction, locals: readonly Local[]): LlvmRanges {
  const related = isLarge(fn.scope.unit) ? relatedTo(locals, frameOf(fn)) : undefined;
  return related ? new LlvmRanges(describing(fn, outsideFactsOf(fn.scope.unit), related)) : rangesOf(fn);
}

/**
 * What some values are computed from, and what is computed from any of that, since a test of a result narrows its
 * operands. Nothing if that takes in a phi or a stack slot, which rest on every condition on the ways to them, or much of
 * the function.
 */
function relatedTo(locals: readonly Local[], frame: Frame | undefined): ReadonlySet<Local> | undefined {
  const related = new Set(locals);
  for (const local of related) {
    const meaning = local.kind === 'instruction' ? meaningOf(local) : undefined;
    if (meaning?.kind === 'phi' || related.size > LARGE_FUNCTION) return undefined;
    if (meaning && 'address' in meaning && frame?.placeOf(meaning.address)) return undefined;
    if (meaning && meaning.kind !== 'call' && meaning.kind !== 'store')
      for (const input of inputsOf(meaning))
        if (input.kind === 'local' && input.definition) related.add(input.definition);
    if (local.type.kind !== 'pointer') for (const { user } of local.uses) if (user) related.add(user);
  }
  return related;
}
