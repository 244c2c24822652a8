import { findIntrinsic } from '../../intrinsics/table';
import type { Entry } from './entry';

const ZERO_FLAG = 'If the flag is true, zero gives poison.';
const overflowing = (what: string): string => `Gives the wrapped ${what}, and whether it overflowed.`;
const saturating = (what: string): string => `Gives the ${what}, clamped to the range of its type.`;
const reducing = (what: string): string => `Gives the ${what} of all the lanes of a vector.`;

/** By name, without `llvm.`: what it does, and its section of the LangRef where the name does not give that. */
const INTRINSICS: Readonly<Record<string, string | readonly [string, string]>> = {
  abs: 'Gives the magnitude of a signed integer. The lowest value gives itself, or poison if the flag is true.',
  smax: 'Gives the greater of two signed integers.',
  smin: 'Gives the lesser of two signed integers.',
  umax: 'Gives the greater of two unsigned integers.',
  umin: 'Gives the lesser of two unsigned integers.',
  scmp: 'Compares signed integers, and gives -1, 0 or 1 for less, equal or greater.',
  ucmp: 'Compares unsigned integers, and gives -1, 0 or 1 for less, equal or greater.',
  ctpop: 'Counts the bits that are set.',
  ctlz: `Counts the zeros above the highest set bit. ${ZERO_FLAG}`,
  cttz: `Counts the zeros below the lowest set bit. ${ZERO_FLAG}`,
  bswap: 'Reverses the order of the bytes.',
  bitreverse: 'Reverses the order of the bits.',
  fshl: 'Joins two integers, shifts them left by a count modulo the width, and gives the high half. With equal operands it rotates.',
  fshr: 'Joins two integers, shifts them right by a count modulo the width, and gives the low half. With equal operands it rotates.',
  'sadd.with.overflow': overflowing('signed sum'),
  'uadd.with.overflow': overflowing('unsigned sum'),
  'ssub.with.overflow': overflowing('signed difference'),
  'usub.with.overflow': overflowing('unsigned difference'),
  'smul.with.overflow': overflowing('signed product'),
  'umul.with.overflow': overflowing('unsigned product'),
  'sadd.sat': saturating('signed sum'),
  'uadd.sat': saturating('unsigned sum'),
  'ssub.sat': saturating('signed difference'),
  'usub.sat': saturating('unsigned difference'),
  'fptosi.sat': 'Rounds towards zero to a signed integer, clamped to its range. NaN gives 0.',
  'fptoui.sat': 'Rounds towards zero to an unsigned integer, clamped to its range. NaN gives 0.',
  memcpy: 'Copies bytes from the second pointer to the first. The two ranges must be the same or not overlap.',
  memmove: 'Copies bytes from the second pointer to the first. The two ranges may overlap.',
  memset: 'Fills memory with one byte value.',
  'lifetime.start': 'Marks where a stack object comes to life, with no value yet.',
  'lifetime.end': 'Marks where a stack object dies, so that its memory can be reused.',
  assume: 'Promises that a condition holds. If it does not, that is undefined behaviour.',
  expect: 'Gives its first operand, and tells the optimiser that it probably equals the second.',
  trap: 'Stops the program abnormally, and does not return.',
  debugtrap: "Raises a trap that is meant to get a debugger's attention.",
  ubsantrap: 'Stops the program, with a number that says which check failed.',
  objectsize: 'Gives how many bytes lie between a pointer and the end of its object, as far as the optimiser can tell.',
  'is.constant': 'Says whether the optimiser could reduce its operand to a constant.',
  prefetch: 'Hints that an address will be read or written soon. It does not change what the program does.',
  ptrmask: "Clears bits of a pointer's address, and keeps the object that it points into.",
  'threadlocal.address': "Gives the address of this thread's copy of a thread-local global.",
  stacksave: 'Notes the state of the stack, for llvm.stackrestore.',
  stackrestore: 'Frees the allocas made since the matching llvm.stacksave.',
  va_start: 'Sets up a list for reading the variable arguments of this function.',
  va_end: 'Finishes with a list of variable arguments.',
  va_copy: 'Copies the second list of variable arguments, at its current place, into the first.',
  'eh.typeid.for': [
    'Gives the selector that a landingpad yields for a type of exception.',
    'exception-handling-intrinsics',
  ],
  'experimental.noalias.scope.decl': 'Marks where a noalias scope begins, so that copying the code can copy the scope.',
  'dbg.value': ['Tells a debugger the value of a source variable from here on.', 'debugger-intrinsics'],
  'dbg.declare': ['Tells a debugger the address of a source variable.', 'debugger-intrinsics'],
  sqrt: 'Gives the square root, without setting errno.',
  fabs: 'Clears the sign bit of a floating-point number.',
  copysign: 'Gives the magnitude of the first number with the sign of the second.',
  fma: 'Gives a × b + c, rounded once.',
  fmuladd: 'Gives a × b + c, rounded once or twice as the target prefers.',
  minnum: 'Gives the lesser number. If just one is a quiet NaN, gives the other.',
  maxnum: 'Gives the greater number. If just one is a quiet NaN, gives the other.',
  minimum: 'Gives the lesser number, or NaN if either is. -0 is less than +0.',
  maximum: 'Gives the greater number, or NaN if either is. +0 is greater than -0.',
  floor: 'Rounds down to a whole number.',
  ceil: 'Rounds up to a whole number.',
  trunc: 'Rounds towards zero to a whole number.',
  round: 'Rounds to the nearest whole number, and halves away from zero.',
  roundeven: 'Rounds to the nearest whole number, and halves to the even one.',
  rint: 'Rounds to the nearest whole number, in the default rounding mode.',
  pow: 'Raises the first number to the power of the second.',
  powi: 'Raises a number to an integer power.',
  exp: 'Raises e to a power.',
  exp2: 'Raises 2 to a power.',
  log: 'Gives the natural logarithm.',
  log2: 'Gives the logarithm to base 2.',
  log10: 'Gives the logarithm to base 10.',
  sin: 'Gives the sine of an angle in radians.',
  cos: 'Gives the cosine of an angle in radians.',
  'is.fpclass': 'Tests whether a number is in any of the classes in a mask: NaN, infinite, normal, subnormal or zero.',
  vscale: 'Gives the factor by which scalable vectors are longer than their least length.',
  'vector.reduce.add': reducing('wrapped sum'),
  'vector.reduce.mul': reducing('wrapped product'),
  'vector.reduce.and': reducing('bitwise and'),
  'vector.reduce.or': reducing('bitwise or'),
  'vector.reduce.xor': reducing('bitwise xor'),
  'vector.reduce.smax': reducing('signed maximum'),
  'vector.reduce.smin': reducing('signed minimum'),
  'vector.reduce.umax': reducing('unsigned maximum'),
  'vector.reduce.umin': reducing('unsigned minimum'),
  'vector.reduce.fadd': 'Adds the lanes of a vector to a start value, in order unless the call has reassoc.',
  'masked.load': 'Reads the lanes that a mask selects from one address on. The others come from the last operand.',
  'masked.store': 'Writes the lanes that a mask selects from one address on.',
  'masked.gather': 'Reads each lane that a mask selects from its own pointer. The others come from the last operand.',
  'masked.scatter': 'Writes each lane that a mask selects to its own pointer, the lowest lane first.',
  'get.active.lane.mask': 'Gives a mask in which lane i is true if base + i is below the limit.',
};

/** The LangRef's titles for these say "Intrinsics". */
const PLURAL_TITLE =
  /^(?:bswap|bitreverse|memset|masked\..*|.*\.with\.overflow|[su](?:add|sub)\.sat|get\.active\.lane\.mask)$/;

/** Takes a name with its suffixes, and without `@`. */
export function intrinsicEntry(mangled: string): Entry | undefined {
  const name = findIntrinsic(mangled)?.name.slice('llvm.'.length) ?? '';
  if (!Object.hasOwn(INTRINSICS, name)) return undefined;
  const told = INTRINSICS[name];
  if (typeof told !== 'string') return { summary: told[0], anchor: told[1] };
  return { summary: told, anchor: `llvm-${name.replace(/[._]/g, '-')}-intrinsic${PLURAL_TITLE.test(name) ? 's' : ''}` };
}
