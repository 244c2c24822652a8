import { shifted, touches } from '../../../text/span';
import type { DefinedRange, ValueFacts } from '../../dialect';
import { integerBitsOf } from '../model/types';
import type { LlvmUnit } from '../module/unit';
import { bareName } from '../syntax/names';
import { rangesOf } from '.';

export function* definedRanges(unit: LlvmUnit): Iterable<DefinedRange> {
  const fn = unit.function;
  if (!fn?.header) return;
  for (const local of fn.definitions) {
    const range = rangesOf(fn).ofDefinition(local);
    if (!range || local.kind === 'block') continue;
    const at = local.nameAt ?? (local.kind === 'parameter' ? local.declaration : local);
    yield { function: bareName(fn.header.name), value: local.name, at: shifted(at, unit.start), range };
  }
}

export function valueFactsAt(unit: LlvmUnit, offset: number): ValueFacts | undefined {
  const fn = unit.function;
  const use = fn?.uses.find((each) => touches(each, offset - unit.start));
  const local = use
    ? use.definition
    : fn?.definitions.find(({ nameAt }) => nameAt && touches(nameAt, offset - unit.start));
  if (!fn || !local || integerBitsOf(local.type) === undefined) return undefined;
  const at = shifted(use ?? local.nameAt!, unit.start);
  return {
    at,
    name: local.name,
    type: local.type.text,
    range: rangesOf(fn).ofDefinition(local),
    reasons: [],
    notes: [],
  };
}
