import { KEYWORD_TYPES, scalarOf, vectorType, type FunctionType, type Type } from '../../model/types';
import { alignmentIn, bitsOf, FALSE, I1, I32, I64, insist, integer, type Operand } from './operand';
import type { Recipe } from './recipe';
import {
  callOf,
  callWithCasts,
  COUNT_LEADING_ZEROS,
  renamedTo,
  RETYPED,
  withoutPrefix,
  type Build,
  type Upgrade,
} from './upgrade';

const BFLOAT = KEYWORD_TYPES.get('bfloat')!;
const [GLOBAL_SPACE, SHARED_SPACE] = [1, 3];
const SPACES = '(local|shared|global|constant)';
const FIRST_BARRIER = integer(I32, 0);

const isShared = (type: Type | undefined): boolean => type?.kind === 'pointer' && type.addressSpace === SHARED_SPACE;
const lacksGroup = (parameters: readonly Type[]): boolean => parameters.at(-3)?.key !== 'i1';
const returnsInteger = ({ returns }: FunctionType): boolean => scalarOf(returns).kind === 'integer';

/** A rotate is a funnel shift of a value with itself. */
const rotate = (names: string, since: number, funnel: string, type: Type, fixedAmount?: number): Upgrade => ({
  names,
  since,
  use: `llvm.${funnel}.${type.text}`,
  keeps: 'everything',
  build(ir) {
    const [value, amount, ...others] = fixedAmount ? [...ir.arguments, integer(I32, fixedAmount)] : ir.arguments;
    insist(!others.length && amount?.type.key === I32.key && value.type.key === type.key);
    return ir.call(funnel, [value, value, ir.cast('zext', amount, type, 'amount')]);
  },
});

const atomic = (names: string, operator: string): Upgrade => ({
  names,
  use: `atomicrmw ${operator}`,
  build: (ir, pointer, value) => ir.atomic(operator, pointer, value),
});

/** The old intrinsics converted an address even where both types were in one address space. */
const ADDRESS_SPACE_CAST: Omit<Upgrade, 'names'> = {
  needsItsBackEnd: true,
  use: 'addrspacecast',
  build: (ir, pointer) => ir.cast('addrspacecast', pointer),
};

const reducingBarrier = (operator: string, type: Type): Upgrade => {
  const intrinsic = `nvvm.barrier.cta.red.${operator}.aligned.all`;
  return {
    names: `barrier0.${operator}`,
    since: 22,
    use: `llvm.${intrinsic}`,
    build: (ir, x) =>
      ir.cast('zext', ir.call(intrinsic, [FIRST_BARRIER, ir.compare('ne', x, integer(x.type, 0))], type)),
  };
};

function absoluteBfloat(ir: Recipe, x: Operand): Operand {
  const type = bitsOf(x.type) > 16 ? vectorType(2, BFLOAT) : BFLOAT;
  return ir.cast('bitcast', ir.call('nvvm.fabs', [ir.cast('bitcast', x, type)], type));
}

const invariantLoad: Build = (ir, pointer, alignment) =>
  ir.load(ir.result, ir.pointerTo(ir.result, pointer, GLOBAL_SPACE), {
    alignment: alignmentIn(alignment) || 1,
    attachments: ['!invariant.load !{}'],
  });

const tensorCopy: Build = (ir) => {
  const group = lacksGroup(ir.arguments.map(({ type }) => type)) ? [integer(I32, 0)] : [];
  return callWithCasts(ir, withoutPrefix(ir), [...ir.arguments, ...group]);
};

