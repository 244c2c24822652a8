// Tests that go one way on every run, although no range says which.
import type { Instruction, Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import { rangedBitsOf } from '../../ranges/lanes';
import { frameOf } from '../../ranges/memory/frame';
import { inputsOf, meaningOf } from '../../semantics/interpret';
import type { MeaningKind } from '../../semantics/meaning';

const MAX_VISITS = 16;
const ANSWERED_BY_COMPILER = /^(?:is\.constant|objectsize)\./;
const COMPUTATIONS = new Set<MeaningKind>([
  ...(['arithmetic', 'compare', 'resize', 'select', 'freeze', 'float', 'floatToInteger'] as const),
  ...(['bitcast', 'pointerCast', 'address', 'alloca'] as const),
]);

/** What a value is computed from, unless it is a parameter or comes from memory, a call or a phi. */
function sourcesOf(instruction: Instruction, fn: LlvmFunction): readonly Value[] | undefined {
  const meaning = meaningOf(instruction);
  const isHint = meaning.kind === 'intrinsic' && meaning.name.startsWith('expect.');
  if (isHint || COMPUTATIONS.has(meaning.kind)) return inputsOf(meaning);
  const stored = frameOf(fn)?.pointerIn(instruction);
  return stored && [stored];
}

function isFixed(root: Value, fn: LlvmFunction): boolean {
  const pending = [root];
  for (const value of pending) {
    if (value.kind !== 'local') continue;
    const instruction = instructionOf(value);
    const sources = instruction && pending.length < MAX_VISITS && sourcesOf(instruction, fn);
    if (!sources) return false;
    pending.push(...sources);
  }
  return true;
}

/** Whether a condition rests on fixed pointers or floats, as `icmp ne ptr null, null` does, or on what the compiler will fill in. */
export function restsOnSettledTest(condition: Value, fn: LlvmFunction): boolean {
  const pending = [condition];
  for (const value of pending) {
    if (value.kind === 'expression') return true;
    const instruction = instructionOf(value);
    if (!instruction || pending.length > MAX_VISITS) continue;
    const meaning = meaningOf(instruction);
    if (meaning.kind === 'intrinsic' && ANSWERED_BY_COMPILER.test(meaning.name)) return true;
    const sources = sourcesOf(instruction, fn) ?? [];
    if (sources.every(({ type }) => rangedBitsOf(type))) pending.push(...sources);
    else if (isFixed(value, fn)) return true;
  }
  return false;
}
