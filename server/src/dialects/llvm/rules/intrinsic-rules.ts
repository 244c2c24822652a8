import type { LlvmRule } from '../edits/change';
import { unknownIntrinsic } from './unknown-intrinsic';
import { unsupportedIntrinsic } from './unsupported-intrinsic';

/** The rules that rest on the table of intrinsics. */
export const INTRINSIC_RULES: readonly LlvmRule[] = [unsupportedIntrinsic, unknownIntrinsic];
