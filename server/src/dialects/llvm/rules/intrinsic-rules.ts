import type { LlvmRule } from '../edits/change';

/** The rules that rest on the table of intrinsics. */
export const INTRINSIC_RULES: readonly LlvmRule[] = [];
