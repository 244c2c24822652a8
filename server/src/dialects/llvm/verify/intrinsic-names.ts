import { isIntrinsicName } from '../intrinsics/table';
import { bareName } from '../syntax/names';

/** For a name with its sigil. LLVM relaxes several rules for anything that is named like an intrinsic. */
export const isIntrinsic = (name: string): boolean => name[0] === '@' && isIntrinsicName(bareName(name));
