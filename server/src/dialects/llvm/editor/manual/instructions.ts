import { CASTS } from '../../syntax/opcodes';
import type { Entry } from './entry';

const WRAPS = 'It wraps, or with nuw or nsw gives poison on unsigned or signed overflow.';
const SIGNED_TRAPS = 'A zero divisor, or the lowest value over -1, is undefined behaviour.';
const OVERSHIFT = 'A count of the width or more gives poison.';

/** By opcode: an example of its operands, and what it does. */
const INSTRUCTIONS: Readonly<Record<string, readonly [string, string]>> = {
  call: ['i32 @f(i32 %a)', 'Calls a function and gives its result. The calling convention must be that of the callee.'],
  load: ['i32, ptr %p, align 4', 'Reads a value from memory. Overstating the alignment is undefined behaviour.'],
  store: ['i32 %a, ptr %p, align 4', 'Writes a value to memory. Overstating the alignment is undefined behaviour.'],
  getelementptr: [
    'inbounds %T, ptr %p, i64 %i, i32 1',
    'Computes an address without touching memory. The first index steps over whole objects, and the others go inside one.',
  ],
  br: [
    'i1 %c, label %then, label %else',
    'Jumps to a block, or to one of two. Branching on poison or undef is undefined behaviour.',
  ],
  ret: ['i32 %a', 'Returns to the caller, with a value unless the function is void.'],
  icmp: [
    'ult i32 %a, %b',
    'Compares integers or pointers. Predicates that start with u are unsigned, and those with s signed.',
  ],
  phi: [
    'i32 [ %a, %then ], [ %b, %else ]',
    'Takes the value that is listed for the edge by which control came. Phis stand first in their block.',
  ],
  select: [
    'i1 %c, i32 %a, i32 %b',
    'Gives the first value if the condition holds, else the second. Poison in the other one does no harm.',
  ],
  alloca: ['i32, align 4', 'Reserves uninitialised stack memory until the function returns, and gives its address.'],
  add: ['i32 %a, %b', `Adds integers. ${WRAPS}`],
  sub: ['i32 %a, %b', `Subtracts the second integer from the first. ${WRAPS}`],
  mul: ['i32 %a, %b', `Multiplies integers. ${WRAPS}`],
  udiv: ['i32 %a, %b', 'Divides unsigned integers, rounding down. A zero divisor is undefined behaviour.'],
  sdiv: ['i32 %a, %b', `Divides signed integers, rounding towards zero. ${SIGNED_TRAPS}`],
  urem: ['i32 %a, %b', 'Gives what an unsigned division leaves over. A zero divisor is undefined behaviour.'],
  srem: ['i32 %a, %b', `Gives what a signed division leaves over, with the sign of the dividend. ${SIGNED_TRAPS}`],
  shl: ['i32 %a, 2', `Shifts left, filling with zeros. ${OVERSHIFT}`],
  lshr: ['i32 %a, 2', `Shifts right, filling with zeros. ${OVERSHIFT}`],
  ashr: ['i32 %a, 2', `Shifts right, filling with copies of the sign bit. ${OVERSHIFT}`],
  and: ['i32 %a, %b', 'Keeps the bits that are set in both operands.'],
  or: ['i32 %a, %b', 'Sets the bits that are set in either operand. With disjoint, a bit set in both gives poison.'],
  xor: ['i32 %a, %b', 'Sets the bits in which the operands differ. With -1 it flips every bit.'],
  zext: ['i8 %a to i32', 'Widens an integer with zeros. With nneg, a negative operand gives poison.'],
  sext: ['i8 %a to i32', 'Widens an integer with copies of its sign bit.'],
  trunc: ['i32 %a to i8', 'Keeps the low bits of an integer. With nuw or nsw, a change of value gives poison.'],
  bitcast: ['float %a to i32', 'Reads the same bits as another type of the same size.'],
  ptrtoint: ['ptr %p to i64', "Gives a pointer's bits as an integer, cut or padded with zeros to fit."],
  ptrtoaddr: [
    'ptr %p to i64',
    "Gives a pointer's address alone. Unlike ptrtoint, it does not capture the pointer's provenance.",
  ],
  inttoptr: ['i64 %a to ptr', "Makes a pointer from an integer's bits, cut or padded with zeros to fit."],
  addrspacecast: ['ptr addrspace(1) %p to ptr', 'Converts a pointer to another address space. Its bits may change.'],
  fadd: ['float %a, %b', 'Adds floating-point numbers.'],
  fsub: ['float %a, %b', 'Subtracts the second floating-point number from the first.'],
  fmul: ['float %a, %b', 'Multiplies floating-point numbers.'],
  fdiv: ['float %a, %b', 'Divides the first floating-point number by the second.'],
  frem: ['float %a, %b', "Gives the floating-point remainder, with the sign of the dividend, as C's fmod does."],
  fneg: ['float %a', 'Flips the sign bit of a floating-point number, even of a NaN.'],
  fcmp: [
    'olt float %a, %b',
    'Compares floating-point numbers. If either is NaN, predicates that start with o are false, and those with u true.',
  ],
  fptrunc: ['double %a to float', 'Rounds a floating-point number to a narrower type.'],
  fpext: ['float %a to double', 'Converts a floating-point number to a wider type.'],
  fptoui: ['float %a to i32', 'Rounds towards zero to an unsigned integer. A result that does not fit is poison.'],
  fptosi: ['float %a to i32', 'Rounds towards zero to a signed integer. A result that does not fit is poison.'],
  uitofp: ['i32 %a to float', 'Converts an unsigned integer to the nearest floating-point number.'],
  sitofp: ['i32 %a to float', 'Converts a signed integer to the nearest floating-point number.'],
  freeze: [
    'i32 %a',
    'Turns poison or undef into some fixed value, the same for all its uses. Any other value passes through.',
  ],
  extractvalue: ['{ i32, i1 } %pair, 0', 'Reads a member of a struct or an array value, at constant indices.'],
  insertvalue: ['{ i32, i1 } %pair, i32 %a, 0', 'Gives a struct or an array value with one member replaced.'],
  extractelement: ['<4 x i32> %v, i64 0', 'Reads one lane of a vector. An index past the end gives poison.'],
  insertelement: [
    '<4 x i32> %v, i32 %a, i64 0',
    'Gives a vector with one lane replaced. An index past the end gives poison.',
  ],
  shufflevector: [
    '<2 x i32> %v, <2 x i32> %w, <2 x i32> <i32 0, i32 3>',
    'Picks lanes from two vectors by a constant mask, in which the lanes of the second follow those of the first.',
  ],
  switch: [
    'i32 %a, label %other [ i32 0, label %zero ]',
    'Jumps to the block of the case that equals an integer, or else to the default.',
  ],
  unreachable: ['', 'Promises that control never gets here. If it does, that is undefined behaviour.'],
  indirectbr: [
    'ptr %p, [ label %a, label %b ]',
    'Jumps to a blockaddress, which must be that of one of the listed blocks.',
  ],
  fence: ['acquire', 'Orders memory accesses between threads, together with the atomic operations around it.'],
  cmpxchg: [
    'ptr %p, i32 %old, i32 %new acq_rel monotonic',
    'Atomically stores a new value if memory holds the expected one. Gives what it read, and whether it stored.',
  ],
  atomicrmw: [
    'add ptr %p, i32 1 monotonic',
    'Atomically combines memory with a value, and gives what the memory held before.',
  ],
  va_arg: ['ptr %list, i32', 'Reads the next variable argument, and moves the list on.'],
  invoke: [
    'i32 @f() to label %next unwind label %pad',
    'Calls a function, and goes to one block if it returns and to another if it throws.',
  ],
  callbr: [
    'void asm "", "!i"() to label %next [label %other]',
    'Makes a call that may jump to one of several blocks, as asm goto does.',
  ],
  landingpad: [
    '{ ptr, i32 } cleanup',
    'Starts the block that an invoke unwinds to. It says what is caught there, and gives the exception.',
  ],
  resume: ['{ ptr, i32 } %exception', 'Goes on unwinding with an exception that a landingpad gave.'],
  catchswitch: [
    'within none [label %handler] unwind to caller',
    'Lists the catchpad blocks that may take an exception, and where it goes if none does.',
  ],
  catchpad: [
    'within %switch [ptr @type]',
    'Starts a handler of a catchswitch. The personality function reads its arguments.',
  ],
  catchret: [
    'from %pad to label %next',
    'Ends a catchpad handler and its exception, and goes back to normal control flow.',
  ],
  cleanuppad: ['within none []', 'Starts a block of clean-up code that runs during unwinding.'],
  cleanupret: ['from %pad unwind to caller', 'Ends the code of a cleanuppad, and goes on unwinding.'],
};

/** The commonest first. */
export const documentedOpcodes = (): string[] => Object.keys(INSTRUCTIONS);

export function instructionEntry(opcode: string): Entry | undefined {
  if (!Object.hasOwn(INSTRUCTIONS, opcode)) return undefined;
  const [operands, summary] = INSTRUCTIONS[opcode];
  const anchor = `${opcode.replace('_', '-')}${CASTS.has(opcode) ? '-to' : ''}-instruction`;
  return { summary, anchor, example: `${opcode} ${operands}`.trim() };
}
