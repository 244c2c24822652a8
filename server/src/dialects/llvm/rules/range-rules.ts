import type { LlvmRule } from '../edits/change';

/** The rules that rest on ranges. */
export const RANGE_RULES: readonly LlvmRule[] = [];
