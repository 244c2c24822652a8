import { memoised } from '../../../collections/memoised';
import { calleeOf, type Instruction, type LlvmFunction, type Local } from '../model/function';
import { findNamed } from '../model/values';
import { isKernel } from './kernels';

const LANE_IDS = /^@llvm\.amdgcn\.(?:workitem\.id|mbcnt)\./;

/** AMDGPU's flat and private address spaces, in which one address can name other memory for each lane. */
const PER_LANE_SPACES = [0, 5];

function isSource(instruction: Instruction): boolean {
  const { opcode, operands, call } = instruction;
  if (opcode === 'atomicrmw' || opcode === 'cmpxchg') return true;
  const pointer = opcode === 'load' ? operands[0].type : undefined;
  if (pointer?.kind === 'pointer') return PER_LANE_SPACES.includes(pointer.addressSpace);
  const callee = calleeOf(instruction);
  if (!call || call.callee.kind === 'asm' || findNamed(call.returnAttributes, 'inreg')) return false;
  return callee?.startsWith('@llvm.') ? LANE_IDS.test(callee) : true;
}

/** Inline assembly and AMDGPU's own intrinsics may read one lane for all, as `readfirstlane` does. */
const passesOn = (instruction: Instruction): boolean =>
  !instruction.call || /^@llvm\.(?!amdgcn\.(?!mul\.))/.test(calleeOf(instruction) ?? '');

/** The values that AMDGPU is sure to keep in vector registers, as they may differ between the lanes of a wave. */
export const divergentValuesOf = memoised(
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
