import { unitsIn } from '../../../rewrite/rewritable';
import { lastStartingBy } from '../../../text/span';
import type { EditorSupport } from '../../editor-support';
import type { NirUnit } from '../unit';
import { completionsAt } from './completion';
import { describeAt } from './describe';
import { flowGraphOf } from './flow-graph';
import { nameAt } from './names';
import { foldsOf, outlineOf, spansAround } from './structure';
import { boundsIn } from './values';

export function editorSupport(document: { readonly units: readonly NirUnit[] }): EditorSupport {
  const inUnit =
    <Answer>(answer: (unit: NirUnit, offset: number) => Answer) =>
    (offset: number): Answer | undefined => {
      const unit = lastStartingBy(document.units, offset);
      return unit && answer(unit, offset);
    };
  return {
    nameAt: inUnit((unit, offset) => nameAt(document.units, unit, offset)),
    describe: inUnit(describeAt),
    completionsAt: inUnit(completionsAt),
    flowGraphAt: inUnit((unit) => flowGraphOf(document.units, unit)),
    spansAround: (offset) => inUnit(spansAround)(offset) ?? [],
    outline: () => outlineOf(document.units),
    folds: () => document.units.flatMap(foldsOf),
    *boundsIn(span) {
      for (const unit of unitsIn(document.units, span)) yield* boundsIn(unit, span);
    },
  };
}
