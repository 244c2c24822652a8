/** SSE, AVX, AVX2, FMA and F16C: what computes lane by lane. */
import { KEYWORD_TYPES, scalarOf, structType, vectorType } from '../../model/types';
import { asVector, FALSE, I32, I8, integer, poison, zero, type Operand } from './operand';
import type { Recipe } from './recipe';
import { callOf, type Build, type Upgrade } from './upgrade';

/** As many of the first lanes as the result has. */
function lowLanes(ir: Recipe, vector: Operand): Operand {
  const { length } = asVector(ir.result);
  return length === asVector(vector.type).length
    ? vector
    : ir.shuffle(vector, poison(vector.type), length, (lane) => lane);
}

const converting = (names: string, opcode: 'sext' | 'zext' | 'sitofp' | 'fpext'): Upgrade => ({
  names,
  use: opcode,
  build: (ir, x) => ir.cast(opcode, lowLanes(ir, x)),
});

const comparing = (names: string, predicate: string): Upgrade => ({
  names,
  use: `icmp ${predicate} and sext`,
  build: (ir, x, y) => ir.cast('sext', ir.compare(predicate, x, y)),
});

const inFirstLane = (operator: string): Upgrade => ({
  names: `sse.${operator}.ss sse2.${operator}.sd`,
  use: `f${operator} on the first lane`,
  build: (ir, x, y) => ir.withLane(x, ir.binary(`f${operator}`, ir.firstLane(x), ir.firstLane(y))),
});

/** Multiplies the low halves of 64-bit lanes. */
const widening = (names: string, use: string, extend: (ir: Recipe, lanes: Operand) => Operand): Upgrade => ({
  names,
  use,
  build(ir, x, y) {
    const [left, right] = [x, y].map((each) => ir.cast('bitcast', each)).map((each) => extend(ir, each));
    return ir.binary('mul', left, right);
  },
});

function signExtended(ir: Recipe, lanes: Operand): Operand {
  const half = integer(lanes.type, 32);
  return ir.binary('ashr', ir.binary('shl', lanes, half), half);
}

const fused: Build = (ir, x, y, z) => {
  const isScalar = /\.s[sd]$/.test(ir.name);
  const operands = isScalar ? [x, y, z].map((each) => ir.firstLane(each)) : [x, y, z];
  const negated = [...(ir.name.includes('vfnm') ? [isScalar ? 1 : 0] : []), ...(ir.name.includes('sub') ? [2] : [])];
  for (const at of negated) operands[at] = ir.negated(operands[at]);
  const result = ir.call('fma', operands, operands[0].type);
  return isScalar ? ir.withLane(ir.name.includes('fma4') ? zero(ir.result) : x, result) : result;
};

const withCarry = (names: string, intrinsic: string): Upgrade => ({
  names,
  use: `llvm.x86.${intrinsic}`,
  build(ir, carry, x, y, pointer) {
    const both = ir.call(`x86.${intrinsic}`, [carry, x, y], structType([I8, x.type]));
    ir.store(ir.field(both, 1), pointer, { alignment: 1 });
    return ir.field(both, 0);
  },
});

export const X86_ARITHMETIC_UPGRADES: readonly Upgrade[] = [
  { names: 'ssse3.pabs.[bwd].128 avx2.pabs.*', ...callOf('abs', FALSE) },
  { names: 'sse2.pmaxs.w sse41.pmaxs[bd] avx2.pmaxs*', ...callOf('smax') },
  { names: 'sse2.pmaxu.b sse41.pmaxu[wd] avx2.pmaxu*', ...callOf('umax') },
  { names: 'sse2.pmins.w sse41.pmins[bd] avx2.pmins*', ...callOf('smin') },
  { names: 'sse2.pminu.b sse41.pminu[wd] avx2.pminu*', ...callOf('umin') },
  { names: '(sse2|avx2|avx512).padds.*', ...callOf('sadd.sat') },
  { names: '(sse2|avx2|avx512).psubs.*', ...callOf('ssub.sat') },
  { names: '(sse2|avx2).paddus.*', ...callOf('uadd.sat') },
  { names: '(sse2|avx2).psubus.*', ...callOf('usub.sat') },
  comparing('(sse2|avx2).pcmpeq.*', 'eq'),
  comparing('(sse2|avx2).pcmpgt.*', 'sgt'),
  widening('sse41.pmuldq avx2.pmul.dq avx512.pmul.dq.512', 'shl, ashr and mul', signExtended),
  widening('(sse2|avx2).pmulu.dq avx512.pmulu.dq.512', "'and' and mul", (ir, lanes) =>
    ir.binary('and', lanes, integer(lanes.type, 0xffffffff)),
  ),

  ...['add', 'sub', 'mul', 'div'].map(inFirstLane),
  { names: '(sse2?|avx).sqrt.p*', ...callOf('sqrt') },
  {
    names: 'sse.sqrt.ss sse2.sqrt.sd',
    use: 'llvm.sqrt on the first lane',
    build: (ir, x) => ir.withLane(x, ir.call('sqrt', [ir.firstLane(x)], scalarOf(x.type))),
  },
  { names: 'fma.vfn?m(add|sub).* fma4.vfmadd.s*', use: 'llvm.fma', build: fused },
  {
    names: 'fma.vfmsubadd.*',
    use: 'fneg and llvm.x86.fma.vfmaddsub',
    build: (ir, x, y, z) => ir.call(ir.name.replace(/llvm\.(.*)subadd/, '$1addsub'), [x, y, ir.negated(z)]),
  },

  converting('(sse41|avx2).pmovsx*', 'sext'),
  converting('(sse41|avx2).pmovzx*', 'zext'),
  converting('sse2.cvtdq2p[sd] avx.cvtdq2.p[sd].256', 'sitofp'),
  converting('sse2.cvtps2pd avx.cvt.ps2.pd.256', 'fpext'),
  {
    names: 'sse.cvtsi(64)?2ss sse2.cvtsi(64)?2sd',
    use: 'sitofp and insertelement',
    build: (ir, vector, x) => ir.withLane(vector, ir.cast('sitofp', x, scalarOf(ir.result))),
  },
  {
    names: 'sse2.cvtss2sd',
    use: 'fpext on the first lane',
    build: (ir, vector, x) => ir.withLane(vector, ir.cast('fpext', ir.firstLane(x), scalarOf(ir.result))),
  },
  {
    names: 'vcvtph2ps.*',
    use: 'fpext from half',
    build(ir, x) {
      const halves = vectorType(asVector(ir.result).length, KEYWORD_TYPES.get('half')!);
      return ir.cast('fpext', ir.cast('bitcast', lowLanes(ir, x), halves));
    },
  },

  {
    names: 'sse42.crc32.64.8',
    use: 'llvm.x86.sse42.crc32.32.8',
    build: (ir, sum, byte) => ir.cast('zext', ir.call('x86.sse42.crc32.32.8', [ir.cast('trunc', sum, I32), byte], I32)),
  },
  withCarry('addcarryx?.u32', 'addcarry.32'),
  withCarry('addcarryx?.u64', 'addcarry.64'),
  withCarry('subborrow.u32', 'subborrow.32'),
  withCarry('subborrow.u64', 'subborrow.64'),
];
