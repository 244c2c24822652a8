import type { Porting } from '../../porting';
import type { LlvmOptions } from '../vocabulary/options';
import { ALL_RELEASES, NEWEST_RELEASE } from '../vocabulary/releases';

/** The first release that reads `ptr` without being asked. */
export const OLDEST_PORT = 15;

export const LLVM_PORTING: Porting = {
  releases: ALL_RELEASES.filter((release) => release >= OLDEST_PORT),
  option: 'llvmVersion' satisfies keyof LlvmOptions,
  nameOf: (release) => `LLVM ${release}`,
  complaintAbout(release) {
    const range = `irlens ports to LLVM ${OLDEST_PORT} to ${NEWEST_RELEASE}`;
    if (!Number.isInteger(release) || release < 1) return `A release is a major version: ${range}`;
    if (release < OLDEST_PORT)
      return `LLVM ${release} needs typed pointers, and irlens does not work out what a 'ptr' points to: ${range}`;
    return release > NEWEST_RELEASE ? `LLVM ${release} is newer than any that irlens knows: ${range}` : undefined;
  },
};