export const NVVM_UPGRADES: readonly Upgrade[] = [
  { names: 'brev(32|64)', ...callOf('bitreverse') },
  { names: 'clz.i', ...COUNT_LEADING_ZEROS },
  { names: 'popc.i', ...callOf('ctpop') },
  { names: 'clz.ll', use: 'llvm.ctlz and trunc', build: (ir, x) => ir.cast('trunc', ir.call('ctlz', [x, FALSE], I64)) },
  { names: 'popc.ll', use: 'llvm.ctpop and trunc', build: (ir, x) => ir.cast('trunc', ir.call('ctpop', [x], I64)) },
  {
    names: 'abs.(i|ll)',
    use: 'sub, icmp and select',
    build(ir, x) {
      const negated = ir.binary('sub', integer(x.type, 0), x);
      return ir.select(ir.compare('sge', x, integer(x.type, 0)), x, negated);
    },
  },
  ...['max', 'min'].flatMap((extreme) => [
    { names: `${extreme}.(i|ll)`, ...renamedTo(`s${extreme}`) },
    { names: `${extreme}.u(i|ll)`, ...renamedTo(`u${extreme}`) },
    { names: `${extreme}.s`, since: 18, ...renamedTo(`s${extreme}`) },
    { names: `${extreme}.us`, since: 18, ...renamedTo(`u${extreme}`) },
  ]),
  rotate('rotate.b32', 20, 'fshl', I32),
  rotate('rotate.b64', 20, 'fshl', I64),
  rotate('rotate.right.b64', 20, 'fshr', I64),
  rotate('swap.lo.hi.b64', 21, 'fshl', I64, 32),
  { names: 'bitcast.(f2i|i2f|ll2d|d2ll)', since: 20, use: 'bitcast', build: (ir, x) => ir.cast('bitcast', x) },

  { names: 'h2f', ...callOf('convert.from.fp16') },
  { names: 'fabs.[fd]', since: 21, ...callOf('nvvm.fabs') },
  { names: 'fabs.ftz.f', since: 21, ...callOf('nvvm.fabs.ftz') },
  { names: 'abs.bf16(x2)?', since: 21, use: 'llvm.nvvm.fabs', build: absoluteBfloat },
  { names: 'ex2.approx.(f|d|f16x2)', since: 22, ...callOf('nvvm.ex2.approx') },
  { names: 'ex2.approx.ftz.f', since: 22, ...callOf('nvvm.ex2.approx.ftz') },
  {
    names: 'tanh.approx.f32',
    since: 22,
    needsItsBackEnd: true,
    use: "llvm.tanh and 'afn'",
    build: (ir, x) => ir.call('tanh', [x], x.type, 'afn'),
  },
  {
    names: '(abs|neg|fma.rn(.ftz)?(.relu|.sat)?|fm(ax|in)(.ftz)?(.nan)?(.xorsign.abs)?).bf16(x2)?',
    when: returnsInteger,
    since: 17,
    use: 'bfloat in place of integers',
    build: RETYPED,
  },

  atomic('atomic.load.add.f(32|64).p*', 'fadd'),
  { ...atomic('atomic.load.inc.32.p*', 'uinc_wrap'), since: 21, needsItsBackEnd: true },
  { ...atomic('atomic.load.dec.32.p*', 'udec_wrap'), since: 21, needsItsBackEnd: true },
  { names: `ptr.(gen.to.${SPACES}|${SPACES}.to.gen)*`, since: 20, ...ADDRESS_SPACE_CAST },
  { names: 'ptr.(gen.to.param|param.to.gen)*', since: 21, ...ADDRESS_SPACE_CAST },
  { names: 'ldg.global.[ifp].*', since: 20, use: 'load and !invariant.load', build: invariantLoad },
  {
    names: 'mapa.shared.cluster',
    when: ({ returns }) => isShared(returns),
    since: 21,
    use: 'a result in address space 7',
    build: RETYPED,
  },
  {
    names: 'cp.async.bulk.(global.to.shared|shared.cta.to).cluster',
    when: ({ parameters }) => isShared(parameters[0]),
    since: 21,
    use: 'a destination in address space 7',
    build: RETYPED,
  },
  {
    names: 'cp.async.bulk.tensor.g2s.(im2col.[3-5]|tile.[1-5])d',
    when: ({ parameters }) => isShared(parameters[0]) || lacksGroup(parameters),
    since: 21,
    use: 'a destination in address space 7 and a CTA group',
    build: tensorCopy,
  },

  { names: 'barrier0', since: 21, ...callOf('nvvm.barrier.cta.sync.aligned.all', FIRST_BARRIER) },
  { names: 'barrier.n bar.sync', since: 21, ...callOf('nvvm.barrier.cta.sync.aligned.all') },
  { names: 'barrier', since: 21, ...callOf('nvvm.barrier.cta.sync.aligned.count') },
  { names: 'barrier.sync', since: 21, ...callOf('nvvm.barrier.cta.sync.all') },
  { names: 'barrier.sync.cnt', since: 21, ...callOf('nvvm.barrier.cta.sync.count') },
  reducingBarrier('popc', I32),
  reducingBarrier('and', I1),
  reducingBarrier('or', I1),
];
