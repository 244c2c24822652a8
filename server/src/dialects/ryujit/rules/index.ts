import type { DumpRule } from '../edits/change';
import { foldIdentityShuffle } from './fold-identity-shuffle';
import { intrinsicToUserCall } from './intrinsic-to-user-call';

export const RULES: readonly DumpRule[] = [foldIdentityShuffle, intrinsicToUserCall];
