import type { Step } from '../step';
import { assignments } from './assignments';
import { attachments } from './attachments';
import { attributes } from './attributes';
import { codeObjects } from './code-objects';
import { blockComments } from './comments';
import { constantExpressions, debugExpressions } from './constant-expressions';
import { debugFields } from './debug-fields';
import { debugOperations } from './debug-operations';
import { callsToRecords, recordsToCalls } from './debug-records';
import { flags } from './flags';
import { intrinsics } from './intrinsics';
import { keywords } from './keywords';
import { launchBounds } from './launch-bounds';
import { newerIntrinsics } from './newer-intrinsics';
import { numbering } from './numbering';
import { typedPointers } from './pointers';
import { retainedNodes } from './retained-nodes';
import { splats } from './splats';
import { deprecatedIntrinsics } from './upgrades';
import { wideIntegers } from './wide-integers';

/**
 * Each stage runs until it finds nothing, and then the next starts. A stage either respells or rebuilds. Of two pieces that
 * want the same text, the earlier step's is taken, so what replaces more comes first.
 */
export const STAGES: readonly (readonly Step[])[] = [
  [
    recordsToCalls,
    assignments,
    debugOperations,
    debugExpressions,
    splats,
    attributes,
    typedPointers,
    flags,
    keywords,
    debugFields,
    retainedNodes,
    attachments,
    blockComments,
    codeObjects,
    launchBounds,
  ],
  [constantExpressions, deprecatedIntrinsics, newerIntrinsics],
  [intrinsics, callsToRecords, numbering, wideIntegers],
];
