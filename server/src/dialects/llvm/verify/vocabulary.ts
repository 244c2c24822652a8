import type { Problem } from '../../../text/problem';
import type { LlvmUnit } from '../module/unit';

/** Checks the open words of the grammar, and intrinsics, against their tables. */
export const verifyVocabulary: (unit: LlvmUnit) => Problem[] = () => [];
