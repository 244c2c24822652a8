import type { NirRule } from '../edits/change';
import { foldIdentityShuffle } from './fold-identity-shuffle';
import { narrowImul } from './narrow-imul';
import { RANGE_RULES } from './range-rules';

/** Those that remove an instruction come first, as nothing is gained by narrowing it then. */
export const RULES: readonly NirRule[] = [foldIdentityShuffle, ...RANGE_RULES, narrowImul];
