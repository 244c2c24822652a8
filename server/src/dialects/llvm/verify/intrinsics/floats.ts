/** Intrinsics that name a rounding mode, a predicate or the handling of exceptions in a metadata string. */
import { since } from '../../vocabulary/releases';
import { allOf, forEach, oneOf, onlyIn, within, type Check, type Checks } from './check';
import { converts } from './shapes';

const CONSTRAINED = 'llvm.experimental.constrained.';
const FIXED_ROUNDINGS = 'tonearest tonearestaway downward upward towardzero'.split(' ').map((mode) => `round.${mode}`);
const FLOAT_PREDICATES = 'oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une'.split(' ');
const INTEGER_PREDICATES = 'eq ne ugt uge ult ule sgt sge slt sle'.split(' ');

const exceptions = oneOf(-1, ['fpexcept.ignore', 'fpexcept.maytrap', 'fpexcept.strict']);
/** Where there is no rounding mode, the last argument but one is no metadata. */
const modes = allOf(exceptions, oneOf(-2, ['round.dynamic', ...FIXED_ROUNDINGS]));

const scalar: Check = ({ type: { returns, parameters }, callee }) =>
  [returns, ...parameters].some(({ kind }) => kind === 'vector') && { at: callee, message: 'This takes no vectors' };

export const FLOAT_CHECKS: Checks = [
  ...forEach(CONSTRAINED, 'fadd fsub fmul fdiv frem fma fmuladd sqrt pow powi ldexp exp exp2 log log2 log10', modes),
  ...forEach(CONSTRAINED, 'sin cos tan asin acos atan atan2 sinh cosh tanh rint nearbyint', modes),
  ...forEach(CONSTRAINED, 'maxnum minnum maximum minimum ceil floor round roundeven trunc', modes),
  ...forEach(CONSTRAINED, 'lrint llrint lround llround', allOf(modes, scalar)),
  ...forEach(CONSTRAINED, 'fcmp fcmps', allOf(exceptions, oneOf(2, FLOAT_PREDICATES))),
  ...'fptosi fptoui sitofp uitofp fptrunc fpext'
    .split(' ')
    .map((opcode) => [CONSTRAINED + opcode, allOf(modes, converts(opcode))] as const),
  ['llvm.fptrunc.round', oneOf(1, FIXED_ROUNDINGS)],
  ['llvm.vp.fcmp', oneOf(2, FLOAT_PREDICATES)],
  ['llvm.vp.icmp', oneOf(2, INTEGER_PREDICATES)],
  ...forEach('llvm.', 'is.fpclass vp.is.fpclass', onlyIn(since(16), within(1, 0n, 1023n))),
];
