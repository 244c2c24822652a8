import { wordSet } from '../../../text/word-lists';

export const INTEGER_BINARY = wordSet('add sub mul udiv sdiv urem srem shl lshr ashr and or xor');
export const FLOAT_BINARY = wordSet('fadd fsub fmul fdiv frem');
export const CASTS = wordSet(
  'zext sext trunc bitcast ptrtoint ptrtoaddr inttoptr addrspacecast fptrunc fpext fptoui fptosi uitofp sitofp',
);
export const TERMINATORS = wordSet(
  'ret br switch indirectbr unreachable invoke callbr resume catchswitch catchret cleanupret',
);

/** Those that some release also takes as a constant expression. */
export const EXPRESSION_OPCODES: ReadonlySet<string> = new Set([
  ...INTEGER_BINARY,
  ...FLOAT_BINARY,
  ...CASTS,
  ...wordSet('getelementptr icmp fcmp fneg select extractelement insertelement shufflevector extractvalue insertvalue'),
]);

export const OPCODES: ReadonlySet<string> = new Set([
  ...EXPRESSION_OPCODES,
  ...TERMINATORS,
  ...wordSet('call load store alloca phi freeze va_arg fence cmpxchg atomicrmw landingpad catchpad cleanuppad'),
]);

export const FAST_MATH_FLAGS = wordSet('fast nnan ninf nsz arcp contract afn reassoc');
