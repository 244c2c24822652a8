import { possibleRangeOf } from '../../../analysis/function-ranges';
import type { Range } from '../../../range/range';
import type { TestedValue } from '../../editor-support';
import type { Block, LocalUse, Value } from '../model/code';
import { terminatorOf } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { rangesOf } from '../ranges';
import type { Lanes } from '../ranges/lanes';
import { inputsOf, meaningBehind, meaningOf } from '../semantics/interpret';
import type { IntegerOperator } from '../semantics/meaning';

const CONNECTIVES = new Set<IntegerOperator>(['and', 'or', 'xor']);
const DEEPEST_CONDITION = 3;

/** The integers that decide whether `from` jumps to `to`. None where the jump is proved never to be taken. */
export function testedOnEdge(fn: LlvmFunction, from: Block, to: Block): TestedValue[] {
  const terminator = terminatorOf(from);
  if (!terminator || !fn.header) return [];
  const jump = meaningOf(terminator);
  if (jump.kind !== 'branch' && jump.kind !== 'switch') return [];
  const decider = jump.kind === 'branch' ? jump.condition : jump.value;
  const ranges = rangesOf(fn);
  const rangeOf = ([lane]: Lanes = []): Range | undefined => lane && possibleRangeOf(lane);
  const onEdge = (value: Value): Range | undefined => rangeOf(ranges.lanesOnEdge(value, from, to));

  const tested = (jump.kind === 'branch' ? comparedIn(decider, DEEPEST_CONDITION) : [decider]).filter(
    (value): value is LocalUse => value.kind === 'local' && value.type.kind === 'integer',
  );
  if (!tested.length || !onEdge(decider)) return [];
  return [...new Map(tested.map((value) => [value.name, value]))].flatMap(([name, value]) => {
    const [before, after] = [rangeOf(ranges.lanesAt(value, terminator)), onEdge(value)];
    return before && after ? { name, before, after } : [];
  });
}

function comparedIn(condition: Value, depth: number): readonly Value[] {
  const meaning = condition.kind === 'local' ? meaningBehind(condition) : undefined;
  if (meaning?.kind === 'compare') return inputsOf(meaning);
  const connects = meaning?.kind === 'select' || (meaning?.kind === 'arithmetic' && CONNECTIVES.has(meaning.operator));
  return depth && connects ? inputsOf(meaning).flatMap((input) => comparedIn(input, depth - 1)) : [];
}
