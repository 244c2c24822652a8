import { unitsIn } from '../../../rewrite/rewritable';
import type { EditorSupport } from '../../editor-support';
import { portRepairs } from '../port/repairs';
import { boundsIn } from './bounds';
import { callableAt } from './calls';
import { colouredIn } from './colours';
import { completionsAt } from './completion';
import { cursorAt, type Cursor, type Units } from './cursor';
import { describe } from './describe';
import { foldsIn, spansAround } from './extents';
import { flowGraphAt } from './flow-graph';
import { formatUnit } from './format';
import { nameAt } from './names';
import { outline } from './outline';
import { refactoringsAt, repairsAt } from './refactorings';
import { signatureAt } from './signature';

export function editorSupport(document: Units): EditorSupport {
  const atCursor =
    <T>(answer: (cursor: Cursor) => T) =>
    (offset: number): T | undefined => {
      const cursor = cursorAt(document, offset);
      return cursor && answer(cursor);
    };
  return {
    nameAt: atCursor(nameAt),
    describe: atCursor(describe),
    callableAt: atCursor(callableAt),
    flowGraphAt: atCursor(flowGraphAt),
    completionsAt: atCursor(completionsAt),
    signatureAt: atCursor(signatureAt),
    spansAround: (offset) => atCursor(spansAround)(offset) ?? [],
    refactoringsAt: ({ start }) => atCursor(refactoringsAt)(start) ?? [],
    repairsFor: (problem) =>
      atCursor((cursor) => [...repairsAt(cursor, problem.code), ...portRepairs(cursor.text, cursor.unit, problem)])(
        problem.at.start,
      ) ?? [],
    outline: () => outline(document.units),
    folds: () => foldsIn(document),
    format: (span) => unitsIn(document.units, span).flatMap((unit) => formatUnit(document.text, unit, span)),
    boundsIn: (span) => unitsIn(document.units, span).flatMap((unit) => boundsIn(unit, span)),
    *colouredIn(span) {
      for (const unit of unitsIn(document.units, span)) yield* colouredIn(unit, span);
    },
  };
}
