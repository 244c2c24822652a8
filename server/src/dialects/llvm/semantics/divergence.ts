import type { Instruction, Local } from '../model/code';
import { functionFact } from '../model/function';
import { findNamed } from '../model/values';
import type { LlvmFunction } from '../module/module';
import { meaningOf } from './interpret';
import { isKernel } from './kernels';

const LANE_IDS = /^amdgcn\.(?:workitem\.id|mbcnt)\./;

/** AMDGPU's flat and private address spaces, in which one address can name other memory for each lane. */
const PER_LANE_SPACES = [0, 5];

function isSource(instruction: Instruction): boolean {
  const meaning = meaningOf(instruction);
  switch (meaning.kind) {
    case 'update':
      return true;
    case 'load':
      return meaning.address.type.kind === 'pointer' && PER_LANE_SPACES.includes(meaning.address.type.addressSpace);
    case 'intrinsic':
      return LANE_IDS.test(meaning.name);
    case 'call':
      return meaning.callee.kind !== 'asm' && !findNamed(instruction.call!.returnAttributes, 'inreg');
    default:
      return false;
  }
}

/** Inline assembly and AMDGPU's own intrinsics may read one lane for all, as `readfirstlane` does. */
const passesOn = (instruction: Instruction): boolean =>
  !instruction.call || /^@llvm\.(?!amdgcn\.(?!mul\.))/.test(instruction.callee ?? '');

/** The values that AMDGPU is sure to keep in vector registers, as they may differ between the lanes of a wave. */
export const divergentValuesOf = functionFact(
  ({ header, parameters, instructions, scope }: LlvmFunction): ReadonlySet<Local> => {
    const passed = header && !isKernel(header, scope) ? parameters : [];
    const divergent = new Set<Local>([
      ...passed.filter(({ declaration }) => !findNamed(declaration.attributes, 'inreg')),
      ...instructions.filter(isSource),
    ]);
    for (const { uses } of divergent) for (const { user } of uses) if (user && passesOn(user)) divergent.add(user);
    return divergent;
  },
);
