import { factsOfLanes } from '../../../analysis/lanes';
import { shifted, touches } from '../../../text/span';
import type { DefinedRange, ValueFacts } from '../../dialect';
import { integerBitsOf } from '../model/types';
import type { LlvmUnit } from '../module/module';
import { rangesAround, rangesOf } from '../ranges';
import { whyNotNarrowed } from '../rules/narrow-imul';
import { bareName } from '../syntax/names';

export function* definedRanges(unit: LlvmUnit): Iterable<DefinedRange> {
  const fn = unit.borrowFunction();
  if (!fn?.header) return;
  const [ranges, name] = [rangesOf(fn), bareName(fn.header.name)];
  for (const local of fn.definitions) {
    const range = ranges.ofDefinition(local);
    if (!range || local.kind === 'block') continue;
    const at = local.nameAt ?? (local.kind === 'parameter' ? local.declaration : local);
    yield { function: name, value: local.name, at: shifted(at, unit.start), range };
  }
}

export function valueFactsAt(unit: LlvmUnit, offset: number): ValueFacts | undefined {
  const fn = unit.function;
  const use = fn?.uses.find((each) => touches(each, offset - unit.start));
  const local = use
    ? use.definition
    : fn?.definitions.find(({ nameAt }) => nameAt && touches(nameAt, offset - unit.start));
  const at = use ?? local?.nameAt;
  if (!fn || !local || !at || integerBitsOf(local.type) === undefined) return undefined;
  const named = { at: shifted(at, unit.start), name: local.name, type: local.type.text };

  // Metadata may name a value anywhere, even where conditions on it mean nothing.
  const user = use && !use.isInMetadata && use.type.key === local.type.key ? use.user : undefined;
  const ranges = rangesAround(fn, [local]);
  const lanes = use && user ? ranges.lanesAt(use, user) : ranges.lanesOf(local);
  if (!lanes) return { ...named, range: undefined, reasons: [], notes: [] };
  const { reasons, ...facts } = factsOfLanes(lanes);
  const note = local.kind === 'instruction' ? whyNotNarrowed(local, { fn, ranges }, unit.target) : undefined;
  return {
    ...named,
    ...facts,
    reasons: reasons.map(({ text, at }) => ({ text, at: shifted(at, unit.start) })),
    notes: note ? [note] : [],
  };
}
